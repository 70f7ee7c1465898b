package express

import (
	"bytes"
	"net/http"
	"strconv"
	"time"
)

// reply is an [http.ResponseWriter] that keeps the answer, to be sent in one write.
type reply struct {
	status     int
	header     http.Header
	body, wire bytes.Buffer
}

func (r *reply) reset() {
	if r.header == nil {
		r.header = http.Header{}
	}
	r.status = 0
	clear(r.header)
	r.body.Reset()
	r.wire.Reset()
}

func (r *reply) Header() http.Header { return r.header }

func (r *reply) WriteHeader(status int) {
	if r.status == 0 {
		r.status = status
	}
}

func (r *reply) Write(p []byte) (int, error) {
	r.WriteHeader(http.StatusOK)
	return r.body.Write(p)
}

// bytes returns the answer as it is sent.
func (r *reply) bytes() []byte {
	r.WriteHeader(http.StatusOK)
	if r.status == http.StatusNoContent || r.status == http.StatusNotModified {
		r.body.Reset()
	} else {
		r.header.Set("Content-Length", strconv.Itoa(r.body.Len()))
	}
	start := strconv.AppendInt(append(r.wire.AvailableBuffer(), "HTTP/1.1 "...), int64(r.status), 10)
	start = append(append(start, ' '), http.StatusText(r.status)...)
	start = time.Now().UTC().AppendFormat(append(start, "\r\nDate: "...), http.TimeFormat+"\r\n")
	r.wire.Write(start)
	_ = r.header.Write(&r.wire) // a buffer takes everything
	r.wire.WriteString("\r\n")
	r.wire.Write(r.body.Bytes())
	return r.wire.Bytes()
}
