package stream

import (
	"errors"
	"net"
	"net/http"
	"os"
	"time"
)

// writeLimit is how long a write may take before the viewer is dropped.
const writeLimit = 10 * time.Second

// probeLimit is how long a read waits for news of a hang-up.
const probeLimit = time.Millisecond

// connection carries a stream's events to its viewer.
type connection struct {
	send func(event []byte) error
	// open reports whether the viewer is still there. It may take a moment.
	open func() bool
}

// hijack has net/http send the response's header, and then takes the connection over.
func hijack(w http.ResponseWriter) (net.Conn, error) {
	if _, can := w.(http.Hijacker); !can {
		return nil, http.ErrNotSupported
	}
	w.Header().Set("Transfer-Encoding", "identity") // no chunks: the body ends when the connection closes
	w.WriteHeader(http.StatusOK)
	conn, _, err := http.NewResponseController(w).Hijack()
	return conn, err
}

// overConn writes to a hijacked connection, which the caller must close.
func overConn(conn net.Conn) connection {
	// A viewer sends nothing after the request, so only a timeout means that they are still there.
	open := func() bool {
		_ = conn.SetReadDeadline(time.Now().Add(probeLimit))
		_, err := conn.Read(make([]byte, 1))
		return errors.Is(err, os.ErrDeadlineExceeded)
	}
	return connection{open: open, send: func(event []byte) error {
		_ = conn.SetWriteDeadline(time.Now().Add(writeLimit)) // if this fails, so does the write
		_, err := conn.Write(event)
		return err
	}}
}

// overResponse writes to a response, for as long as its handler runs.
func overResponse(w http.ResponseWriter, r *http.Request) connection {
	control := http.NewResponseController(w)
	open := func() bool { return r.Context().Err() == nil }
	return connection{open: open, send: func(event []byte) error {
		_ = control.SetWriteDeadline(time.Now().Add(writeLimit))
		defer func() { _ = control.SetWriteDeadline(time.Time{}) }() // HTTP/2 would enforce it between events too
		if _, err := w.Write(event); err != nil {
			return err
		}
		return control.Flush()
	}}
}
