package web

import (
	"net"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

// dropIfUnanswered ends a connection whose writes go unacknowledged for limit. A
// phone that leaves the Wi-Fi says nothing, and would otherwise seem connected
// for the quarter of an hour that TCP keeps trying.
func dropIfUnanswered(conn net.Conn, limit time.Duration) {
	if parked, ok := conn.(interface{ NetConn() net.Conn }); ok {
		conn = parked.NetConn()
	}
	socket, ok := conn.(syscall.Conn)
	if !ok {
		return
	}
	// These fail only if the connection has closed, which the first write reports.
	if raw, err := socket.SyscallConn(); err == nil {
		_ = raw.Control(func(fd uintptr) {
			_ = unix.SetsockoptInt(int(fd), unix.IPPROTO_TCP, unix.TCP_USER_TIMEOUT, int(limit.Milliseconds()))
		})
	}
}
