// Package live serves the screens that follow a lesson as it runs: phone, board, console, the desk
// for paper games, and the preview that holds them all.
package live

import (
	"time"

	"github.com/labstack/echo/v4"
	"github.com/labstack/echo/v4/middleware"
	"golang.org/x/sync/semaphore"
	"golang.org/x/time/rate"

	"lastcoin/internal/archive"
	"lastcoin/internal/sim"
	"lastcoin/internal/web/boardlink"
	"lastcoin/internal/web/live/stream"
	"lastcoin/internal/web/settings"
	"lastcoin/internal/web/site"
)

// Handlers serves the live screens and their actions.
type Handlers struct {
	*site.Site
	Archive    *archive.Archive
	BoardLinks *boardlink.Links
	Settings   *settings.Handlers
	MaxStreams int // beyond this, pages poll

	streams        *stream.Server
	streamWarnings rate.Sometimes
}

// Register adds the routes.
func (h *Handlers) Register(e *echo.Echo) {
	h.streams = &stream.Server{Streams: semaphore.NewWeighted(int64(h.MaxStreams)), LAN: h.LAN, Failed: h.logStreamFailure}
	h.streamWarnings.Interval = time.Minute

	// Students, by the code.
	e.GET("/", h.showHome)
	e.POST("/", h.enterCode)
	e.GET("/j/:code", h.byCode(h.showPhone), middleware.Gzip()) // its first load is on a budget
	e.POST("/j/:code", h.byCode(h.actOnPhone))
	h.addScreen(e, "/j/:code", h.phoneScreen)
	h.addScreen(e, "/j/:code/board", h.remoteBoardScreen)

	// The projector, by a session's link or a teacher's permanent one.
	e.GET("/board/:token", h.showBoard)
	h.addScreen(e, "/board/:token", h.boardScreen)
	e.GET("/live/:token", h.showLinkedBoard)
	h.addScreen(e, "/live/:token", h.linkedBoardScreen)

	// A session's teachers.
	e.GET("/sessions/:id/paper/slips", h.AsPresenter(h.showSlips))
	e.GET("/sessions/:id", h.AsPresenter(h.showConsole))
	e.POST("/sessions/:id", h.AsPresenter(h.actOnConsole))
	h.addScreen(e, "/sessions/:id", h.presentersScreen(h.consoleScreen))
	e.GET("/sessions/:id/board", h.AsPresenter(h.showOwnBoard))
	e.POST("/sessions/:id/board", h.AsPresenter(h.actOnBoard))
	h.addScreen(e, "/sessions/:id/board", h.presentersScreen(h.toolbarScreen))
	e.POST("/sessions/:id/address", h.AsPresenter(h.setAddress))
	e.POST("/sessions/:id/link", h.AsPresenter(h.takeBoardLink))
	e.POST("/sessions/:id/pool", h.AsPresenter(h.actOnConsole))
	e.GET("/sessions/:id/paper", h.AsPresenter(h.showPaper))
	e.POST("/sessions/:id/paper", h.AsPresenter(h.actOnPaper))
	h.addScreen(e, "/sessions/:id/paper", h.presentersScreen(h.paperScreen))

	// A teacher's preview.
	p := previewer{h, sim.NewPreviews(h.Rooms)}
	e.GET("/preview", h.AsTeacher(p.show))
	e.POST("/preview", h.AsTeacher(p.startFromForm))
	e.GET("/preview/setup", h.AsTeacher(p.showSetup))
	e.POST("/preview/again", h.AsTeacher(p.startAgain))
	e.POST("/preview/console", p.within(p.actOnConsole))
	e.POST("/preview/fast-forward", p.within(p.actOnConsole))
	e.POST("/preview/phone", p.within(p.actOnPhone))
	h.addScreen(e, "/preview/console", p.screenOf(hasConsole, p.console))
	h.addScreen(e, "/preview/phone", p.screenOf(hasPhone, p.phone))
	e.POST("/preview/paper", p.within(p.actOnPaper))
	h.addScreen(e, "/preview/paper", p.screenOf(hasDesk, p.paper))
	e.GET("/preview/results", p.within(p.showResults))
	e.GET("/preview/slips", p.within(p.showSlips))
}
