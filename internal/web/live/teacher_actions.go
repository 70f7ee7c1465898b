package live

import (
	"cmp"
	"context"
	"errors"
	"net/http"

	"github.com/labstack/echo/v4"

	"lastcoin/internal/archive/history"
	"lastcoin/internal/i18n"
	"lastcoin/internal/lesson"
	"lastcoin/internal/room"
	"lastcoin/internal/session"
	"lastcoin/internal/typed"
	"lastcoin/internal/web/site"
	"lastcoin/views/console"
	"lastcoin/views/paper"
)

var (
	badHands    = i18n.M("Those hands could not be counted")
	errBadHands = site.NewProblem(http.StatusUnprocessableEntity, badHands,
		i18n.M("Nothing was changed. Go back, and type each as a whole number from 0 to {n}.", session.MaxStudents))
)

// actAsTeacher carries out the actions of a request from a console, a board's toolbar or a desk.
func actAsTeacher(c echo.Context, r *room.Room, perform func(action) error) error {
	explain := func(a action, err error) string { return whyRefused(r, a, err).In(c.Request().Context()) }
	return sender{id: session.Teachers, do: r.Do, perform: perform, explain: explain}.act(c)
}

// whyRefused returns what to tell a teacher whose action was
// refused, or the zero message if err is not a refusal.
func whyRefused(r *room.Room, a action, err error) i18n.Message {
	switch latest, _ := r.Console.Latest(); {
	case errors.Is(err, errBadHands):
		return badHands
	case errors.Is(err, session.ErrStale):
		return i18n.M("The lesson moved on just before that press. Look, and press again if you still need to.")
	case isRefusal(err) && a.form.Has("pool"):
		return i18n.M("There is no longer an earlier class to pool with.")
	case isRefusal(err):
		return console.WhyNot(latest, session.Action(a.form.Get("action")))
	}
	return paper.Refusal(err)
}

// present carries out the actions of a real session's teacher, whose board link then follows the session.
func (h *Handlers) present(c echo.Context, p site.Presenter) error {
	return actAsTeacher(c, p.Room, func(a action) error {
		if a.form.Has("pool") {
			return h.pool(c.Request().Context(), p, a)
		}
		err := teach(a)
		if err == nil && (a.form.Has("revision") || a.form.Has("hands")) {
			if session.Action(a.form.Get("action")).Presents() {
				h.BoardLinks.Pressed(p.Teacher.ID, p.Room.Info())
			}
		}
		return err
	})
}

// teach performs the teacher's actions that real sessions and previews have in common.
func teach(a action) error {
	switch form := a.form; {
	case form.Has("action"):
		return control(a)
	case form.Has("control"):
		return a.steer(func(s *session.Session, _ session.Moment) error {
			return s.ControlExample(session.ExampleAction(form.Get("control")))
		})
	case form.Has("take"):
		return takeInExample(a)
	case form.Has("hands"):
		return countHands(a)
	case form.Has("undo"):
		return undoGame(a)
	case form.Has("takes"):
		return enterGame(a)
	}
	return site.ErrBadForm
}

// steer is [action.run] for a command that is valid only at the revision named in the action's form.
func (a action) steer(command room.Command) error {
	revision, err := a.number("revision")
	if err != nil {
		return err
	}
	return a.run(func(s *session.Session, m session.Moment) error {
		return s.Steer(a.press.Page, revision, m, func() error { return command(s, m) })
	})
}

func control(a action) error {
	pressed := session.Action(a.form.Get("action"))
	return a.steer(func(s *session.Session, m session.Moment) error {
		// One button opens a vote and closes it, so its form says which the teacher saw.
		askedAgain := pressed == session.Ask && a.form.Has("vote") && a.form.Get("vote") != string(s.Info().VoteStage())
		if askedAgain || s.Info().Already(pressed) {
			return nil
		}
		return s.Control(pressed, m)
	})
}

func takeInExample(a action) error {
	move, err := lesson.ParseMove(a.form.Get("take"))
	if err != nil {
		return site.ErrBadForm
	}
	return a.steer(func(s *session.Session, _ session.Moment) error { return s.TakeInExample(move) })
}

// countHands enters a show of hands. An empty field counts as 0.
func countHands(a action) error {
	var counts [2]int
	for _, player := range lesson.Players {
		var ok bool
		if counts[player], ok = typed.Number(cmp.Or(typed.Keyword(a.form.Get(player.String())), "0"), 0, session.MaxStudents); !ok {
			return errBadHands
		}
	}
	err := a.run(func(s *session.Session, _ session.Moment) error { return s.CountHands(counts) })
	if errors.Is(err, session.ErrHands) {
		return errBadHands
	}
	return err
}

func enterGame(a action) error {
	return a.run(func(s *session.Session, m session.Moment) error {
		return s.EnterGame(namedAct(a.form.Get("act"), s.Info().Progress), a.form.Get("takes"), m)
	})
}

func undoGame(a action) error {
	id, err := a.number("undo")
	if err != nil {
		return err
	}
	return a.run(func(s *session.Session, _ session.Moment) error { return s.UndoGame(id) })
}

func (h *Handlers) pool(ctx context.Context, p site.Presenter, a action) error {
	set := func(pool *session.Pool) error {
		return a.run(func(s *session.Session, _ session.Moment) error {
			s.SetPool(pool)
			return nil
		})
	}
	switch a.form.Get("pool") {
	case "on":
		return h.Archive.Pool(ctx, p.Teacher.ID, history.Mine, p.Room.Info(), set)
	case "school":
		return h.Archive.Pool(ctx, p.Teacher.ID, history.All, p.Room.Info(), set)
	case "off":
		return set(nil)
	}
	return site.ErrBadForm
}
