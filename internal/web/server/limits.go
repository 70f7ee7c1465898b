package server

import (
	"net"
	"net/http"

	lru "github.com/hashicorp/golang-lru/v2"
)

const (
	// mostConns bounds memory where the system allows any number of open files.
	mostConns = 10_000
	// reservedFiles is kept for the database, its backups and the runtime.
	reservedFiles = 64
)

// Limits returns how many connections and how many streams fit under this
// process's limit on open files. A phone holds one of each.
func Limits() (conns, streams int) { return limitsFor(openFileLimit()) }

func limitsFor(openFiles int) (conns, streams int) {
	sockets := max(openFiles-reservedFiles, 2)
	conns = min(sockets/2, mostConns)
	return conns, sockets - conns
}

// limitConns returns an [http.Server.ConnState] hook that keeps at most limit connections.
//
// It makes room by closing the least recently used, which a browser replaces without being asked.
// Refusing the newest would let one client with many sockets lock everyone else out, and a
// limit for each IP address would refuse a whole school.
func limitConns(limit int) func(net.Conn, http.ConnState) {
	open, _ := lru.New[net.Conn, struct{}](limit + 1) // fails only for a size below 1
	return func(conn net.Conn, state http.ConnState) {
		switch state {
		case http.StateNew: // only the accepting goroutine reports this
			open.Add(conn, struct{}{})
			if open.Len() <= limit {
				return
			}
			if oldest, _, found := open.RemoveOldest(); found {
				_ = oldest.Close()
			}
		case http.StateActive, http.StateIdle:
			open.Get(conn)
		case http.StateHijacked, http.StateClosed:
			open.Remove(conn)
		}
	}
}
