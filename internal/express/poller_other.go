//go:build !linux

package express

import "net"

// poller does nothing here, so each idle connection has a goroutine.
type poller struct{}

func newPoller(net.Listener) (*poller, error) { return nil, nil }

func (*poller) watch(*conn) bool { return false }

func (*poller) forget(*conn) {}

func (*poller) close() {}
