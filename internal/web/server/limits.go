package server

import (
	"crypto/tls"
	"math"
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

// connLimit keeps the number of open connections within a limit.
//
// It makes room by closing the least recently used, which a browser replaces without being asked.
// Refusing the newest would let one client with many sockets lock everyone else out, and a
// limit for each IP address would refuse a whole school.
type connLimit struct {
	limit int
	open  *lru.Cache[net.Conn, struct{}]
}

func newConnLimit(limit int) connLimit {
	open, _ := lru.New[net.Conn, struct{}](math.MaxInt) // track does the evicting. New fails only for a size below 1
	return connLimit{limit, open}
}

// track is an [http.Server.ConnState] hook. It must not block, since accepting waits for it.
func (l connLimit) track(conn net.Conn, state http.ConnState) {
	switch state {
	case http.StateNew:
		l.open.Add(conn, struct{}{})
		if l.open.Len() <= l.limit {
			return
		}
		if oldest, _, found := l.open.RemoveOldest(); found {
			closeNow(oldest)
		}
	case http.StateActive, http.StateIdle:
		l.open.Get(conn)
	case http.StateHijacked, http.StateClosed:
		l.open.Remove(conn)
	}
}

func (l connLimit) closeAll() {
	for _, conn := range l.open.Keys() {
		closeNow(conn)
	}
}

// closeNow skips TLS's closing message, which waits up to 5 seconds for a peer that is not reading.
func closeNow(conn net.Conn) {
	if secure, ok := conn.(*tls.Conn); ok {
		conn = secure.NetConn()
	}
	_ = conn.Close()
}
