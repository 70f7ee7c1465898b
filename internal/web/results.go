package web

import (
	"fmt"
	"net/http"

	"github.com/labstack/echo/v4"

	"lastcoin/internal/account"
	"lastcoin/internal/history"
	"lastcoin/internal/lesson"
	"lastcoin/views/results"
)

const (
	maxCompared = 100
	maxPooled   = 20 // on the board
)

var errTooManyCompared = &problem{http.StatusUnprocessableEntity, "Too many sessions to compare",
	fmt.Sprintf("Up to %d can be compared at once. Go back, and tick some or narrow the search. The CSV files have no limit.", maxCompared)}

// showsAll reports whether the teacher has asked for what their class is yet to see.
func showsAll(c echo.Context) bool { return c.QueryParam("show") == "all" }

func resultsView(c echo.Context, groups []history.Group) results.View {
	return results.View{Groups: groups, Zone: zone(c), ShowAll: showsAll(c)}
}

func (s *Server) showResults(c echo.Context, teacher account.Teacher, record history.Record) error {
	return s.page(c, http.StatusOK, results.Session(teacher, resultsView(c, history.Groups(record))))
}

func (s *Server) showComparison(c echo.Context, teacher account.Teacher) error {
	ids, err := s.chosen(c, teacher)
	if err != nil {
		return err
	}
	if len(ids) > maxCompared {
		return errTooManyCompared
	}
	groups, err := s.groups(c.Request().Context(), ids)
	if err != nil {
		return err
	}
	if len(groups) == 0 {
		return s.redirect(c, "/sessions")
	}
	return s.page(c, http.StatusOK, results.Comparison(teacher, resultsView(c, groups)))
}

// poolable reports whether the console should offer to pool. It is only an
// offer, so a failure to find out does not fail the console.
func (s *Server) poolable(c echo.Context, o owner) bool {
	ids, _ := s.Store.Poolable(c.Request().Context(), o.room.Session().ID, 1)
	return len(ids) > 0
}

func (s *Server) setPool(c echo.Context, o owner) (err error) {
	switch c.FormValue("pool") {
	case "on":
		err = s.pool(c, o)
	case "off":
		err = o.room.Do(unpool)
	default:
		return errBadForm
	}
	return s.answer(c, err, s.consoleScreen(c, o), o.path())
}

func (s *Server) pool(c echo.Context, o owner) error {
	ctx := c.Request().Context()
	if !o.room.Session().Drawn() { // the rules could still change
		return lesson.ErrNotNow
	}
	ids, err := s.Store.Poolable(ctx, o.room.Session().ID, maxPooled)
	if err != nil {
		return err
	}
	groups, err := s.groups(ctx, ids)
	if err != nil {
		return err
	}
	if len(groups) == 0 {
		return lesson.ErrNotNow
	}
	return o.room.Do(func(l *lesson.Lesson, _ lesson.Moment) error {
		l.SetPool(groups[0].Pool())
		return nil
	})
}

func unpool(l *lesson.Lesson, _ lesson.Moment) error {
	l.SetPool(nil)
	return nil
}
