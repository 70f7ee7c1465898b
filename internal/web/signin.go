package web

import (
	"errors"
	"net/http"
	"regexp"
	"time"

	"github.com/labstack/echo/v4"

	"lastcoin/internal/account"
	"lastcoin/views/pages"
)

// ownPath matches a path on this site, which "//host" and "/\host" are not.
var ownPath = regexp.MustCompile(`^/[a-z][[:graph:]]*$`)

func (s *Server) showSignIn(c echo.Context) error {
	if _, err := s.teacher(c); err == nil {
		return s.goOn(c)
	}
	return s.page(c, http.StatusOK, pages.SignIn(pages.SignInForm{Next: c.QueryParam("next")}))
}

func (s *Server) signIn(c echo.Context) error {
	form := pages.SignInForm{Email: c.FormValue("email"), Next: c.FormValue("next")}
	in, err := s.Accounts.SignIn(c.Request().Context(), form.Email, c.FormValue("password"), cookie(c, browserCookie))
	if refusal, refused := errors.AsType[account.Refusal](err); refused {
		form.Problem = refusal.Error()
		return s.page(c, http.StatusUnauthorized, pages.SignIn(form))
	}
	if err != nil {
		return err
	}
	s.admit(c, in)
	return s.goOn(c)
}

func (s *Server) admit(c echo.Context, in account.SignIn) {
	s.setCookie(c, signInCookie, in.Token.Secret, in.Token.Expires)
	s.setCookie(c, browserCookie, in.Browser.Secret, in.Browser.Expires)
}

// goOn leads to the page that the teacher first asked for, or to the dashboard.
func (s *Server) goOn(c echo.Context) error {
	if next := c.FormValue("next"); ownPath.MatchString(next) {
		return s.redirect(c, next)
	}
	return s.redirect(c, "/sessions")
}

func (s *Server) signOut(c echo.Context) error {
	if err := s.Accounts.SignOut(c.Request().Context(), cookie(c, signInCookie)); err != nil {
		return err
	}
	s.setCookie(c, signInCookie, "", time.Time{})
	return s.redirect(c, "/login")
}

func (s *Server) showWelcome(c echo.Context) error { return s.welcome(c, http.StatusOK, "") }

func (s *Server) welcome(c echo.Context, status int, problem string) error {
	link, err := s.Accounts.Link(c.Request().Context(), c.Param("token"))
	if err != nil {
		return err
	}
	return s.page(c, status, pages.Welcome(link, c.FormValue("email"), problem))
}

func (s *Server) spendLink(c echo.Context) error {
	in, err := s.Accounts.SpendLink(c.Request().Context(),
		c.Param("token"), c.FormValue("email"), c.FormValue("password"), cookie(c, browserCookie))
	if refusal, refused := errors.AsType[account.Refusal](err); refused {
		return s.welcome(c, http.StatusUnprocessableEntity, refusal.Error())
	}
	if err != nil {
		return err
	}
	s.admit(c, in)
	return s.goOn(c)
}
