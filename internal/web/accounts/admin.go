package accounts

import (
	"context"
	"errors"
	"net/http"
	"strconv"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"lastcoin/internal/account"
	"lastcoin/internal/i18n"
	"lastcoin/internal/web/site"
	"lastcoin/views/staff"
)

var errOwnReset = i18n.Refuse(i18n.Verbatim("That would sign you out. Change your own password under Account."))

func (h *Handlers) showAdmin(c echo.Context, admin account.Teacher) error {
	return h.adminPage(c, admin, http.StatusOK, staff.AdminView{})
}

// adminPage shows the outcome that v holds, with the teachers and the server as they now are.
func (h *Handlers) adminPage(c echo.Context, admin account.Teacher, status int, v staff.AdminView) (err error) {
	ctx := c.Request().Context()
	if v.Teachers, err = h.Accounts.Teachers(ctx); err != nil {
		return err
	}
	if v.LinkHolders, err = h.Accounts.LinkHolders(ctx); err != nil {
		return err
	}
	data, err := h.Store.Status(ctx)
	if err != nil {
		return err
	}
	v.Zone = site.Zone(c)
	v.Server = staff.Server{Version: h.Version, Bytes: data.Bytes, LastBackup: data.LastBackup, RetentionDays: h.RetentionDays}
	v.Server.Faults = h.Faults(ctx)
	if h.Certificate != nil {
		v.Server.Faults = append(v.Server.Faults, h.Certificate.Warnings()...)
	}
	for _, r := range h.Rooms.Live() {
		console, _ := r.Console.Latest()
		v.Server.Rooms++
		v.Server.Phones += console.Health.Connected
	}
	return h.Page(c, status, staff.Admin(admin, v))
}

func (h *Handlers) inviteTeachers(c echo.Context, admin account.Teacher) error {
	list, asAdmin := c.FormValue("email"), c.FormValue("admin") != ""
	done, err := h.Accounts.InviteAll(c.Request().Context(), list, asAdmin)
	if why := site.Refusal(err).String(); why != "" {
		return h.adminPage(c, admin, http.StatusUnprocessableEntity, staff.AdminView{Invite: staff.InviteForm{Email: list, Admin: asAdmin, Problem: why}})
	}
	if err != nil {
		return err
	}
	return h.showLinks(c, admin, done)
}

// showLinks responds with the page instead of a redirect, because a
// link's secret is not stored and so cannot be shown again.
func (h *Handlers) showLinks(c echo.Context, admin account.Teacher, done account.Invitations) error {
	origin := h.Shareable(c)
	return h.adminPage(c, admin, http.StatusOK, staff.AdminView{Invitations: done, Origin: origin, OriginRefused: !h.takesSecretsAt(origin)})
}

// namedTeacher returns the teacher whose ID is in the URL.
func (h *Handlers) namedTeacher(c echo.Context) (account.Teacher, error) {
	id, err := strconv.ParseInt(c.Param("id"), 10, 64)
	if err != nil {
		return account.Teacher{}, site.ErrNotFound
	}
	return h.Accounts.Teacher(c.Request().Context(), id)
}

// confirmLockOut returns the handler of a page that asks before a teacher is locked out.
func (h *Handlers) confirmLockOut(question func(admin, teacher account.Teacher) templ.Component) func(echo.Context, account.Teacher) error {
	return func(c echo.Context, admin account.Teacher) error {
		teacher, err := h.namedTeacher(c)
		if err != nil {
			return err
		}
		return h.Page(c, http.StatusOK, question(admin, teacher))
	}
}

func (h *Handlers) confirmRemoval(c echo.Context, admin account.Teacher) error {
	teacher, err := h.namedTeacher(c)
	if err != nil {
		return err
	}
	sessions, err := h.Store.SessionsOwned(c.Request().Context(), teacher.ID)
	if err != nil {
		return err
	}
	heirs, err := h.Store.Heirs(c.Request().Context(), teacher.ID)
	if err != nil {
		return err
	}
	return h.Page(c, http.StatusOK, staff.ConfirmRemoval(admin, teacher, sessions, len(heirs)))
}

func (h *Handlers) actOnTeacher(c echo.Context, admin account.Teacher) error {
	ctx, action := c.Request().Context(), c.FormValue("action")
	teacher, err := h.namedTeacher(c)
	if errors.Is(err, account.ErrNoTeacher) && action == "remove" { // an earlier post of this form removed them
		return h.Redirect(c, "/admin")
	}
	if err != nil {
		return err
	}
	var link account.Link
	switch action {
	case "reset":
		// The form says how many links the teacher had when it was drawn. An old form, sent
		// again, must not lock them out of the password that they have set since.
		if seen := c.FormValue("links"); seen != "" && seen != strconv.Itoa(teacher.LinksMade) {
			return h.showLinks(c, admin, account.Invitations{Waiting: []string{teacher.Email}})
		}
		// The "New link" button asks for no confirmation, so it must not reset
		// someone who has used their link since the page was drawn.
		if c.FormValue("waiting") != "" && !teacher.Invited && !teacher.Reset {
			return h.Redirect(c, "/admin/teachers/"+c.Param("id")+"/reset")
		}
		link, err = h.resetTeacher(c, admin, teacher)
	case "promote", "demote":
		err = h.Accounts.SetAdmin(ctx, teacher.ID, action == "promote")
	case "enable":
		err = h.Accounts.Enable(ctx, teacher.ID)
	case "disable":
		err = h.Accounts.Disable(ctx, teacher.ID)
	case "remove":
		err = h.removeTeacher(ctx, teacher.ID, c.FormValue("sessions") == "pass")
	default:
		return site.ErrBadForm
	}
	if why := site.Refusal(err).String(); why != "" {
		return h.adminPage(c, admin, http.StatusConflict, staff.AdminView{Problem: why})
	}
	if err != nil {
		return err
	}
	if action == "disable" || action == "remove" {
		h.Rooms.Suspend(teacher.ID)
		if err := h.Archive.ClearStalePools(ctx); err != nil {
			return err
		}
	}
	h.Log.Info("teacher changed", "action", action, "teacher", teacher.ID, "by", admin.ID)
	if action == "reset" {
		return h.showLinks(c, admin, account.Invitations{Links: []account.Link{link}})
	}
	return h.Redirect(c, "/admin")
}

func (h *Handlers) resetTeacher(c echo.Context, admin, teacher account.Teacher) (account.Link, error) {
	if teacher.ID == admin.ID {
		return account.Link{}, errOwnReset
	}
	return h.Accounts.Reset(c.Request().Context(), teacher.Email)
}

func (h *Handlers) removeTeacher(ctx context.Context, id int64, passOn bool) error {
	if passOn {
		// This fails for the last administrator, so it comes before any session is moved.
		if err := h.Accounts.SetAdmin(ctx, id, false); err != nil {
			return err
		}
		if err := h.Archive.HandOverAll(ctx, id); err != nil {
			return err
		}
	}
	return h.Accounts.Remove(ctx, id)
}
