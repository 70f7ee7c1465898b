package live

import (
	"errors"
	"net/http"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"lastcoin/internal/lesson/lessons"
	"lastcoin/internal/store"
	"lastcoin/internal/web/boardlink"
	"lastcoin/internal/web/live/stream"
	"lastcoin/internal/web/site"
	"lastcoin/views/board"
	"lastcoin/views/ui"
)

// takeBoardLink moves the teacher's permanent board link to this session.
func (h *Handlers) takeBoardLink(c echo.Context, p site.Presenter) error {
	if err := h.BoardLinks.Take(p.Teacher.ID, p.Room); err != nil {
		return err
	}
	return h.Redirect(c, p.Path())
}

// showLinkedBoard serves a teacher's permanent link, which shows the board with no controls.
func (h *Handlers) showLinkedBoard(c echo.Context) error {
	site.AllowFraming(c) // even an error page, or the slide would show the browser's own error
	feed, err := h.BoardLinks.Feed(c.Param("token"))
	if err == nil {
		err = feed.Refresh() // a page that is opened now must not show the class of a second ago
	}
	if errors.Is(err, store.ErrNotFound) {
		return h.Page(c, http.StatusNotFound, board.Revoked())
	}
	if err != nil {
		return err
	}
	region, err := h.watchLink(c, feed).View()
	if err != nil {
		return err
	}
	book := site.DefaultSettings(c, lessons.Default()).Book()
	if view, _ := feed.Latest(); view.Board != nil {
		book = view.Board.Words
	}
	return h.Page(c, http.StatusOK, board.Page(ui.LivePath(c.Param("token")), book, region))
}

func (h *Handlers) linkedBoardScreen(c echo.Context) (stream.Screen, error) {
	feed, err := h.BoardLinks.Feed(c.Param("token"))
	if err != nil {
		return stream.Screen{}, err
	}
	return h.watchLink(c, feed), nil
}

func (h *Handlers) watchLink(c echo.Context, feed *boardlink.Feed) stream.Screen {
	invite := h.Inviter(c)
	return asBoard(feed.NoteBoard, stream.Screen{
		Feed:       feed,
		MaxStreams: streamsPerBoard,
		Rest:       countsRest,
		KeepAlive:  keepLoaded(feed),
		View: func() (templ.Component, error) {
			view, version := feed.Latest()
			if view.Board == nil {
				return board.Blank(version.String(), view.Undecided), nil
			}
			return board.Live(site.Projected(view.Board, invite), version.String(), nil), nil
		},
	})
}
