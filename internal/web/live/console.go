package live

import (
	"context"
	"net/http"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"lastcoin/internal/lesson/lessons"
	"lastcoin/internal/room"
	"lastcoin/internal/web/live/stream"
	"lastcoin/internal/web/site"
	"lastcoin/views/console"
	"lastcoin/views/ui"
)

func (h *Handlers) showConsole(c echo.Context, p site.Presenter) error {
	return h.consolePage(c, p, http.StatusOK, "", "")
}

// consolePage renders the console. It also asks for the server's URL
// if that is not known, or if the one typed had a problem.
func (h *Handlers) consolePage(c echo.Context, p site.Presenter, status int, typed, problem string) error {
	latest, version := p.Room.Console.Latest()
	v := h.consoleFor(p)
	v.ConsoleView, v.Figures, v.Invitation = latest, lessons.FiguresOf(latest.Board.Plan), h.Inviter(c)(&latest.Board)
	h.consoleOffers(c, p)(&v)
	var ask templ.Component
	if problem != "" || c.QueryParam("address") != "" || v.Invitation.Site == "" && v.Board.Invites() {
		ask = console.AskAddress(p.Path(), typed, problem)
	}
	return h.Page(c, status, console.Page(p.Teacher, v, console.Live(v, version.String()), ask))
}

func (h *Handlers) consoleScreen(c echo.Context, p site.Presenter) stream.Screen {
	addOffers := h.consoleOffers(c, p)
	return h.teachersScreen(c, p.Room, h.consoleFor(p), func(v console.View, version string) templ.Component {
		v.Owned = p.Owns() // a handover changes it while the stream is open
		addOffers(&v)
		return console.Live(v, version)
	})
}

// consoleFor returns the parts of a console that do not change as the lesson runs.
func (h *Handlers) consoleFor(p site.Presenter) console.View {
	return console.View{
		Path: p.Path(), Results: p.Path() + "/results",
		FixedAddress: h.Configured() != "", Sequel: lessons.After(p.Room.Info().Plan), Owned: p.Owns(),
	}
}

// consoleOffers returns a function for one console. It adds to each view the offers that
// depend on who is looking: to take their board link, and to pool once there is a chart.
func (h *Handlers) consoleOffers(c echo.Context, p site.Presenter) func(*console.View) {
	ctx := context.WithoutCancel(c.Request().Context()) // a stream outlives its request
	canPool := h.Archive.PoolOffer(ctx, p.Teacher.ID, p.Room)
	return func(v *console.View) {
		v.NotSaving = site.WhyNotSaved(v.SaveFailure)
		link, _ := h.BoardLinks.Of(p.Teacher.ID) // on failure, this view goes without the offer
		v.LinkElsewhere, v.LinkShows, v.LinkUndecided = link.Token != "" && link.SessionID != v.ID, link.Title, link.Undecided
		if v.Board.MayPool() {
			v.Poolable, v.SchoolPoolable = canPool()
		}
	}
}

// teachersScreen returns a screen that follows a room's console view while the teacher may still
// present it. page has the fields that never change, and each new view is added to it.
func (h *Handlers) teachersScreen(c echo.Context, r *room.Room, page console.View, show func(console.View, string) templ.Component) stream.Screen {
	invite, stillPresenting, name := h.Inviter(c), h.whilePresenting(c, r), pageName(c)
	return stream.Screen{
		Feed:       &r.Console,
		MaxStreams: streamsPerConsole,
		Rest:       countsRest,
		KeepAlive:  stillPresenting,
		View: func() (templ.Component, error) {
			var version room.Version
			page.ConsoleView, version = r.Console.Latest()
			page.Figures, page.Invitation = lessons.FiguresOf(page.Board.Plan), invite(&page.Board)
			return ui.WithReceipt(show(page, version.String()), page.Receipts.Of(name)), stillPresenting()
		},
	}
}

// whilePresenting returns the keep-alive for a teacher's stream. It
// fails once they are signed out, or no longer teach the session.
func (h *Handlers) whilePresenting(c echo.Context, r *room.Room) func() error {
	signIn := h.OwnCookie(c, site.SignInCookie)
	return func() error {
		r.Touch()
		teacher, err := h.Accounts.Authenticate(context.Background(), signIn)
		if err != nil {
			return err
		}
		return h.MayPresent(context.Background(), teacher, r)
	}
}

func (h *Handlers) actOnConsole(c echo.Context, p site.Presenter) error {
	return h.respond(c, h.present(c, p), h.consoleScreen(c, p), p.Path())
}
