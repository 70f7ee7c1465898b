package live

import (
	"errors"
	"net/http"
	"strconv"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"lastcoin/internal/i18n"
	"lastcoin/internal/lesson"
	"lastcoin/internal/room"
	"lastcoin/internal/session"
	"lastcoin/internal/web/live/stream"
	"lastcoin/internal/web/site"
	"lastcoin/views/console"
	"lastcoin/views/paper"
	"lastcoin/views/ui"
)

// desk is where a room's games on paper are entered: a session's own page, or a part of the preview.
type desk struct {
	*Handlers
	room *room.Room
	path string     // of its forms and its live region
	page string     // the path of the page that holds it
	act  lesson.Act // whose slips the request is about
	// show responds with that page, with typed in the form's field.
	show func(status int, typed ui.Typed) error
}

func (h *Handlers) deskOf(c echo.Context, p site.Presenter) desk {
	path := paper.Path(p.Room.Info().ID)
	d := desk{Handlers: h, room: p.Room, path: path, page: path, act: askedAct(c, p.Room)}
	d.show = func(status int, typed ui.Typed) error {
		return h.Page(c, status, paper.Page(p.Teacher, p.Room.Info(), d.whole(typed)))
	}
	return d
}

// askedAct returns the act that a request's form or URL names, or else the latest.
func askedAct(c echo.Context, r *room.Room) lesson.Act {
	return namedAct(c.FormValue("act"), r.Info().Progress)
}

// namedAct returns the act with the given number, counting from 1,
// or the latest act if the number is missing or invalid.
func namedAct(number string, p session.Progress) lesson.Act {
	if n, err := strconv.Atoi(number); err == nil {
		return lesson.Act(n - 1)
	}
	return p.Reached.Act
}

func (h *Handlers) showPaper(c echo.Context, p site.Presenter) error {
	return h.deskOf(c, p).show(http.StatusOK, ui.Typed{})
}

func (h *Handlers) paperScreen(c echo.Context, p site.Presenter) stream.Screen {
	return h.deskOf(c, p).screen(c)
}

func (h *Handlers) actOnPaper(c echo.Context, p site.Presenter) error { return h.deskOf(c, p).post(c) }

func (h *Handlers) showSlips(c echo.Context, p site.Presenter) error {
	view, _ := p.Room.Board.Latest()
	return h.Page(c, http.StatusOK, paper.Slips(p.Teacher, view.Frame, p.Path()))
}

// whole returns the desk's form and its live region.
func (d desk) whole(typed ui.Typed) templ.Component {
	latest, version := d.room.Console.Latest()
	v := paper.View{ConsoleView: latest, Path: d.path, Act: d.act}
	return paper.Desk(v, typed, paper.Live(v, version.String()))
}

func (d desk) screen(c echo.Context) stream.Screen {
	return d.teachersScreen(c, d.room, console.View{}, func(v console.View, version string) templ.Component {
		return paper.Live(paper.View{ConsoleView: v.ConsoleView, Path: d.path, Act: v.Progress.Reached.Act}, version)
	})
}

// post carries out the desk's actions. If a game is refused or not
// saved, a page without script gets the form back as it was typed.
func (d desk) post(c echo.Context) error {
	ctx, err := c.Request().Context(), actAsTeacher(c, d.room, teach)
	if takes := c.FormValue("takes"); c.Request().Form.Has("takes") && !site.FromScript(c) {
		switch why := paper.Refusal(err); {
		case !why.IsZero():
			return d.show(http.StatusUnprocessableEntity, ui.Typed{Text: takes, Problem: why.In(ctx)})
		case errors.Is(err, room.ErrNotSaved):
			return d.show(site.ErrNotSaved.Status, ui.Typed{Text: takes, Problem: i18n.T(ctx, "That game was not saved. Press Add again.")})
		}
	}
	// A page without script stays on the act that it was on, ready for the next slip.
	return d.respond(c, err, d.screen(c), paper.ForAct(d.page, d.act, d.room.Info().Progress))
}
