package express

import (
	"fmt"
	"net"
	"os"
	"sync"
	"syscall"

	"golang.org/x/sys/unix"
)

// poller waits on all idle sockets at once. A goroutine for each would keep 3 KB or more,
// and need two more reads for each request.
type poller struct {
	file *os.File // the epoll instance, which Go's own poller waits on

	mu      sync.Mutex
	fd      int             // the file's
	waiting map[int32]*conn // by socket; nil once closed
}

// newPoller returns nil for a listener whose connections are not sockets.
func newPoller(listener net.Listener) (*poller, error) {
	if _, isTCP := listener.(*net.TCPListener); !isTCP {
		return nil, nil
	}
	fd, err := unix.EpollCreate1(unix.EPOLL_CLOEXEC)
	if err != nil {
		return nil, fmt.Errorf("create a poller: %w", err)
	}
	_ = unix.SetNonblock(fd, true) // these two cannot fail on a new descriptor
	p := &poller{file: os.NewFile(uintptr(fd), "epoll"), fd: fd, waiting: map[int32]*conn{}}
	raw, _ := p.file.SyscallConn()
	go p.run(raw)
	return p, nil
}

func (p *poller) run(raw syscall.RawConn) {
	events := make([]unix.EpollEvent, 128)
	_ = raw.Read(func(fd uintptr) (done bool) { // until the file is closed
		for n := len(events); n == len(events); {
			n, _ = unix.EpollWait(int(fd), events, 0) // it does not wait, so nothing interrupts it
			p.wake(events[:max(n, 0)])
		}
		return false
	})
}

func (p *poller) wake(events []unix.EpollEvent) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, event := range events {
		if c := p.waiting[event.Fd]; c != nil {
			delete(p.waiting, event.Fd)
			go c.serve()
		}
	}
}

// watch has c served when a request comes. It reports whether it could.
func (p *poller) watch(c *conn) (watched bool) {
	if p == nil {
		return false
	}
	raw, _ := c.Conn.(*net.TCPConn).SyscallConn()
	_ = raw.Control(func(fd uintptr) { watched = p.add(c, int32(fd)) }) // not called if c has closed
	return watched
}

func (p *poller) add(c *conn, socket int32) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	change := unix.EPOLL_CTL_MOD
	if c.socket == 0 {
		change = unix.EPOLL_CTL_ADD
	}
	if p.waiting == nil || unix.EpollCtl(p.fd, change, int(socket), &unix.EpollEvent{Events: unix.EPOLLIN | unix.EPOLLONESHOT, Fd: socket}) != nil {
		return false
	}
	p.waiting[socket], c.socket = c, socket
	return true
}

// forget is for a closed connection, whose number another may have by now.
func (p *poller) forget(c *conn) {
	if p == nil {
		return
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.waiting[c.socket] == c {
		delete(p.waiting, c.socket)
	}
}

func (p *poller) close() {
	if p == nil {
		return
	}
	p.mu.Lock()
	p.waiting = nil
	p.mu.Unlock()
	_ = p.file.Close()
}
