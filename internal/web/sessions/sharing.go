package sessions

import (
	"net/http"
	"strconv"

	"github.com/labstack/echo/v4"

	"lastcoin/internal/account"
	"lastcoin/internal/archive/history"
	"lastcoin/internal/i18n"
	"lastcoin/internal/session"
	"lastcoin/internal/web/site"
	"lastcoin/views/sharing"
	"lastcoin/views/ui"
)

func (h *Handlers) showSharing(c echo.Context, owner account.Teacher, entry history.Entry) error {
	return h.sharingPage(c, owner, http.StatusOK, sharing.View{Entry: entry, Removed: c.QueryParams().Has("removed")})
}

func (h *Handlers) sharingPage(c echo.Context, owner account.Teacher, status int, v sharing.View) (err error) {
	ctx := c.Request().Context()
	if v.CoTeachers, err = h.Store.CoTeachers(ctx, v.ID); err != nil {
		return err
	}
	if v.Partners, err = h.Store.Partners(ctx, owner.ID); err != nil {
		return err
	}
	v.Zone, v.RetentionDays, v.From = site.Zone(c), h.RetentionDays, cameFrom(c).Query()
	return h.Page(c, status, sharing.Page(owner, v))
}

// share handles each of the sharing page's forms.
func (h *Handlers) share(c echo.Context, owner account.Teacher, entry history.Entry) error {
	switch form := c.Request().PostForm; {
	case form.Has("school"):
		return h.shareResults(c, entry.ID)
	case form.Has("owner"):
		return h.handOver(c, owner, entry)
	case form.Has("remove"):
		id, err := strconv.ParseInt(form.Get("remove"), 10, 64)
		if err != nil {
			return site.ErrBadForm
		}
		if err := h.Archive.RemoveCoTeacher(c.Request().Context(), entry.ID, id); err != nil {
			return err
		}
		query := cameFrom(c).Query()
		query.Set("removed", "")
		return h.Redirect(c, ui.WithQuery(sharing.Path(entry.ID), query))
	default:
		return h.addCoTeachers(c, owner, entry)
	}
}

func (h *Handlers) shareResults(c echo.Context, id int64) (err error) {
	switch c.FormValue("school") {
	case "on":
		err = h.Archive.Share(c.Request().Context(), id)
	case "off":
		err = h.Archive.Withdraw(c.Request().Context(), id)
	default:
		return site.ErrBadForm
	}
	if err != nil {
		return err
	}
	return h.Redirect(c, ui.WithQuery(sharing.Path(id), cameFrom(c).Query())+"#school")
}

func (h *Handlers) addCoTeachers(c echo.Context, owner account.Teacher, entry history.Entry) error {
	ctx, typed := c.Request().Context(), c.FormValue("colleague")
	teachers, err := h.Accounts.Teachers(ctx)
	if err != nil {
		return err
	}
	ids, err := account.ParseColleagues(typed, owner, teachers)
	if err != nil {
		field := ui.Typed{Text: typed, Problem: i18n.Explain(ctx, err)}
		return h.sharingPage(c, owner, http.StatusUnprocessableEntity, sharing.View{Entry: entry, Colleague: field})
	}
	if err := h.Archive.AddCoTeachers(ctx, entry.ID, ids); err != nil {
		return err
	}
	return h.Redirect(c, ui.WithQuery(sharing.Path(entry.ID), cameFrom(c).Query()))
}

// handOver ends at the dashboard, since the sharing page is then no longer this teacher's.
func (h *Handlers) handOver(c echo.Context, owner account.Teacher, entry history.Entry) error {
	ctx := c.Request().Context()
	heir, err := strconv.ParseInt(c.FormValue("owner"), 10, 64)
	if err != nil {
		return site.ErrBadForm
	}
	err = h.Archive.HandOver(ctx, entry.ID, owner.ID, heir)
	if why := site.Refusal(err); !why.IsZero() {
		return h.sharingPage(c, owner, http.StatusUnprocessableEntity, sharing.View{Entry: entry, Problem: why.In(ctx)})
	}
	if err != nil {
		return err
	}
	return h.backToDashboard(c, handedOverParam, "")
}

// unlessOwner hides a handler from the session's owner, who cannot leave their own session.
func unlessOwner(handle entryHandler) entryHandler {
	return func(c echo.Context, teacher account.Teacher, entry history.Entry) error {
		if entry.Role == session.Owner {
			return site.ErrNotFound
		}
		return handle(c, teacher, entry)
	}
}

func (h *Handlers) showLeave(c echo.Context, teacher account.Teacher, entry history.Entry) error {
	return h.Page(c, http.StatusOK, sharing.Leave(teacher, entry, site.Zone(c), cameFrom(c).Query()))
}

func (h *Handlers) leave(c echo.Context, teacher account.Teacher, entry history.Entry) error {
	if err := h.Archive.RemoveCoTeacher(c.Request().Context(), entry.ID, teacher.ID); err != nil {
		return err
	}
	return h.backToDashboard(c, leftParam, "")
}
