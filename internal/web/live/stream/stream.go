package stream

import (
	"bytes"
	"context"
	"fmt"
	"runtime/debug"
	"time"

	"github.com/a-h/templ"
)

// heartbeat keeps proxies from timing out, and lets the page notice a dead stream.
const heartbeat = 10 * time.Second

// ping is an event, since a comment would not reach the page's script.
var ping = []byte("event: ping\ndata:1\n\n")

// stream is one viewer's stream, which has a goroutine of its own. It always sends the
// latest view, so a slow viewer skips ahead and holds nobody up.
type stream struct {
	server *Server
	screen Screen
	to     connection
	lan    string // the server's LAN URL when the last view was rendered
}

// run returns when the feed ends, the viewer has gone or a view fails.
func (s *stream) run(ctx context.Context) {
	changed, stop := s.screen.Feed.Watch(s.screen.MaxStreams)
	defer stop()
	beats := time.NewTicker(heartbeat)
	defer beats.Stop()
	probed := make(chan bool, 1)

	for ok := s.sendView(ctx); ok; {
		select {
		case _, open := <-changed:
			ok = open && s.sendView(ctx)
			time.Sleep(s.screen.Rest)
		case <-beats.C:
			go func() { probed <- s.to.open() }()
		case open := <-probed:
			ok = open && s.beat(ctx)
		}
	}
}

// beat checks on the viewer and pings them. It reports whether the stream can go on.
func (s *stream) beat(ctx context.Context) bool {
	if err := s.screen.KeepAlive(); err != nil {
		s.server.Failed(err)
		return false
	}
	if s.lan != s.server.LAN() {
		return s.sendView(ctx)
	}
	return s.to.send(ping) == nil
}

// sendView reports whether the stream can go on.
func (s *stream) sendView(ctx context.Context) bool {
	event := templ.GetBuffer()
	defer templ.ReleaseBuffer(event)
	s.lan = s.server.LAN()

	// Rendering needs a deep stack. On this goroutine, which lasts, 3,000 of those would hold 25 MB.
	rendered := make(chan error)
	go func() { rendered <- s.render(ctx, event) }()
	if err := <-rendered; err != nil {
		s.server.Failed(err)
		return false
	}
	return s.to.send(event.Bytes()) == nil
}

// render writes the latest view as an event. A panic ends only this stream.
func (s *stream) render(ctx context.Context, event *bytes.Buffer) (err error) {
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("panic: %v\n%s", fault, debug.Stack())
		}
	}()
	view, err := s.screen.View()
	if err != nil {
		return err
	}
	markup := templ.GetBuffer()
	defer templ.ReleaseBuffer(markup)
	if err := view.Render(ctx, markup); err != nil {
		return err
	}
	writeEvent(event, markup.Bytes())
	return nil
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
