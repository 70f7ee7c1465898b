package express

import (
	"bufio"
	"errors"
	"net/http"
	"sync"

	"golang.org/x/net/http/httpguts"
)

// Each of these is several times what a phone sends.
const (
	maxRequest = 4 << 10
	maxBody    = 1 << 10
)

var errTooLong = errors.New("express: request too long")

// exchange is the memory for one request and its answer.
type exchange struct {
	conn   *conn
	seen   []byte // all that has been read, in case net/http must read it again
	failed error  // the connection's own
	reader *bufio.Reader
	reply  reply
}

var exchanges = sync.Pool{New: func() any { return &exchange{reader: bufio.NewReaderSize(nil, maxBody)} }}

// readBrief returns the next request with its whole body in memory, or nil if it is one for net/http.
// So is a malformed one, which net/http knows how to refuse. It fails only if the connection does.
func (x *exchange) readBrief(c *conn) (*http.Request, error) {
	x.conn, x.seen, x.failed = c, x.seen[:0], nil
	x.reader.Reset(x)
	r, err := http.ReadRequest(x.reader)
	if err != nil || !isPlain(r) || !c.server.isBrief(r) {
		return nil, x.failed
	}
	length := int(r.ContentLength)
	if x.reader.Buffered() < length { // some browsers send the body apart
		c.allow(c.server.http.ReadTimeout)
		_, _ = x.reader.Peek(length) // a failure leaves too little buffered
	}
	if x.reader.Buffered() != length { // more would be a pipelined request
		return nil, x.failed
	}
	return r, x.failed
}

// isPlain reports whether a request is valid HTTP/1.1 that needs nothing but an answer on a connection that stays open.
func isPlain(r *http.Request) bool {
	for name := range r.Header {
		if name == "Expect" || !httpguts.ValidHeaderFieldName(name) {
			return false
		}
	}
	return (r.Method == http.MethodGet || r.Method == http.MethodPost) && r.Proto == "HTTP/1.1" && !r.Close &&
		r.URL.Host == "" && r.Host != "" && httpguts.ValidHostHeader(r.Host) &&
		0 <= r.ContentLength && r.ContentLength <= maxBody
}

func (x *exchange) Read(p []byte) (int, error) {
	room := maxRequest - len(x.seen)
	if room == 0 {
		return 0, errTooLong
	}
	n, err := x.conn.Read(p[:min(len(p), room)])
	x.seen, x.failed = append(x.seen, p[:n]...), err
	return n, err
}
