package web

import (
	"errors"
	"net/http"
	"strconv"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"lastcoin/internal/account"
	"lastcoin/internal/i18n"
	"lastcoin/views/staff"
)

var errOwnReset = i18n.Refuse(i18n.Verbatim("That would sign you out. Change your own password under Account."))

func (s *Server) showAdmin(c echo.Context, admin account.Teacher) error {
	return s.adminPage(c, admin, http.StatusOK, staff.AdminView{})
}

// adminPage shows the outcome that v holds, with the teachers and the server as they now are.
func (s *Server) adminPage(c echo.Context, admin account.Teacher, status int, v staff.AdminView) (err error) {
	ctx := c.Request().Context()
	if v.Teachers, err = s.Accounts.Teachers(ctx); err != nil {
		return err
	}
	data, err := s.Store.Status(ctx)
	if err != nil {
		return err
	}
	v.Zone = zone(c)
	v.Server = staff.Server{Version: s.Version, Bytes: data.Bytes, LastBackup: data.LastBackup, RetentionDays: s.RetentionDays}
	v.Server.Faults = s.faults(ctx)
	for _, r := range s.Rooms.Live() {
		console, _ := r.Console.Latest()
		v.Server.Rooms++
		v.Server.Phones += console.Health.Connected
	}
	return s.page(c, status, staff.Admin(admin, v))
}

func (s *Server) inviteTeacher(c echo.Context, admin account.Teacher) error {
	email, asAdmin := c.FormValue("email"), c.FormValue("admin") != ""
	link, err := s.Accounts.Invite(c.Request().Context(), email, asAdmin)
	if errors.Is(err, account.ErrAlreadyInvited) {
		return s.linkStands(c, admin)
	}
	if why := refusal(err).String(); why != "" {
		return s.adminPage(c, admin, http.StatusUnprocessableEntity, staff.AdminView{Invite: staff.InviteForm{Email: email, Admin: asAdmin, Problem: why}})
	}
	if err != nil {
		return err
	}
	return s.showLink(c, admin, link)
}

// showLink answers the post itself, because a link's secret is not kept and so cannot be shown again.
func (s *Server) showLink(c echo.Context, admin account.Teacher, link account.Link) error {
	return s.adminPage(c, admin, http.StatusOK, staff.AdminView{Link: link, LinkAddress: s.shareable(c) + link.Path()})
}

// linkStands answers a request for a link that was made before, as when the page that showed it is reloaded much later.
func (s *Server) linkStands(c echo.Context, admin account.Teacher) error {
	return s.adminPage(c, admin, http.StatusOK, staff.AdminView{LinkStands: true})
}

// namedTeacher returns the teacher whose ID is in the address.
func (s *Server) namedTeacher(c echo.Context) (account.Teacher, error) {
	id, err := strconv.ParseInt(c.Param("id"), 10, 64)
	if err != nil {
		return account.Teacher{}, errNotFound
	}
	return s.Accounts.Teacher(c.Request().Context(), id)
}

// confirmLockOut returns the handler of a page that asks before a teacher is locked out.
func (s *Server) confirmLockOut(question func(admin, teacher account.Teacher) templ.Component) func(echo.Context, account.Teacher) error {
	return func(c echo.Context, admin account.Teacher) error {
		teacher, err := s.namedTeacher(c)
		if err != nil {
			return err
		}
		return s.page(c, http.StatusOK, question(admin, teacher))
	}
}

func (s *Server) confirmRemoval(c echo.Context, admin account.Teacher) error {
	teacher, err := s.namedTeacher(c)
	if err != nil {
		return err
	}
	sessions, err := s.Store.SessionsOwned(c.Request().Context(), teacher.ID)
	if err != nil {
		return err
	}
	return s.page(c, http.StatusOK, staff.ConfirmRemoval(admin, teacher, sessions))
}

func (s *Server) actOnTeacher(c echo.Context, admin account.Teacher) error {
	ctx, action := c.Request().Context(), c.FormValue("action")
	teacher, err := s.namedTeacher(c)
	if errors.Is(err, account.ErrNoTeacher) && action == "remove" { // by this form, sent before
		return s.redirect(c, "/admin")
	}
	if err != nil {
		return err
	}
	partners, err := s.Store.Partners(ctx, teacher.ID) // first, since a removal forgets them
	if err != nil {
		return err
	}
	var link account.Link
	switch action {
	case "reset":
		// Sent again next week, a form from before their latest link would lock them out of their new password.
		if seen := c.FormValue("links"); seen != "" && seen != strconv.Itoa(teacher.LinksMade) {
			return s.linkStands(c, admin)
		}
		// New link asks nothing, so it must not reset someone who has used their link since the page was drawn.
		if c.FormValue("waiting") != "" && !teacher.Invited && !teacher.Reset {
			return s.redirect(c, "/admin/teachers/"+c.Param("id")+"/reset")
		}
		link, err = s.resetTeacher(c, admin, teacher)
	case "promote", "demote":
		err = s.Accounts.SetAdmin(ctx, teacher.ID, action == "promote")
	case "enable":
		err = s.Accounts.Enable(ctx, teacher.ID)
	case "disable":
		err = s.Accounts.Disable(ctx, teacher.ID)
	case "remove":
		err = s.Accounts.Remove(ctx, teacher.ID)
	default:
		return errBadForm
	}
	if why := refusal(err).String(); why != "" {
		return s.adminPage(c, admin, http.StatusConflict, staff.AdminView{Problem: why})
	}
	if err != nil {
		return err
	}
	if action == "disable" || action == "remove" {
		s.Rooms.Suspend(teacher.ID)
		s.BoardLinks.Refresh(teacher.ID)
		if err := s.Archive.ClearStalePools(ctx); err != nil {
			return err
		}
	}
	for _, partner := range partners { // whose links may be on this teacher's sessions
		s.BoardLinks.Refresh(partner.ID)
	}
	s.Log.Info("teacher changed", "action", action, "teacher", teacher.ID, "by", admin.ID)
	if action == "reset" {
		return s.showLink(c, admin, link)
	}
	return s.redirect(c, "/admin")
}

func (s *Server) resetTeacher(c echo.Context, admin, teacher account.Teacher) (account.Link, error) {
	if teacher.ID == admin.ID {
		return account.Link{}, errOwnReset
	}
	return s.Accounts.Reset(c.Request().Context(), teacher.Email)
}
