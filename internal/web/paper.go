package web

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
	"lastcoin/internal/web/live"
	"lastcoin/views/console"
	"lastcoin/views/paper"
	"lastcoin/views/ui"
)

// desk is where a room's games on paper are entered: a session's own page, or a part of the preview.
type desk struct {
	*Server
	room *room.Room
	path string     // of its forms and its live region
	page string     // the path of the page that holds it
	act  lesson.Act // whose slips the request is about
	// show answers with that page, with typed in the form.
	show func(status int, typed ui.Typed) error
}

func (s *Server) deskOf(c echo.Context, p presenter) desk {
	path := paper.Path(p.room.Info().ID)
	d := desk{Server: s, room: p.room, path: path, page: path, act: askedAct(c, p.room)}
	d.show = func(status int, typed ui.Typed) error {
		return s.page(c, status, paper.Page(p.teacher, p.room.Info(), d.whole(typed)))
	}
	return d
}

// askedAct returns the act that a request's form or URL names, or else the latest.
func askedAct(c echo.Context, r *room.Room) lesson.Act {
	if number, err := strconv.Atoi(c.FormValue("act")); err == nil {
		return lesson.Act(number - 1)
	}
	return r.Info().Reached.Act
}

func (s *Server) showPaper(c echo.Context, p presenter) error {
	return s.deskOf(c, p).show(http.StatusOK, ui.Typed{})
}

func (s *Server) paperScreen(c echo.Context, p presenter) live.Screen {
	return s.deskOf(c, p).screen(c)
}

func (s *Server) actOnPaper(c echo.Context, p presenter) error { return s.deskOf(c, p).post(c) }

func (s *Server) showSlips(c echo.Context, p presenter) error {
	view, _ := p.room.Board.Latest()
	return s.page(c, http.StatusOK, paper.Slips(p.teacher, view.Frame, p.path()))
}

// whole returns the desk's form and its live region.
func (d desk) whole(typed ui.Typed) templ.Component {
	latest, version := d.room.Console.Latest()
	v := paper.View{ConsoleView: latest, Path: d.path, Act: d.act}
	return paper.Desk(v, typed, paper.Live(v, version.String()))
}

func (d desk) screen(c echo.Context) live.Screen {
	return d.teachersScreen(c, d.room, console.View{}, func(v console.View, version string) templ.Component {
		return paper.Live(paper.View{ConsoleView: v.ConsoleView, Path: d.path, Act: v.Progress.Reached.Act}, version)
	})
}

func (d desk) post(c echo.Context) error {
	switch {
	case c.FormValue("undo") != "":
		return d.answer(c, d.undo(c), d.screen(c), d.pageURL())
	case c.FormValue("hands") != "":
		return d.answer(c, countHands(c, d.room), d.screen(c), d.pageURL())
	default:
		return d.enter(c)
	}
}

// pageURL keeps a page without script on an earlier act, for the next slip of the pile.
func (d desk) pageURL() string { return paper.ForAct(d.page, d.act, d.room.Info().Progress) }

func (d desk) undo(c echo.Context) error {
	var id int
	if err := numbers(c, map[string]*int{"undo": &id}); err != nil {
		return err
	}
	return d.room.Do(func(s *session.Session, _ session.Moment) error { return s.UndoGame(id) })
}

// enter counts a game, or says why not. A page without script gets back what was typed.
func (d desk) enter(c echo.Context) error {
	ctx, takes, key := c.Request().Context(), c.FormValue("takes"), formKey(c)
	err := d.room.Do(func(s *session.Session, m session.Moment) error { return s.EnterGame(d.act, takes, key, m) })
	switch why := paper.Refusal(err).In(ctx); {
	case why != "" && fromScript(c):
		return c.String(http.StatusUnprocessableEntity, why)
	case why != "":
		return d.show(http.StatusUnprocessableEntity, ui.Typed{Text: takes, Problem: why})
	case errors.Is(err, room.ErrNotSaved) && !fromScript(c):
		return d.show(errNotSaved.status, ui.Typed{Text: takes, Problem: i18n.T(ctx, "That game was not saved. Press Add again.")})
	case err != nil:
		return err
	case fromScript(c):
		return c.NoContent(http.StatusNoContent)
	default:
		return d.redirect(c, d.pageURL())
	}
}
