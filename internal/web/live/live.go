// Package live keeps a region of a page current, by a stream of server-sent
// events or by polling. Both send the same component that the page began with.
//
// A stream has no goroutine of its own. Whoever changes a view renders it, and
// one sender hands it to the socket, which nearly always takes it at once.
package live

import (
	"bytes"
	"context"
	"fmt"
	"net/http"
	"sync"
	"time"

	"github.com/a-h/templ"
)

// Screen is one viewer's live region.
type Screen struct {
	// View returns the latest view, or an error once the viewer may no longer see it.
	View func() (templ.Component, error)
	Feed Feed
	// MaxStreams is how many streams the feed may have. A viewer who is pushed out polls instead.
	MaxStreams int
	// Rest is the least time between updates. With none, View runs on the goroutine
	// that changed the feed or on the one sender, and so must not wait for anything.
	Rest time.Duration
	// Answers is nil unless the viewer may be given a view in the answer to their own request.
	Answers Answers
	// KeepAlive notes that the viewer is still there, and checks that they still may be.
	KeepAlive func() error
}

// Feed says when a screen's view has changed, or with false that it has ended.
type Feed interface {
	Watch(limit int, notify func(open bool)) (stop func())
}

// Answers lets a stream leave out a view that goes in an answer. A ping
// then names the latest version, and a page that has missed it polls.
type Answers interface {
	// Answering reports whether the change being notified goes in an answer.
	Answering() bool
	Version() string
}

// Server sends screens.
type Server struct {
	// Address returns the machine's own address. Views may show it, so they are sent again when it changes.
	Address func() string
	// Failed is told why a stream could not go on. Its page then polls, and so learns why too.
	Failed func(error)

	outbox outbox
}

// Poll answers with a screen's view as it is now.
func (s *Server) Poll(ctx context.Context, w http.ResponseWriter, screen Screen) error {
	return render(ctx, screen, func(markup []byte) error {
		w.Header().Set("Content-Type", "text/html; charset=UTF-8")
		_, err := w.Write(markup)
		return err
	})
}

// Stream sends a screen's view at once, and again whenever it changes. It takes
// the connection over and returns, so that net/http lets go of its buffers and stack.
// Ctx is for rendering, and must outlive the request.
func (s *Server) Stream(ctx context.Context, w http.ResponseWriter, screen Screen) error {
	conn, _, err := http.NewResponseController(w).Hijack()
	if err != nil {
		return fmt.Errorf("take over the connection: %w", err)
	}
	(&stream{server: s, ctx: ctx, screen: screen, conn: conn, socket: socketOf(conn)}).start()
	return nil
}

var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

// render passes a screen's markup to use, which must not keep it.
func render(ctx context.Context, screen Screen, use func(markup []byte) error) error {
	view, err := screen.View()
	if err != nil {
		return err
	}
	markup := buffers.Get().(*bytes.Buffer)
	defer buffers.Put(markup)
	markup.Reset()
	if err := view.Render(ctx, markup); err != nil {
		return err
	}
	return use(markup.Bytes())
}
