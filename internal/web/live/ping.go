package live

import (
	"errors"
	"os"
	"time"
)

const (
	// pingEvery is the longest silence. It keeps proxies from timing out, and lets the page notice a dead stream.
	pingEvery = 10 * time.Second
	// proveWithin is the longest silence after a view that went in an answer. A partner
	// who moves sooner saves a write. The page, in live.js, waits a little longer.
	proveWithin = 1500 * time.Millisecond
)

// ping is an event, since a comment would not reach the page's script. The caller must have claimed the stream.
func (s *stream) ping() {
	var version string
	if s.screen.Answers != nil {
		version = s.screen.Answers.Version()
	}
	s.server.outbox.post(s, []byte("event: ping\ndata:"+version+"\n\n"))
}

// check runs at least once in pingEvery. A stream that is sending views needs no ping.
func (s *stream) check() {
	s.mu.Lock()
	untilPing := pingEvery - time.Since(s.viewed)
	s.mu.Unlock()
	silent := untilPing <= 0
	if s.hungUp() {
		s.close()
		return
	}
	if err := s.screen.KeepAlive(); err != nil {
		s.fail(err)
		return
	}
	if s.claim(false) { // a busy stream is not silent
		if s.address != s.server.Address() {
			s.refresh()
		}
		if silent {
			s.ping()
		} else {
			s.catchUp()
		}
	}
	if silent {
		untilPing = pingEvery
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.closed {
		s.pings.Reset(untilPing)
	}
}

// proveSoon has a ping sent unless a view is sent first.
func (s *stream) proveSoon() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.proof == nil {
		s.proof = time.AfterFunc(proveWithin, s.prove)
	}
}

func (s *stream) prove() {
	s.mu.Lock()
	s.dropProof()
	s.mu.Unlock()
	if s.claim(false) {
		s.ping()
	} else {
		s.refresh() // the event under way may be older than the answer
	}
}

// dropProof must be called with s.mu held.
func (s *stream) dropProof() {
	if s.proof != nil {
		s.proof.Stop()
		s.proof = nil
	}
}

// hungUp asks now and then what a reading goroutine would learn at once. A
// viewer sends nothing after the request, so only a time-out means that they are there.
func (s *stream) hungUp() bool {
	if s.socket.quiet() {
		return false
	}
	_ = s.conn.SetReadDeadline(time.Now().Add(time.Millisecond)) // if this fails, so does the read
	_, err := s.conn.Read(make([]byte, 1))
	return !errors.Is(err, os.ErrDeadlineExceeded)
}
