package sessions

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"lastcoin/internal/account"
	"lastcoin/internal/archive/history"
	"lastcoin/internal/i18n"
	"lastcoin/internal/lesson"
	"lastcoin/internal/lesson/lessons"
	"lastcoin/internal/session"
	"lastcoin/internal/web/site"
	"lastcoin/views/results"
)

const maxCompared = 100

var errTooManyCompared = site.NewProblem(http.StatusUnprocessableEntity, i18n.M("Too many sessions to compare"),
	i18n.M("Up to {n} can be compared at once. Go back, and tick some or narrow the search. The CSV files have no limit.", maxCompared))

// showsAll reports whether the teacher has asked for what their class is yet to see.
func showsAll(c echo.Context) bool { return c.QueryParam("show") == "all" }

// ResultsView returns the view of some groups' results, in the viewer's time zone.
// It shows what a class has yet to see only if the URL asks for that.
func ResultsView(c echo.Context, groups []history.Group) results.View {
	return results.View{Groups: groups, Figures: lessons.FiguresOf, Zone: site.Zone(c), ShowAll: showsAll(c)}
}

func (h *Handlers) showResults(c echo.Context, teacher account.Teacher, record history.Record) error {
	entry, err := h.Store.Entry(c.Request().Context(), teacher.ID, record.ID)
	if err != nil {
		return err
	}
	if record, err = h.Archive.WithHomework(c.Request().Context(), record); err != nil {
		return err
	}
	v := ResultsView(c, history.Groups(record))
	if entry.Role >= session.CoTeacher && record.Reached.Kind == lesson.End {
		v.Sequel = lessons.After(record.Plan)
	}
	return h.Page(c, http.StatusOK, results.Session(teacher, entry, v))
}

func (h *Handlers) showComparison(c echo.Context, teacher account.Teacher) error {
	ids, err := h.chosen(c, teacher)
	if err != nil {
		return err
	}
	if len(ids) > maxCompared {
		return errTooManyCompared
	}
	groups, err := h.Archive.Groups(c.Request().Context(), ids)
	if err != nil {
		return err
	}
	from := cameFrom(c)
	if len(groups) == 0 {
		return h.Redirect(c, from.Path()) // which says why
	}
	entries, err := h.Store.Entries(c.Request().Context(), teacher.ID, ids...)
	if err != nil {
		return err
	}
	v := ResultsView(c, groups)
	v.Gone = max(len(from.Ticked)-len(ids), 0)
	for _, entry := range entries {
		if entry.Role == session.Reader {
			v.Elsewhere = append(v.Elsewhere, entry.ID)
		}
	}
	return h.Page(c, http.StatusOK, results.Comparison(teacher, v))
}
