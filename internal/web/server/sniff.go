package server

import (
	"errors"
	"net"
	"sync"
	"sync/atomic"
)

// tlsHandshake is the first byte of every TLS connection, and of no HTTP request.
const tlsHandshake = 0x16

var errNotTLS = errors.New("the connection is plain http")

// sniffListener lets one port take both https and plain http. Every connection starts as TLS, so
// that net/http times and counts it. One whose first byte says otherwise is moved to plain.
type sniffListener struct {
	net.Listener
	plain *connQueue
}

func (l sniffListener) Accept() (net.Conn, error) {
	conn, err := l.Listener.Accept()
	if err != nil {
		return nil, err
	}
	return &sniffConn{Conn: conn, plain: l.plain}, nil
}

type sniffConn struct {
	net.Conn
	plain   *connQueue
	sniffed bool
	moved   atomic.Bool
}

func (c *sniffConn) Read(p []byte) (int, error) {
	if c.sniffed || len(p) == 0 {
		return c.Conn.Read(p)
	}
	n, err := c.Conn.Read(p[:1])
	c.sniffed = n > 0
	if n == 0 || p[0] == tlsHandshake {
		return n, err
	}
	c.moved.Store(true)
	c.plain.add(&replayConn{c.Conn, []byte{p[0]}})
	return 0, errNotTLS
}

func (c *sniffConn) Close() error {
	if c.moved.Load() {
		return nil
	}
	return c.Conn.Close()
}

// replayConn is a connection whose first bytes have already been read.
type replayConn struct {
	net.Conn
	first []byte
}

func (c *replayConn) Read(p []byte) (int, error) {
	if len(c.first) == 0 {
		return c.Conn.Read(p)
	}
	n := copy(p, c.first)
	c.first = c.first[n:]
	return n, nil
}

// connQueue is a listener for connections that another listener has accepted.
type connQueue struct {
	addr   net.Addr
	conns  chan net.Conn
	closed chan struct{}
	once   sync.Once
}

func newConnQueue(addr net.Addr) *connQueue {
	return &connQueue{addr: addr, conns: make(chan net.Conn), closed: make(chan struct{})}
}

func (q *connQueue) add(conn net.Conn) {
	select {
	case q.conns <- conn:
	case <-q.closed:
		_ = conn.Close()
	}
}

func (q *connQueue) Accept() (net.Conn, error) {
	select {
	case conn := <-q.conns:
		return conn, nil
	case <-q.closed:
		return nil, net.ErrClosed
	}
}

func (q *connQueue) Close() error {
	q.once.Do(func() { close(q.closed) })
	return nil
}

func (q *connQueue) Addr() net.Addr { return q.addr }
