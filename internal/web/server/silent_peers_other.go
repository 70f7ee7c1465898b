//go:build !linux

package server

import "syscall"

// dropSilentPeers needs a socket option that only Linux has.
func dropSilentPeers(_, _ string, _ syscall.RawConn) error { return nil }
