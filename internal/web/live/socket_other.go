//go:build !linux

package live

import (
	"net"
	"time"
)

// socket takes no short cuts here. Each write gets a goroutine, and a silent
// viewer is left to the system's own limit on retransmission.
type socket struct{}

func socketOf(net.Conn) socket { return socket{} }

func (socket) tryWrite([]byte) int { return 0 }

func (socket) quiet() bool { return false }

func (socket) dropIfUnanswered(time.Duration) {}
