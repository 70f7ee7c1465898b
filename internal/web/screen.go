package web

import (
	"errors"
	"net/http"
	"time"

	"github.com/labstack/echo/v4"

	"lastcoin/internal/lesson"
	"lastcoin/internal/session"
	"lastcoin/internal/web/live"
	"lastcoin/static"
)

// The limits on streams.
const (
	streamsPerSeat    = 4
	streamsPerBoard   = 32
	streamsPerConsole = 16

	// countsRest gathers a busy room's changes to its counts into one update.
	countsRest = 100 * time.Millisecond
)

// addScreen adds the stream and the poll of the screen that find returns.
func (s *Server) addScreen(path string, find func(echo.Context) (live.Screen, error)) {
	serve := func(send func(echo.Context, live.Screen) error) echo.HandlerFunc {
		return func(c echo.Context) error {
			sc, err := find(c)
			if err != nil {
				return err
			}
			return send(c, sc)
		}
	}
	s.echo.GET(path+"/events", serve(s.stream))
	s.echo.GET(path+"/view", serve(s.poll))
}

func (s *Server) stream(c echo.Context, sc live.Screen) error {
	if wasHead(c.Request()) {
		return c.Blob(http.StatusOK, "text/event-stream", nil)
	}
	if !s.screens.Stream(s.viewContext(c), c.Response().Writer, c.Request(), sc) {
		s.streamWarnings.Do(func() { s.Log.Warn("no room for more streams, so pages are polling: raise the limit on open files") })
		return c.NoContent(http.StatusServiceUnavailable)
	}
	return nil
}

// poll's address can be opened as a page, which the answer to a script's action cannot.
func (s *Server) poll(c echo.Context, sc live.Screen) error {
	setPageHeaders(c)
	return s.sendView(c, sc)
}

// sendView also names the static files that go with the view, so that a page from before an upgrade knows to reload.
func (s *Server) sendView(c echo.Context, sc live.Screen) error {
	view, err := sc.View()
	if err != nil {
		return err
	}
	c.Response().Header().Set("Lastcoin-Static", static.Version())
	return render(s.viewContext(c), view, func(markup []byte) error { return c.HTMLBlob(http.StatusOK, markup) })
}

// logStreamFailure passes over refusals, such as a sign-in that has ended.
func (s *Server) logStreamFailure(err error) {
	if problemFor(err) == errInternal {
		s.Log.Error("stream stopped", "error", err)
	}
}

// answer ends an action, done or refused, by showing the truth: to a script as
// the current view, and to a plain form as the page at path.
func (s *Server) answer(c echo.Context, outcome error, sc live.Screen, path string) error {
	refused := errors.Is(outcome, session.ErrStale) || errors.Is(outcome, session.ErrNotNow) || errors.Is(outcome, lesson.ErrIllegalMove)
	switch {
	case outcome != nil && !refused:
		return outcome
	case fromScript(c):
		return s.sendView(c, sc)
	default:
		return s.redirect(c, path)
	}
}

// keepLoaded is the keep-alive for viewers who need no sign-in.
func keepLoaded(source interface{ Touch() }) func() error {
	return func() error {
		source.Touch()
		return nil
	}
}
