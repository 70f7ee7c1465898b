package express

import (
	"bytes"
	"net"
	"net/http"
	"strconv"
	"time"
)

// smallBody is cheaper to copy behind its header than to send beside it.
const smallBody = 2 << 10

// reply is an [http.ResponseWriter] that sends the answer whole.
type reply struct {
	conn       net.Conn
	status     int
	header     http.Header
	head, body bytes.Buffer
	sent       bool
	err        error
}

func (r *reply) reset(c net.Conn) {
	if r.header == nil {
		r.header = http.Header{}
	}
	r.conn, r.status, r.sent, r.err = c, 0, false, nil
	clear(r.header)
	r.head.Reset()
	r.body.Reset()
}

func (r *reply) Header() http.Header { return r.header }

func (r *reply) WriteHeader(status int) {
	if r.status == 0 {
		r.status = status
	}
}

// Write keeps p, unless the handler has said that it is the whole body. A file is
// thus not copied for each client, which a slow one would hold for minutes.
func (r *reply) Write(p []byte) (int, error) {
	r.WriteHeader(http.StatusOK)
	switch {
	case r.sent:
		return 0, http.ErrContentLength
	case r.body.Len() == 0 && r.header.Get("Content-Length") == strconv.Itoa(len(p)):
		r.send(p)
		return len(p), r.err
	default:
		return r.body.Write(p)
	}
}

// finish sends what the handler has left.
func (r *reply) finish() error {
	if !r.sent {
		r.WriteHeader(http.StatusOK)
		r.send(r.body.Bytes())
	}
	return r.err
}

func (r *reply) send(body []byte) {
	if r.status == http.StatusNoContent || r.status == http.StatusNotModified {
		body = nil
	} else {
		r.header.Set("Content-Length", strconv.Itoa(len(body)))
	}
	start := strconv.AppendInt(append(r.head.AvailableBuffer(), "HTTP/1.1 "...), int64(r.status), 10)
	start = append(append(start, ' '), http.StatusText(r.status)...)
	start = time.Now().UTC().AppendFormat(append(start, "\r\nDate: "...), http.TimeFormat+"\r\n")
	r.head.Write(start)
	_ = r.header.Write(&r.head) // a buffer takes everything
	r.head.WriteString("\r\n")

	r.sent = true
	if len(body) <= smallBody {
		r.head.Write(body)
		_, r.err = r.conn.Write(r.head.Bytes())
	} else {
		_, r.err = (&net.Buffers{r.head.Bytes(), body}).WriteTo(r.conn)
	}
}
