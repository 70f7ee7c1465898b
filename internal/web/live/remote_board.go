package live

import (
	"time"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"lastcoin/internal/lesson/lessons"
	"lastcoin/internal/room"
	"lastcoin/internal/session"
	"lastcoin/internal/web/live/stream"
	"lastcoin/internal/web/site"
	"lastcoin/views/board"
	"lastcoin/views/phone"
	"lastcoin/views/ui"
)

// boardChoiceLife is how long a browser remembers that its student asked for the board.
const boardChoiceLife = 12 * time.Hour

// wantsBoard reports whether a student has asked for the board on their own screen, and remembers what the URL asks.
func (h *Handlers) wantsBoard(c echo.Context, code session.Code) bool {
	switch c.QueryParam(ui.BoardParam) {
	case "on":
		h.SetCookie(c, site.BoardCookie, string(code), time.Now().Add(boardChoiceLife))
		return true
	case "off":
		h.SetCookie(c, site.BoardCookie, "", time.Time{})
		return false
	}
	return site.Cookie(c, site.BoardCookie) == string(code)
}

// boardAbovePhone returns the live region that a phone's page has above its own, or nil if the student has not asked for it.
func (h *Handlers) boardAbovePhone(c echo.Context, r *room.Room) templ.Component {
	code := r.Info().Code
	if !h.wantsBoard(c, code) {
		return nil
	}
	return board.RemoteScreen(ui.JoinPath(code)+"/board", remoteBoard(r, phonePage(c, r)))
}

func (h *Handlers) remoteBoardScreen(c echo.Context) (stream.Screen, error) {
	r, err := h.roomByCode(c)
	if err != nil {
		return stream.Screen{}, err
	}
	key, _ := seatKey(c, r)
	page := phonePage(c, r)
	seated := func() error {
		if r.Seat(key) == nil {
			return session.ErrNoStudent
		}
		return nil
	}
	return stream.Screen{
		Feed:       &r.RemoteBoard,
		MaxStreams: streamsPerSeat * session.MaxStudents,
		Rest:       countsRest,
		KeepAlive:  keepLoaded(r),
		View:       func() (templ.Component, error) { return remoteBoard(r, page), seated() },
	}, seated()
}

// remoteBoard returns the latest board, in the language of a student's page.
func remoteBoard(r *room.Room, page phone.View) templ.Component {
	latest, version := r.RemoteBoard.Latest()
	own := latest.BoardView
	own.Words = page.Languages.Book(own.Words)
	v := board.View{BoardView: &own, Figures: lessons.FiguresOf(own.Plan)}
	return board.RemoteView(v, latest.Shown, version.String(), page.Path)
}
