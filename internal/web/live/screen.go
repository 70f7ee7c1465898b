package live

import (
	"net/http"
	"time"

	"github.com/labstack/echo/v4"

	"lastcoin/internal/web/live/stream"
	"lastcoin/internal/web/site"
	"lastcoin/static"
)

// The limits on streams.
const (
	streamsPerSeat    = 4
	streamsPerBoard   = 32
	streamsPerConsole = 16

	// countsRest is the least time between updates of a screen that shows
	// counts, so that a busy room's changes are sent together.
	countsRest = 100 * time.Millisecond
)

// addScreen adds the stream and the poll of the screen that find returns.
func (h *Handlers) addScreen(e *echo.Echo, path string, find func(echo.Context) (stream.Screen, error)) {
	serve := func(send func(echo.Context, stream.Screen) error) echo.HandlerFunc {
		return func(c echo.Context) error {
			sc, err := find(c)
			if err != nil {
				return err
			}
			return send(c, sc)
		}
	}
	e.GET(path+"/events", serve(h.stream))
	e.GET(path+"/view", serve(h.poll))
}

func (h *Handlers) stream(c echo.Context, sc stream.Screen) error {
	if site.WasHead(c.Request()) {
		return c.Blob(http.StatusOK, "text/event-stream", nil)
	}
	if !h.streams.Stream(h.ViewContext(c), c.Response().Writer, c.Request(), sc) {
		h.streamWarnings.Do(func() { h.Log.Warn("no room for more streams, so pages are polling: raise the limit on open files") })
		return c.NoContent(http.StatusServiceUnavailable)
	}
	return nil
}

// poll sends the latest view. It sets a page's security headers, because its URL can be opened as a page.
func (h *Handlers) poll(c echo.Context, sc stream.Screen) error {
	site.SetPageHeaders(c)
	// Pages served by format 2 send no name. If one is still
	// open after an upgrade, this header makes its script reload it.
	if pageName(c) == "" {
		c.Response().Header().Set("Lastcoin-Gone", "1")
	}
	return h.sendView(c, sc)
}

// sendView responds with the latest view. A header gives the version of the
// static files, so that a page from before an upgrade knows to reload.
func (h *Handlers) sendView(c echo.Context, sc stream.Screen) error {
	view, err := sc.View()
	if err != nil {
		return err
	}
	c.Response().Header().Set("Lastcoin-Static", static.Version())
	return h.Fragment(c, view)
}

// logStreamFailure logs internal errors, but not refusals such as a sign-in that has ended.
func (h *Handlers) logStreamFailure(err error) {
	if site.ProblemFor(err) == site.ErrInternal {
		h.Log.Error("stream stopped", "error", err)
	}
}

// keepLoaded is the keep-alive for viewers who need no sign-in.
func keepLoaded(source interface{ Touch() }) func() error {
	return func() error {
		source.Touch()
		return nil
	}
}

func (h *Handlers) presentersScreen(open func(echo.Context, site.Presenter) stream.Screen) func(echo.Context) (stream.Screen, error) {
	return func(c echo.Context) (stream.Screen, error) {
		p, err := h.Presenter(c)
		if err != nil {
			return stream.Screen{}, err
		}
		return open(c, p), nil
	}
}
