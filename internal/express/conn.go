package express

import (
	"cmp"
	"container/list"
	"io"
	"log"
	"math"
	"net"
	"net/http"
	"runtime/debug"
	"time"
)

const never time.Duration = math.MaxInt64

// conn is a client's connection, here or after net/http has been given it.
type conn struct {
	net.Conn
	server *Server
	place  *list.Element // among the open ones
	remote string        // set by the first answer
	posted bool          // in its latest request
	unread []byte        // taken from the socket, but still to be read
	expiry *time.Timer   // closes it when the client's time is up
	socket int32         // its number, for the poller
}

// newConn has no time limit yet.
func newConn(socket net.Conn, server *Server) *conn {
	c := &conn{Conn: socket, server: server}
	c.expiry = time.AfterFunc(never, func() { _ = c.Close() })
	return c
}

// await has the next request served, if it starts within limit. Until then c holds no buffer and no grown stack.
func (c *conn) await(limit time.Duration) {
	c.allow(limit)
	if c.server.poller.watch(c) {
		return
	}
	go func() {
		first := make([]byte, 1)
		if _, err := io.ReadFull(c.Conn, first); err != nil {
			_ = c.Close()
			return
		}
		c.unread = first
		c.serve()
	}()
}

// growStack has the stack grow once, while it is shallow. Left to the handler it would
// grow twice, deep down, and copying those frames would cost a twentieth of a move.
//
//go:noinline
func growStack(i int) byte {
	var frame [4 << 10]byte
	return frame[i]
}

// serve answers one request or hands it over.
func (c *conn) serve() {
	growStack(0)
	x := exchanges.Get().(*exchange)
	defer exchanges.Put(x)
	if c.remote != "" { // a first request's time runs from when it connected
		c.allow(c.server.http.ReadHeaderTimeout)
	}
	switch r, err := x.readBrief(c); {
	case err != nil:
		_ = c.Close()
	case r == nil:
		c.handOver(x.seen)
	case c.answer(x, r):
		c.await(c.server.http.IdleTimeout)
	default:
		_ = c.Close()
	}
}

func (c *conn) handOver(seen []byte) {
	c.unread = append([]byte(nil), seen...)
	if inTime := c.expiry.Stop(); !inTime || !c.server.rest.pass(c, nil) {
		_ = c.Close()
	}
}

// answer reports whether the whole answer was sent.
func (c *conn) answer(x *exchange, r *http.Request) (sent bool) {
	server := c.server
	if !server.answering.TryAcquire(1) { // it is shutting down
		return false
	}
	defer server.answering.Release(1)
	defer func() {
		if fault := recover(); fault != nil && fault != http.ErrAbortHandler { //nolint:errorlint // net/http compares it this way
			cmp.Or(server.http.ErrorLog, log.Default()).Printf("panic: %v\n%s", fault, debug.Stack())
		}
	}()
	if c.remote == "" {
		c.remote = c.RemoteAddr().String()
	}
	r.RemoteAddr = c.remote
	if !c.allow(server.http.WriteTimeout) {
		return false
	}
	server.open.touch(c)
	x.reply.reset(c.Conn)
	server.http.Handler.ServeHTTP(&x.reply, r)
	return x.reply.finish() == nil
}

// allow gives the client a time limit from now, or with zero none. A deadline would not do, since nothing is reading an idle connection.
// If the last limit has passed it closes c, since a timer that has fired cannot be called back.
func (c *conn) allow(limit time.Duration) (inTime bool) {
	if inTime = c.expiry.Reset(cmp.Or(limit, never)); !inTime {
		_ = c.Close()
	}
	return inTime
}

func (c *conn) Read(p []byte) (int, error) {
	if len(c.unread) == 0 {
		return c.Conn.Read(p)
	}
	n := copy(p, c.unread)
	if c.unread = c.unread[n:]; len(c.unread) == 0 {
		c.unread = nil // or a stream would keep its request all lesson
	}
	return n, nil
}

func (c *conn) Close() error {
	defer c.server.poller.forget(c) // last, when it can no longer be watched
	c.expiry.Stop()
	c.server.open.remove(c)
	return c.Conn.Close()
}

// CloseWrite lets net/http refuse an oversized request without a reset cutting the refusal short.
func (c *conn) CloseWrite() error {
	if tcp, ok := c.Conn.(*net.TCPConn); ok {
		return tcp.CloseWrite()
	}
	return nil
}

// NetConn returns the connection itself, for whoever hijacks it and needs its socket.
func (c *conn) NetConn() net.Conn { return c.Conn }
