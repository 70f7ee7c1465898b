package web

import (
	"errors"
	"net/http"

	"github.com/labstack/echo/v4"

	"lastcoin/internal/account"
	"lastcoin/views/staff"
)

func (s *Server) showAccount(c echo.Context, teacher account.Teacher) error {
	return s.accountPage(c, teacher, http.StatusOK, staff.AccountView{Changed: c.QueryParams().Has("changed")})
}

func (s *Server) accountPage(c echo.Context, teacher account.Teacher, status int, v staff.AccountView) error {
	v.SignOn = s.SignOn != nil
	return s.page(c, status, staff.Account(teacher, v))
}

func (s *Server) changePassword(c echo.Context, teacher account.Teacher) error {
	in, err := s.Accounts.ChangePassword(c.Request().Context(),
		teacher, c.FormValue("current"), c.FormValue("password"), s.ownCookie(c, browserCookie))
	switch why := refusal(err); {
	case errors.Is(err, account.ErrNotYourPassword), errors.Is(err, account.ErrTooManyGuesses):
		return s.accountPage(c, teacher, http.StatusUnprocessableEntity, staff.AccountView{CurrentProblem: why.In(c.Request().Context())})
	case !why.IsZero():
		return s.accountPage(c, teacher, http.StatusUnprocessableEntity, staff.AccountView{NewProblem: why.In(c.Request().Context())})
	case err != nil:
		return err
	}
	s.admit(c, in)
	return s.redirect(c, "/account?changed")
}

// signOutEverywhere leaves the teacher's streams to end themselves: each checks its sign-in before it sends anything.
func (s *Server) signOutEverywhere(c echo.Context, teacher account.Teacher) error {
	if err := s.Accounts.SignOutEverywhere(c.Request().Context(), teacher.ID); err != nil {
		return err
	}
	return s.signOut(c)
}

func (s *Server) connectIdentity(c echo.Context, teacher account.Teacher) error {
	if s.SignOn == nil {
		return errNotFound
	}
	link, err := s.Accounts.ConnectLink(c.Request().Context(), teacher, c.FormValue("confirm"), s.ownCookie(c, browserCookie))
	if why := refusal(err); !why.IsZero() {
		return s.accountPage(c, teacher, http.StatusUnprocessableEntity, staff.AccountView{ConnectProblem: why.In(c.Request().Context())})
	}
	if err != nil {
		return err
	}
	return s.sendToProvider(c, link.Secret, "/account")
}

func (s *Server) disconnectIdentity(c echo.Context, teacher account.Teacher) error {
	err := s.Accounts.Disconnect(c.Request().Context(), teacher, c.FormValue("confirm"), s.ownCookie(c, browserCookie))
	if why := refusal(err); !why.IsZero() {
		return s.accountPage(c, teacher, http.StatusUnprocessableEntity, staff.AccountView{ConnectProblem: why.In(c.Request().Context())})
	}
	if err != nil {
		return err
	}
	return s.redirect(c, "/account")
}
