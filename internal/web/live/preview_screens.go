package live

import (
	"cmp"
	"errors"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"lastcoin/internal/i18n"
	"lastcoin/internal/session"
	"lastcoin/internal/sim"
	"lastcoin/internal/web/live/stream"
	"lastcoin/internal/web/site"
	"lastcoin/views/board"
	"lastcoin/views/chart"
	"lastcoin/views/console"
	"lastcoin/views/phone"
	"lastcoin/views/preview"
)

var previewPhone = phone.View{Path: preview.PhonePath, Preview: true}

// running returns the signed-in teacher's preview.
func (p previewer) running(c echo.Context) (*sim.Preview, error) {
	teacher, err := p.Teacher(c)
	if err != nil {
		return nil, err
	}
	return p.previews.Of(teacher.ID)
}

// within passes the teacher's preview to handle. If the preview
// has ended, a plain form is redirected to a new one.
func (p previewer) within(handle func(echo.Context, *sim.Preview) error) echo.HandlerFunc {
	return func(c echo.Context) error {
		running, err := p.running(c)
		switch {
		case errors.Is(err, session.ErrNoSession) && !site.FromScript(c):
			return p.Redirect(c, preview.Path)
		case err != nil:
			return err
		}
		return handle(c, running)
	}
}

// screenOf returns a function that opens one screen of the teacher's preview. If has is
// false of the preview, the screen is not found, which makes its page reload.
func (p previewer) screenOf(has func(*sim.Preview) bool, open func(echo.Context, *sim.Preview) stream.Screen) func(echo.Context) (stream.Screen, error) {
	return func(c echo.Context) (stream.Screen, error) {
		running, err := p.running(c)
		if err != nil {
			return stream.Screen{}, err
		}
		if !has(running) {
			return stream.Screen{}, site.ErrNotFound
		}
		return open(c, running), nil
	}
}

func hasConsole(*sim.Preview) bool       { return true }
func hasPhone(running *sim.Preview) bool { return running.Seat != nil }
func hasDesk(running *sim.Preview) bool  { return running.Seat == nil }

// console returns the console's screen. It includes the board, so that the page needs only two streams.
func (p previewer) console(c echo.Context, running *sim.Preview) stream.Screen {
	origin := p.Origin(c)
	// The QR code tells whoever scans it that nobody can join.
	// NewQR fails only for a text that is empty or huge.
	qr, _ := chart.NewQR(i18n.T(c.Request().Context(), "This is a preview, so nobody can join."))
	page := console.View{Path: preview.ConsolePath, Results: preview.Path + "/results", Preview: true}
	return p.teachersScreen(c, running.Room, page, func(v console.View, version string) templ.Component {
		v.Invitation = board.Invitation{Site: cmp.Or(v.Invitation.Site, origin), QR: qr}
		return preview.Console(v, version)
	})
}

func (p previewer) phone(c echo.Context, running *sim.Preview) stream.Screen {
	sc := seatScreen(c, running.Seat, previewPhone)
	sc.KeepAlive = p.whilePresenting(c, running.Room)
	return sc
}

func (p previewer) actOnConsole(c echo.Context, running *sim.Preview) error {
	outcome := actAsTeacher(c, running.Room, func(a action) error {
		switch {
		case a.form.Has("forward"):
			return a.steer(running.FastForward)
		case session.Action(a.form.Get("action")) == preview.Withheld:
			return session.ErrNotNow
		}
		return teach(a)
	})
	if err := p.followDevices(running); err != nil {
		return err
	}
	return p.respond(c, outcome, p.console(c, running), preview.Path)
}

func (p previewer) actOnPhone(c echo.Context, running *sim.Preview) error {
	if !hasPhone(running) {
		return site.ErrNotFound
	}
	return p.actForSeat(c, running.Room, running.Seat, previewPhone, preview.Path)
}
