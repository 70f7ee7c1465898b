package live

import (
	"bytes"
	"context"
	"fmt"
	"net"
	"runtime/debug"
	"sync"
	"time"
)

// writeLimit drops a viewer who has stopped reading, or has left the network.
const writeLimit = 10 * time.Second

const header = "HTTP/1.1 200 OK\r\n" +
	"Content-Type: text/event-stream\r\n" +
	"Cache-Control: no-store, no-transform\r\n" +
	"X-Accel-Buffering: no\r\n" + // or nginx holds events back
	"Connection: close\r\n\r\n"

// stream is one viewer's connection. It is busy from when an event is begun until
// that has been written and any rest is over, and a change that comes meanwhile
// only marks the view stale. So nobody waits for a slow viewer, who skips to the newest view.
type stream struct {
	server *Server
	ctx    context.Context
	screen Screen
	conn   net.Conn
	socket socket

	// These belong to whoever is handling the event under way.
	views   int    // sent so far
	address string // the machine's, when the view was rendered

	mu      sync.Mutex
	busy    bool
	stale   bool
	closed  bool
	viewed  time.Time // when the latest view was taken to be sent
	unwatch func()
	pings   *time.Timer
	proof   *time.Timer // set while a ping is owed for an answered view
}

func (s *stream) start() {
	s.socket.dropIfUnanswered(writeLimit)
	s.busy, s.stale = true, true
	unwatch := s.screen.Feed.Watch(s.screen.MaxStreams, s.notify)

	s.mu.Lock()
	s.unwatch = unwatch
	if !s.closed { // unless the feed had already ended
		s.pings = time.AfterFunc(pingEvery, s.check)
	}
	s.mu.Unlock()
	s.catchUp()
}

func (s *stream) notify(open bool) {
	switch {
	case !open:
		s.close()
	case s.screen.Answers != nil && s.screen.Answers.Answering():
		s.proveSoon()
	default:
		s.refresh()
	}
}

// refresh has the latest view sent.
func (s *stream) refresh() {
	switch {
	case !s.claim(true): // it will follow the event under way
	case s.screen.Rest > 0:
		go s.catchUp()
	default:
		s.catchUp()
	}
}

// claim notes whether the view has changed, and reports whether the stream was free. It is now busy.
func (s *stream) claim(changed bool) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.stale = s.stale || changed
	free := !s.busy && !s.closed
	s.busy = true
	return free
}

// takeStale reports whether there is a view to send. If not, the stream is free again.
func (s *stream) takeStale() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.busy, s.stale = s.stale && !s.closed, false
	if s.busy {
		s.viewed = time.Now()
		s.dropProof()
	}
	return s.busy
}

// catchUp posts the latest view, if the viewer does not have it.
func (s *stream) catchUp() {
	if !s.takeStale() {
		return
	}
	defer func() {
		if fault := recover(); fault != nil {
			s.fail(fmt.Errorf("panic: %v\n%s", fault, debug.Stack()))
		}
	}()
	event := buffers.Get().(*bytes.Buffer)
	defer buffers.Put(event)
	event.Reset()
	if s.views == 0 {
		event.WriteString(header)
	}
	s.views, s.address = s.views+1, s.server.Address()
	err := render(s.ctx, s.screen, func(markup []byte) error {
		writeEvent(event, markup)
		return nil
	})
	if err != nil {
		s.fail(err)
		return
	}
	s.server.outbox.post(s, event.Bytes())
}

// write never waits. What the socket has no room for is left to a new goroutine.
func (s *stream) write(event []byte) {
	if taken := s.socket.tryWrite(event); taken < len(event) {
		go s.writeSlowly(bytes.Clone(event[taken:]))
		return
	}
	s.carryOn()
}

func (s *stream) writeSlowly(rest []byte) {
	// Setting a deadline fails only on a closed connection, which writing reports.
	_ = s.conn.SetWriteDeadline(time.Now().Add(writeLimit))
	if _, err := s.conn.Write(rest); err != nil {
		s.close()
		return
	}
	_ = s.conn.SetWriteDeadline(time.Time{})
	s.carryOn()
}

// carryOn follows each event, and never waits either.
func (s *stream) carryOn() {
	switch {
	case s.screen.Rest == 0:
		s.catchUp()
	case s.views == 1: // the first view is no update
		go s.catchUp()
	default:
		time.AfterFunc(s.screen.Rest, s.catchUp)
	}
}

func (s *stream) fail(err error) {
	s.server.Failed(err)
	s.close()
}

func (s *stream) close() {
	s.mu.Lock()
	s.closed = true
	unwatch, pings := s.unwatch, s.pings
	s.mu.Unlock()
	if pings != nil {
		pings.Stop()
		unwatch()
	}
	_ = s.conn.Close()
}

// writeEvent writes markup as one event. A bare CR also ends a line in a stream, and
// would let a teacher's text cut the event short or forge another.
func writeEvent(event *bytes.Buffer, markup []byte) {
	if bytes.Contains(markup, []byte("\r")) {
		markup = bytes.ReplaceAll(markup, []byte("\r"), []byte("\n"))
	}
	event.WriteString("event: view\n")
	for line := range bytes.SplitSeq(markup, []byte("\n")) {
		event.WriteString("data: ")
		event.Write(line)
		event.WriteByte('\n')
	}
	event.WriteByte('\n')
}
