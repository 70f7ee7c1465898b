package express

import (
	"net"
	"sync"
)

// handover is the listener that net/http serves. It accepts only what is passed to it.
type handover struct {
	net.Listener
	arrivals chan arrival
	closed   chan struct{}
	close    func()
}

type arrival struct {
	conn net.Conn
	err  error
}

func newHandover(listener net.Listener) *handover {
	h := &handover{Listener: listener, arrivals: make(chan arrival), closed: make(chan struct{})}
	h.close = sync.OnceFunc(func() { close(h.closed) })
	return h
}

// pass waits for Accept to return conn and err. It reports false once the listener has closed.
func (h *handover) pass(conn net.Conn, err error) bool {
	select {
	case h.arrivals <- arrival{conn, err}:
		return true
	case <-h.closed:
		return false
	}
}

func (h *handover) Accept() (net.Conn, error) {
	select {
	case a := <-h.arrivals:
		return a.conn, a.err
	case <-h.closed:
		return nil, net.ErrClosed
	}
}

func (h *handover) Close() error {
	h.close()
	return h.Listener.Close()
}
