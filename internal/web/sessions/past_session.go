package sessions

import (
	"errors"
	"net/http"
	"strconv"

	"github.com/labstack/echo/v4"

	"lastcoin/internal/account"
	"lastcoin/internal/archive/history"
	"lastcoin/internal/i18n"
	"lastcoin/internal/session"
	"lastcoin/internal/web/site"
	"lastcoin/views/dashboard"
	"lastcoin/views/results"
	"lastcoin/views/ui"
)

// The parameters that tell the dashboard what was just done.
const (
	renamedParam    = "renamed" // holds the session's ID
	deletedParam    = "deleted"
	leftParam       = "left"
	handedOverParam = "handed-over"
	goneParam       = "gone"
)

// runAgain starts a new session with an earlier one's settings. It keeps the
// title, by which the class is found, unless that was only the date.
func (h *Handlers) runAgain(c echo.Context, teacher account.Teacher, record history.Record) error {
	title := record.Title
	if results.When(record.Info, site.Zone(c)).IsZero() {
		title = ""
	}
	return h.Settings.Start(c, teacher, title, record.Settings)
}

func (h *Handlers) showRename(c echo.Context, teacher account.Teacher, record history.Record) error {
	return h.Page(c, http.StatusOK, dashboard.Rename(teacher, record.ID, ui.Typed{Text: record.Title}, cameFrom(c)))
}

func (h *Handlers) rename(c echo.Context, p site.Presenter) error {
	title, typed := site.ReadTyped(c.Request().Context(), c.FormValue("title"), session.ParseTitle)
	if title == "" && typed.Problem == "" {
		typed.Problem = i18n.T(c.Request().Context(), "Type a title.")
	}
	if typed.Problem != "" {
		return h.Page(c, http.StatusUnprocessableEntity, dashboard.Rename(p.Teacher, p.Room.Info().ID, typed, cameFrom(c)))
	}
	err := p.Room.Do(func(sess *session.Session, m session.Moment) error {
		sess.Rename(title)
		sess.NoteEdit(m)
		return nil
	})
	if err != nil {
		return err
	}
	return h.backToDashboard(c, renamedParam, c.Param("id"))
}

func (h *Handlers) showDelete(c echo.Context, teacher account.Teacher, entry history.Entry) error {
	return h.Page(c, http.StatusOK, dashboard.Delete(teacher, entry, site.Zone(c), cameFrom(c)))
}

func (h *Handlers) deleteSession(c echo.Context, _ account.Teacher, entry history.Entry) error {
	if err := h.Archive.Erase(c.Request().Context(), entry.ID); err != nil {
		return err
	}
	return h.backToDashboard(c, deletedParam, "")
}

// orGone wraps the handler of a form that takes a session off a teacher's list. If the form is
// sent again later, or from another tab, the session is already gone, so the teacher gets a
// notice instead of an error. The notice is the same for a session that they never had.
func (h *Handlers) orGone(handle echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		err := handle(c)
		if errors.Is(err, session.ErrNoSession) && site.FormKey(c) != "" {
			return h.backToDashboard(c, goneParam, "")
		}
		return err
	}
}

// cameFrom returns where the teacher was on the dashboard, as far as the URL says.
func cameFrom(c echo.Context) dashboard.Listing {
	_, listing, _ := readListing(c) // a tick that cannot be read is no reason to stop
	return listing
}

func (h *Handlers) backToDashboard(c echo.Context, done, value string) error {
	return h.Redirect(c, cameFrom(c).PathAfter(done, value))
}

// justDone returns the notice for what [Handlers.backToDashboard] says was done, if anything.
func (h *Handlers) justDone(c echo.Context, teacher account.Teacher) i18n.Message {
	if c.QueryParams().Has(deletedParam) {
		return i18n.M("The session has been deleted.")
	}
	if c.QueryParams().Has(leftParam) {
		return i18n.M("You have left the session.")
	}
	if c.QueryParams().Has(handedOverParam) {
		return i18n.M("The session has been handed over. You are now one of its co-teachers.")
	}
	if c.QueryParams().Has(goneParam) {
		return i18n.M("That session is already off your list.")
	}
	if id, err := strconv.ParseInt(c.QueryParam(renamedParam), 10, 64); err == nil {
		if entry, err := h.Store.Entry(c.Request().Context(), teacher.ID, id); err == nil {
			return i18n.M("Renamed to “{title}”.", entry.Title)
		}
	}
	return i18n.Message{}
}
