package stream

import (
	"errors"
	"net"
	"net/http"
	"os"
	"sync"
	"time"
)

// writeLimit is how long a write may take before the viewer is dropped.
const writeLimit = 10 * time.Second

// probeLimit is how long a probe waits for news of a hang-up.
const probeLimit = 10 * time.Millisecond

// connection carries a stream's events to its viewer.
type connection struct {
	send  func(event []byte) error
	gone  <-chan struct{} // closed once the viewer is known to have hung up
	probe func()          // finds that out, and may take a moment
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
	gone := make(chan struct{})
	hangUp := sync.OnceFunc(func() { close(gone) })
	// A viewer sends nothing after the request, so only a timeout means that they are still there.
	// Reading all the time would hold a second goroutine for each phone.
	probe := func() {
		_ = conn.SetReadDeadline(time.Now().Add(probeLimit))
		if _, err := conn.Read(make([]byte, 1)); !errors.Is(err, os.ErrDeadlineExceeded) {
			hangUp()
		}
	}
	return connection{gone: gone, probe: probe, send: func(event []byte) error {
		_ = conn.SetWriteDeadline(time.Now().Add(writeLimit)) // if this fails, so does the write
		_, err := conn.Write(event)
		return err
	}}
}

// overResponse writes to a response, for as long as its handler runs.
func overResponse(w http.ResponseWriter, r *http.Request) connection {
	control := http.NewResponseController(w)
	return connection{gone: r.Context().Done(), probe: func() {}, send: func(event []byte) error {
		_ = control.SetWriteDeadline(time.Now().Add(writeLimit))
		defer func() { _ = control.SetWriteDeadline(time.Time{}) }() // HTTP/2 would enforce it between events too
		if _, err := w.Write(event); err != nil {
			return err
		}
		return control.Flush()
	}}
}
