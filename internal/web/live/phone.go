package live

import (
	"net/http"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"lastcoin/internal/lesson/lessons"
	"lastcoin/internal/room"
	"lastcoin/internal/session"
	"lastcoin/internal/web/live/stream"
	"lastcoin/internal/web/site"
	"lastcoin/internal/words"
	"lastcoin/views/phone"
	"lastcoin/views/ui"
)

// seatOf returns the seat of the phone that is asking, or nil.
func seatOf(c echo.Context, r *room.Room) *room.Seat {
	key, _ := seatKey(c, r)
	seat := r.Seat(key)
	if seat != nil {
		seat.KeepAlive()
	}
	return seat
}

// phonePage returns the parts of a phone's view that do not change as the lesson runs.
func phonePage(c echo.Context, r *room.Room) phone.View {
	return phone.View{Path: ui.JoinPath(r.Info().Code), Languages: phoneLanguages(c)}
}

func (h *Handlers) showPhone(c echo.Context, r *room.Room) error {
	seat := seatOf(c, r)
	if seat == nil {
		return h.showDoor(c, r, http.StatusOK, words.Phrase{})
	}
	latest, version := seat.Latest()
	v := phonePage(c, r).Showing(latest, lessons.ViewsOf(latest.Plan))
	v.Board = h.boardAbovePhone(c, r)
	return h.Page(c, http.StatusOK, phone.Page(v, phone.Live(v, version.String())))
}

func (h *Handlers) phoneScreen(c echo.Context) (stream.Screen, error) {
	r, err := h.roomByCode(c)
	if err != nil {
		return stream.Screen{}, err
	}
	seat := seatOf(c, r)
	if seat == nil {
		return stream.Screen{}, session.ErrNoStudent
	}
	return seatScreen(c, seat, phonePage(c, r)), nil
}

// seatScreen returns the screen that follows a seat. page has the
// fields that never change, and each new view is added to it.
func seatScreen(c echo.Context, seat *room.Seat, page phone.View) stream.Screen {
	name := pageName(c)
	return stream.Screen{
		Feed:       seat,
		MaxStreams: streamsPerSeat,
		View: func() (templ.Component, error) {
			latest, version := seat.Latest()
			view := phone.Live(page.Showing(latest, lessons.ViewsOf(latest.Plan)), version.String())
			return ui.WithReceipt(view, latest.Receipts.Of(name)), nil
		},
		KeepAlive: func() error {
			seat.KeepAlive()
			return nil
		},
	}
}

func (h *Handlers) actOnPhone(c echo.Context, r *room.Room) error {
	if c.Request().PostForm.Has("join") {
		return h.join(c, r)
	}
	switch seat := seatOf(c, r); {
	case seat != nil:
		page := phonePage(c, r)
		return h.actForSeat(c, r, seat, page, page.Path)
	case site.FromScript(c):
		return session.ErrNoStudent
	default:
		return h.Redirect(c, ui.JoinPath(r.Info().Code))
	}
}

// phoneLanguages returns the language that a student has chosen, and the one that their browser prefers.
func phoneLanguages(c echo.Context) phone.Languages {
	return phone.Languages{Chosen: site.ChosenLanguage(c), Browser: site.BrowserLanguage(c)}
}
