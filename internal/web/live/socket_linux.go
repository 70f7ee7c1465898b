package live

import (
	"errors"
	"net"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

// socket does what a [net.Conn] cannot do without waiting. It does nothing for
// a connection that is no socket, or that has closed, which writing reports.
type socket struct{ raw syscall.RawConn }

func socketOf(conn net.Conn) (s socket) {
	if wrapped, ok := conn.(interface{ NetConn() net.Conn }); ok {
		conn = wrapped.NetConn()
	}
	if tcp, ok := conn.(*net.TCPConn); ok {
		s.raw, _ = tcp.SyscallConn()
	}
	return s
}

func (s socket) control(do func(fd uintptr)) {
	if s.raw != nil {
		_ = s.raw.Control(do)
	}
}

// tryWrite returns how much of data the socket had room for.
func (s socket) tryWrite(data []byte) (taken int) {
	s.control(func(fd uintptr) { taken, _ = unix.Write(int(fd), data) })
	return max(taken, 0)
}

// quiet reports whether the socket is known to be open, with nothing to read.
func (s socket) quiet() bool {
	var err error
	s.control(func(fd uintptr) { _, _, err = unix.Recvfrom(int(fd), make([]byte, 1), unix.MSG_PEEK) })
	return errors.Is(err, unix.EAGAIN)
}

// dropIfUnanswered ends a connection whose writes go unacknowledged for limit. A
// phone that leaves the Wi-Fi says nothing, and would otherwise seem connected
// for the quarter of an hour that TCP keeps trying.
func (s socket) dropIfUnanswered(limit time.Duration) {
	s.control(func(fd uintptr) {
		_ = unix.SetsockoptInt(int(fd), unix.IPPROTO_TCP, unix.TCP_USER_TIMEOUT, int(limit.Milliseconds()))
	})
}
