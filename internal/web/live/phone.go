package live

import (
	"net/http"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"lastcoin/internal/lesson"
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

// phonePage returns the parts of a phone's view that do not follow the lesson.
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
	return seatScreen(seat, phonePage(c, r)), nil
}

// seatScreen follows a seat. Each view is shown as page, which gives all but the view itself.
func seatScreen(seat *room.Seat, page phone.View) stream.Screen {
	return stream.Screen{
		Feed:       seat,
		MaxStreams: streamsPerSeat,
		View: func() (templ.Component, error) {
			latest, version := seat.Latest()
			return phone.Live(page.Showing(latest, lessons.ViewsOf(latest.Plan)), version.String()), nil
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

// preferView is the preference (RFC 7240) of a script that takes its next view from the answer, and not from its stream.
const preferView = "return=representation"

// actForSeat carries out a form from a phone's page, to which back leads.
func (h *Handlers) actForSeat(c echo.Context, r *room.Room, seat *room.Seat, page phone.View, back string) error {
	command, err := deviceCommand(c, seat.ID)
	if err != nil {
		return err
	}
	do, inAnswer := r.Do, site.FromScript(c) && c.Request().Header.Get("Prefer") == preferView
	if inAnswer {
		do = seat.Act
	}
	outcome := do(command)
	switch {
	case outcome == nil && inAnswer:
		c.Response().Header().Set("Preference-Applied", preferView)
		return h.sendView(c, seatScreen(seat, page))
	case outcome == nil && site.FromScript(c):
		return c.NoContent(http.StatusNoContent) // the stream brings the new view
	}
	return h.answer(c, outcome, seatScreen(seat, page), back)
}

// deviceCommand reads a form from the device that holds a student's key. If two share it, the form's address says whose it is.
func deviceCommand(c echo.Context, host session.StudentID) (room.Command, error) {
	if form := c.Request().PostForm; form.Has("hand") {
		var seen int
		to, known := session.ParseSide(form.Get("hand"))
		if !known || site.Numbers(c, map[string]*int{"handovers": &seen}) != nil {
			return nil, site.ErrBadForm
		}
		return func(s *session.Session, m session.Moment) error { return s.Hand(host, to, seen, m) }, nil
	}
	side, known := session.ParseSide(c.QueryParam(phone.SideParam))
	if !known {
		return nil, site.ErrBadForm
	}
	command, err := studentCommand(c)
	return func(s *session.Session, m session.Moment) error {
		id, err := s.OnDevice(host, side)
		if err != nil {
			return err
		}
		return command(s, id, m)
	}, err
}

// deed is a command on one student's behalf.
type deed func(*session.Session, session.StudentID, session.Moment) error

func studentCommand(c echo.Context) (deed, error) {
	form := c.Request().PostForm
	if form.Has("answer") || form.Has("seat") {
		tap := session.Tap{Poll: form.Get("poll"), Choice: form.Get("answer")}
		if form.Has("seat") { // the prediction's form has names of its own
			tap = session.Tap{Poll: lesson.Prediction.ID, Choice: form.Get("seat")}
		}
		err := site.Numbers(c, map[string]*int{"choices": &tap.Seen})
		return func(s *session.Session, id session.StudentID, m session.Moment) error { return s.Answer(id, tap, m) }, err
	}
	var cue session.Cue
	if err := site.Numbers(c, map[string]*int{"game": &cue.Game, "turn": &cue.Turn}); err != nil {
		return nil, err
	}
	if form.Has("house") {
		return func(s *session.Session, id session.StudentID, m session.Moment) error {
			return s.AcceptHouse(id, cue, m)
		}, nil
	}
	move, err := lesson.ParseMove(form.Get("take"))
	if err != nil {
		return nil, site.ErrBadForm
	}
	return func(s *session.Session, id session.StudentID, m session.Moment) error {
		return s.Take(id, cue, move, m)
	}, nil
}

// phoneLanguages says what a student has chosen, and what to offer them first.
func phoneLanguages(c echo.Context) phone.Languages {
	return phone.Languages{Chosen: site.ChosenLanguage(c), Browser: site.BrowserLanguage(c)}
}
