package web

import (
	"net/http"
	"strconv"

	"github.com/labstack/echo/v4"

	"lastcoin/internal/account"
	"lastcoin/internal/history"
	"lastcoin/internal/i18n"
	"lastcoin/internal/session"
	"lastcoin/views/sharing"
	"lastcoin/views/ui"
)

func (s *Server) showSharing(c echo.Context, owner account.Teacher, entry history.Entry) error {
	return s.sharingPage(c, owner, http.StatusOK, sharing.View{Entry: entry, Removed: c.QueryParams().Has("removed")})
}

func (s *Server) sharingPage(c echo.Context, owner account.Teacher, status int, v sharing.View) (err error) {
	ctx := c.Request().Context()
	if v.CoTeachers, err = s.Store.CoTeachers(ctx, v.ID); err != nil {
		return err
	}
	if v.Partners, err = s.Store.Partners(ctx, owner.ID); err != nil {
		return err
	}
	v.Zone, v.RetentionDays = zone(c), s.RetentionDays
	return s.page(c, status, sharing.Page(owner, v))
}

// share answers each of the sharing page's forms.
func (s *Server) share(c echo.Context, owner account.Teacher, entry history.Entry) error {
	switch form := c.Request().PostForm; {
	case form.Has("school"):
		return s.shareResults(c, entry.ID)
	case form.Has("remove"):
		id, err := strconv.ParseInt(form.Get("remove"), 10, 64)
		if err != nil {
			return errBadForm
		}
		if err := s.removeCoTeacher(c, entry.ID, id); err != nil {
			return err
		}
		return s.redirect(c, sharing.Path(entry.ID)+"?removed")
	default:
		return s.addCoTeachers(c, owner, entry)
	}
}

func (s *Server) shareResults(c echo.Context, id int64) (err error) {
	switch c.FormValue("school") {
	case "on":
		err = s.Store.ShareResults(c.Request().Context(), id)
	case "off":
		err = s.Archive.Withdraw(c.Request().Context(), id)
	default:
		return errBadForm
	}
	if err != nil {
		return err
	}
	return s.redirect(c, sharing.Path(id)+"#school")
}

func (s *Server) addCoTeachers(c echo.Context, owner account.Teacher, entry history.Entry) error {
	ctx, typed := c.Request().Context(), c.FormValue("colleague")
	teachers, err := s.Accounts.Teachers(ctx)
	if err != nil {
		return err
	}
	ids, err := account.ParseColleagues(typed, owner, teachers)
	if err != nil {
		field := ui.Typed{Text: typed, Problem: i18n.Explain(ctx, err)}
		return s.sharingPage(c, owner, http.StatusUnprocessableEntity, sharing.View{Entry: entry, Colleague: field})
	}
	if err := s.Archive.AddCoTeachers(ctx, entry.ID, ids); err != nil {
		return err
	}
	return s.redirect(c, sharing.Path(entry.ID))
}

// removeCoTeacher also ends their streams, and takes the session off their board link.
func (s *Server) removeCoTeacher(c echo.Context, id, teacherID int64) error {
	defer s.BoardLinks.Refresh(teacherID)
	return s.Archive.RemoveCoTeacher(c.Request().Context(), id, teacherID)
}

// unlessOwner is for leaving a session, which its owner cannot do.
func unlessOwner(handle entryHandler) entryHandler {
	return func(c echo.Context, teacher account.Teacher, entry history.Entry) error {
		if entry.Role == session.Owner {
			return errNotFound
		}
		return handle(c, teacher, entry)
	}
}

func (s *Server) showLeave(c echo.Context, teacher account.Teacher, entry history.Entry) error {
	return s.page(c, http.StatusOK, sharing.Leave(teacher, entry, zone(c), cameFrom(c).Query()))
}

func (s *Server) leave(c echo.Context, teacher account.Teacher, entry history.Entry) error {
	if err := s.removeCoTeacher(c, entry.ID, teacher.ID); err != nil {
		return err
	}
	return s.backToDashboard(c, leftParam, "")
}
