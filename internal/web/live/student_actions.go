package live

import (
	"errors"
	"slices"
	"strings"

	"github.com/labstack/echo/v4"

	"lastcoin/internal/i18n"
	"lastcoin/internal/lesson"
	"lastcoin/internal/room"
	"lastcoin/internal/session"
	"lastcoin/internal/web/site"
	"lastcoin/internal/words"
	"lastcoin/views/phone"
)

// actForSeat carries out the actions from a phone's page. A
// plain form is then redirected to the path back.
func (h *Handlers) actForSeat(c echo.Context, r *room.Room, seat *room.Seat, page phone.View, back string) error {
	student := sender{id: seat.ID, do: r.Do, perform: actOnDevice, explain: func(_ action, err error) string {
		latest, _ := seat.Latest()
		switch book := page.Languages.Book(latest.Words); {
		case errors.Is(err, session.ErrNotNow) && latest.Clock.Paused():
			return book.Say(words.WhilePaused)
		case isRefusal(err):
			return book.Say(words.TooLate)
		}
		return ""
	}}
	if pageName(c) != "" {
		student.do = seat.Act // the response brings the view, so the stream need not
	}
	err := student.act(c)
	if errors.Is(err, room.ErrNotSaved) && !errors.Is(err, room.ErrStopped) && site.FromScript(c) {
		latest, _ := seat.Latest()
		err = errors.Join(err, site.NewProblem(site.ErrNotSaved.Status, i18n.Verbatim(page.Languages.Book(latest.Words).Say(words.NotSaved)), i18n.Message{}))
	}
	return h.respond(c, err, seatScreen(c, seat, page), back)
}

// actOnDevice performs an action from a seat's device. If two share it, the form says whose action it is.
func actOnDevice(a action) error {
	host := a.press.Sender
	if a.form.Has("hand") {
		to, known := session.ParseSide(a.form.Get("hand"))
		if !known {
			return site.ErrBadForm
		}
		return a.run(func(s *session.Session, m session.Moment) error { return s.Hand(host, to, m) })
	}
	side, known := session.ParseSide(a.form.Get(phone.SideParam))
	command, err := readStudentCommand(a)
	if err != nil || !known {
		return site.ErrBadForm
	}
	return a.run(func(s *session.Session, m session.Moment) error {
		id, err := s.OnDevice(host, side)
		if err != nil {
			return err
		}
		return command(s, id, m)
	})
}

// studentCommand is a command on one student's behalf.
type studentCommand func(*session.Session, session.StudentID, session.Moment) error

func readStudentCommand(a action) (studentCommand, error) {
	form := a.form
	if form.Has("poll") || form.Has("seat") {
		tap := session.Tap{Poll: form.Get("poll"), Choice: form.Get("answer")}
		if form.Has("seat") { // the prediction's form has names of its own
			tap = session.Tap{Poll: lesson.Prediction.ID, Choice: form.Get("seat")}
		}
		tap.Unpick = slices.Contains(strings.Split(form.Get("picked"), phone.PickedSeparator), tap.Choice)
		return func(s *session.Session, id session.StudentID, m session.Moment) error { return s.Answer(id, tap, m) }, nil
	}
	game, noGame := a.number("game")
	turn, noTurn := a.number("turn")
	cue, err := session.Cue{Game: game, Turn: turn}, errors.Join(noGame, noTurn)
	if form.Has("house") {
		return func(s *session.Session, id session.StudentID, m session.Moment) error {
			return s.AcceptHouse(id, cue, m)
		}, err
	}
	move, noMove := lesson.ParseMove(form.Get("take"))
	return func(s *session.Session, id session.StudentID, m session.Moment) error {
		return s.Take(id, cue, move, m)
	}, errors.Join(err, noMove)
}
