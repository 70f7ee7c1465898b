package express

import (
	"bufio"
	"bytes"
	"errors"
	"net/http"
	"slices"
	"strings"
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
	if c.posted {
		x.skipLineBreaks()
	}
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
	c.posted = r.Method == http.MethodPost
	return r, x.failed
}

// skipLineBreaks forgives a client that ends a body with one or two, as net/http does.
func (x *exchange) skipLineBreaks() {
	start, _ := x.reader.Peek(4) // a failure comes again with the next read
	n, _ := x.reader.Discard(len(start) - len(bytes.TrimLeft(start, "\r\n")))
	x.seen = slices.Delete(x.seen, 0, n)
}

// isPlain reports whether a request is valid HTTP/1.1 that needs nothing but an answer on a connection that stays open.
func isPlain(r *http.Request) bool {
	for name, values := range r.Header {
		if !httpguts.ValidHeaderFieldName(name) || name == "Expect" || name == "Connection" && !strings.EqualFold(strings.Join(values, ","), "keep-alive") {
			return false
		}
	}
	return (r.Method == http.MethodGet || r.Method == http.MethodPost) && r.Proto == "HTTP/1.1" &&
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
