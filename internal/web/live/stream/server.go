// Package stream keeps a region of a page current with server-sent events. Each event
// holds the whole region, rendered by the component that the page began with.
package stream

import (
	"context"
	"net/http"
	"time"

	"github.com/a-h/templ"
	"golang.org/x/sync/semaphore"
)

// Screen is one viewer's live region.
type Screen struct {
	// View returns the latest view, or an error once the viewer may no longer see it.
	View func() (templ.Component, error)
	Feed Feed
	// MaxStreams is how many streams the feed may have. A viewer who is pushed out polls instead.
	MaxStreams int
	// Rest is the least time between updates.
	Rest time.Duration
	// KeepAlive notes that the viewer is still there, and checks that they may still watch.
	KeepAlive func() error
}

// Feed signals each change to a screen's view, and closes the channel when it ends.
type Feed interface {
	Watch(limit int) (changed <-chan struct{}, stop func())
}

// Server streams screens to their viewers.
type Server struct {
	// Streams limits how many are open at once.
	Streams *semaphore.Weighted
	// LAN returns the server's URL on the local network. Views may
	// show it, so they are sent again when it changes.
	LAN func() string
	// Failed is told why a view could not be made. The stream ends, and its page learns why by polling.
	Failed func(error)
}

// Stream sends a screen's view at once, and again whenever it changes. It sends nothing, and
// returns false, if too many streams are open. ctx is for rendering, and must outlive the request.
//
// Over HTTP/1 it takes the connection over and returns, which frees net/http's buffers
// and goroutines: a third of the memory of a phone. HTTP/2 does not allow that.
func (s *Server) Stream(ctx context.Context, w http.ResponseWriter, r *http.Request, screen Screen) bool {
	if !s.Streams.TryAcquire(1) {
		return false
	}
	run := func(to connection) {
		defer s.Streams.Release(1)
		(&stream{server: s, screen: screen, to: to}).run(ctx)
	}
	w.Header().Set("Content-Type", "text/event-stream")
	w.Header().Set("Cache-Control", "no-store, no-transform")
	w.Header().Set("X-Accel-Buffering", "no") // or nginx holds events back
	if conn, err := hijack(w); err == nil {
		go func() {
			defer conn.Close()
			run(overConn(conn))
		}()
	} else {
		run(overResponse(w, r))
	}
	return true
}
