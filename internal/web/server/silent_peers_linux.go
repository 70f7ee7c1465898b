package server

import "syscall"

const (
	tcpUserTimeout = 0x12 // TCP_USER_TIMEOUT, which package syscall does not name
	// unacknowledgedLimit is in milliseconds.
	unacknowledgedLimit = 20_000
)

// dropSilentPeers makes a listener's connections close when what they send is not acknowledged.
// A phone that leaves the Wi-Fi says nothing, and would otherwise count as connected for the
// quarter of an hour that TCP keeps trying.
func dropSilentPeers(_, _ string, socket syscall.RawConn) error {
	return socket.Control(func(fd uintptr) {
		// Some sandboxes lack the option, and the server works without it.
		_ = syscall.SetsockoptInt(int(fd), syscall.IPPROTO_TCP, tcpUserTimeout, unacknowledgedLimit)
	})
}
