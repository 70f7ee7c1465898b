package live

import (
	"errors"
	"net/url"
	"strconv"

	"github.com/labstack/echo/v4"

	"lastcoin/internal/lesson"
	"lastcoin/internal/room"
	"lastcoin/internal/session"
	"lastcoin/internal/web/live/stream"
	"lastcoin/internal/web/site"
)

// Every control on a live screen is a form. With script, static/js/outbox.js adds three fields to it:
//
//	page     the page's random name
//	number   the action's number on that page
//	earlier  each earlier action whose outcome the page has not heard, as an encoded form
//
// A form sent without script is a page of one action, named by its one-time key.

const (
	longestPageName = 32
	mostWaiting     = 200 // actions in one request
)

// action is one press of a control.
type action struct {
	form  url.Values
	press session.Press
	do    func(room.Command) error
}

// run carries out the action's command, unless the action has already been applied or refused.
func (a action) run(command room.Command) error {
	return a.do(func(s *session.Session, m session.Moment) error {
		return s.Once(a.press, func() error { return command(s, m) })
	})
}

// number returns a whole number from one of the form's hidden fields or buttons.
func (a action) number(name string) (int, error) {
	n, err := strconv.Atoi(a.form.Get(name))
	if err != nil {
		return 0, site.ErrBadForm
	}
	return n, nil
}

// sender is whoever is pressing a screen's controls: the students on one device, or a teacher.
type sender struct {
	id session.StudentID
	do func(room.Command) error
	// perform reads an action's form, and runs the command that it asks for.
	perform func(action) error
	// explain says why an action was refused. It returns "" for an error that is not a refusal.
	explain func(action, error) string
}

// pageName returns the name of the page whose script made a request, or "".
func pageName(c echo.Context) string { return c.Request().FormValue("page") }

// readActions returns a request's actions, oldest first.
func (s sender) readActions(c echo.Context) ([]action, error) {
	form, page := c.Request().Form, pageName(c)
	if page == "" {
		return []action{{form, session.Press{Sender: s.id, Page: site.FormKey(c), Number: 1}, s.do}}, nil
	}
	earlier := form["earlier"]
	latest, err := strconv.Atoi(form.Get("number"))
	if err != nil || latest <= len(earlier) || len(earlier) >= mostWaiting || len(page) > longestPageName {
		return nil, site.ErrBadForm
	}
	actions, oldest := make([]action, len(earlier)+1), latest-len(earlier)
	for i := range actions {
		actions[i] = action{form, session.Press{Sender: s.id, Page: page, Number: oldest + i, Oldest: oldest}, s.do}
		if i < len(earlier) {
			if actions[i].form, err = url.ParseQuery(earlier[i]); err != nil {
				return nil, site.ErrBadForm
			}
		}
	}
	return actions, nil
}

// act carries out a request's actions in order. If a script's action is refused, the reason is
// recorded in its page's receipt. If a plain form's action is refused, the error is returned.
func (s sender) act(c echo.Context) error {
	actions, err := s.readActions(c)
	if err != nil {
		return err
	}
	for _, a := range actions {
		err := s.perform(a)
		if err == nil {
			continue
		}
		why := s.explain(a, err)
		if why == "" || pageName(c) == "" {
			return err
		}
		err = s.do(func(sess *session.Session, _ session.Moment) error {
			sess.Refuse(a.press, why)
			return nil
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// isRefusal reports whether err is the lesson turning an action down,
// which the current view will explain, and not a failure.
func isRefusal(err error) bool {
	return errors.Is(err, session.ErrStale) || errors.Is(err, session.ErrNotNow) || errors.Is(err, lesson.ErrIllegalMove)
}

// respond ends a request's actions by showing the lesson as it is now: to a
// script as the screen's view, and to a plain form as the page at path.
func (h *Handlers) respond(c echo.Context, outcome error, sc stream.Screen, path string) error {
	switch {
	case outcome != nil && !isRefusal(outcome):
		return outcome
	case site.FromScript(c):
		return h.sendView(c, sc)
	default:
		return h.Redirect(c, path)
	}
}
