//go:build !linux

package web

import (
	"net"
	"time"
)

// dropIfUnanswered leaves it to the system's own limit on retransmission.
func dropIfUnanswered(net.Conn, time.Duration) {}
