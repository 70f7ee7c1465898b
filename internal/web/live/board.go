package live

import (
	"errors"
	"net/http"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"lastcoin/internal/room"
	"lastcoin/internal/session"
	"lastcoin/internal/web/live/stream"
	"lastcoin/internal/web/site"
	"lastcoin/views/board"
	"lastcoin/views/console"
	"lastcoin/views/ui"
)

// showBoard serves the board, which needs no cookie and may be framed. The session's teachers
// also get the toolbar, but not in a frame, where it could be clickjacked. Over plain http no
// header says that a page is framed, so there the page's script hides the toolbar.
func (h *Handlers) showBoard(c echo.Context) error {
	token := c.Param("token")
	site.AllowFraming(c)
	r, err := h.Rooms.ByBoard(c.Request().Context(), token)
	if errors.Is(err, session.ErrNoSession) {
		return h.Page(c, http.StatusNotFound, board.Moved())
	}
	if err != nil {
		return err
	}
	teacher, err := h.Teacher(c)
	if err == nil && site.Framing(c) != ui.Framed && h.MayPresent(c.Request().Context(), teacher, r) == nil {
		return h.showOwnBoard(c, site.Presenter{Teacher: teacher, Room: r})
	}
	return h.boardPage(c, r, ui.BoardPath(token), h.watchBoard(c, r, token))
}

// showOwnBoard is the board with its toolbar.
func (h *Handlers) showOwnBoard(c echo.Context, p site.Presenter) error {
	return h.boardPage(c, p.Room, p.Path()+"/board", h.toolbarScreen(c, p))
}

func (h *Handlers) boardPage(c echo.Context, r *room.Room, feed string, sc stream.Screen) error {
	region, err := sc.View()
	if err != nil {
		return err
	}
	view, _ := r.Board.Latest()
	return h.Page(c, http.StatusOK, board.Page(feed, view.Words, region))
}

func (h *Handlers) boardScreen(c echo.Context) (stream.Screen, error) {
	r, err := h.Rooms.ByBoard(c.Request().Context(), c.Param("token"))
	if err != nil {
		return stream.Screen{}, err
	}
	return h.watchBoard(c, r, c.Param("token")), nil
}

// watchBoard returns the board's screen for a viewer who has
// token. It stops working when the token is replaced.
func (h *Handlers) watchBoard(c echo.Context, r *room.Room, token string) stream.Screen {
	invite := h.Inviter(c)
	return asBoard(r.NoteBoard, stream.Screen{
		Feed:       &r.Board,
		MaxStreams: streamsPerBoard,
		Rest:       countsRest,
		KeepAlive:  keepLoaded(r),
		View: func() (templ.Component, error) {
			view, version := r.Board.Latest()
			// Check the token after reading the view: a room replaces its token before it
			// publishes the new join code, so an old token never sees that code.
			if r.Info().BoardToken != token {
				return nil, session.ErrNoSession
			}
			return board.Live(site.Projected(view, invite), version.String(), nil), nil
		},
	})
}

// asBoard has a screen call note at each view and each heartbeat, so that its room knows that a board is open.
func asBoard(note func(), sc stream.Screen) stream.Screen {
	view, keepAlive := sc.View, sc.KeepAlive
	sc.View = func() (templ.Component, error) {
		note()
		return view()
	}
	sc.KeepAlive = func() error {
		note()
		return keepAlive()
	}
	return sc
}

func (h *Handlers) toolbarScreen(c echo.Context, p site.Presenter) stream.Screen {
	return asBoard(p.Room.NoteBoard, h.teachersScreen(c, p.Room, console.View{Path: p.Path() + "/board"}, func(v console.View, version string) templ.Component {
		v.Owned = p.Owns() // a handover changes it while the stream is open
		own := v.Projected()
		own.Remote, own.Revision = v.Path, v.Progress.Revision
		return board.Live(own, version, console.Toolbar(v))
	}))
}

func (h *Handlers) actOnBoard(c echo.Context, p site.Presenter) error {
	outcome := h.present(c, p)
	return h.respond(c, outcome, h.toolbarScreen(c, p), console.BoardPath(p.Room.Info().ID, p.Room.Info().Secrets, p.Owns()))
}
