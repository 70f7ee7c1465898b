package web

import (
	"net/http"
	"regexp"
	"time"

	"github.com/labstack/echo/v4"

	"lastcoin/internal/account"
	"lastcoin/internal/i18n"
	"lastcoin/views/pages"
)

// ownPath matches a path on this site, which "//host" and "/\host" are not.
var ownPath = regexp.MustCompile(`^/[a-z][[:graph:]]*$`)

func (s *Server) showSignIn(c echo.Context) error {
	if _, err := s.teacher(c); err == nil {
		return s.goOn(c, c.FormValue("next"))
	}
	return s.signInPage(c, http.StatusOK, i18n.Message{})
}

func (s *Server) signInPage(c echo.Context, status int, problem i18n.Message) error {
	return s.page(c, status, pages.SignIn(pages.SignInForm{
		Email: c.FormValue("email"), Next: c.FormValue("next"), Problem: problem.In(c.Request().Context()), SignOn: s.SignOn != nil,
		Ended: c.QueryParam("next") != "" && s.ownCookie(c, browserCookie) != "",
	}))
}

func (s *Server) signIn(c echo.Context) error {
	ctx := account.From(c.Request().Context(), c.RealIP())
	in, err := s.Accounts.SignIn(ctx, c.FormValue("email"), c.FormValue("password"), s.ownCookie(c, browserCookie))
	if why := refusal(err); !why.IsZero() {
		return s.signInPage(c, http.StatusUnauthorized, why)
	}
	if err != nil {
		return err
	}
	s.admit(c, in)
	return s.goOn(c, c.FormValue("next"))
}

func (s *Server) admit(c echo.Context, in account.SignIn) {
	c.Set(teacherKey, in.Teacher.ID)
	s.setCookie(c, s.nameOf(signInCookie), in.Token.Secret, in.Token.Expires)
	s.setCookie(c, s.nameOf(browserCookie), in.Browser.Secret, in.Browser.Expires)
}

// goOn leads to the page that the teacher first asked for, or to the dashboard.
func (s *Server) goOn(c echo.Context, next string) error {
	if ownPath.MatchString(next) {
		return s.redirect(c, next)
	}
	return s.redirect(c, "/sessions")
}

func (s *Server) signOut(c echo.Context) error {
	_, _ = s.teacher(c) // notes who is leaving, so that their last form is not answered from memory
	if err := s.Accounts.SignOut(c.Request().Context(), s.ownCookie(c, signInCookie)); err != nil {
		return err
	}
	s.setCookie(c, s.nameOf(signInCookie), "", time.Time{})
	return s.redirect(c, "/login")
}

func (s *Server) showWelcome(c echo.Context) error {
	return s.welcome(c, http.StatusOK, i18n.Message{})
}

func (s *Server) welcome(c echo.Context, status int, problem i18n.Message) error {
	link, err := s.Accounts.Link(c.Request().Context(), c.Param("token"))
	if err != nil {
		return err
	}
	return s.page(c, status, pages.Welcome(link, c.FormValue("email"), problem.In(c.Request().Context()), s.SignOn != nil))
}

func (s *Server) redeemLink(c echo.Context) error {
	in, err := s.Accounts.RedeemLink(c.Request().Context(),
		c.Param("token"), c.FormValue("email"), c.FormValue("password"), s.ownCookie(c, browserCookie))
	if why := refusal(err); !why.IsZero() {
		return s.welcome(c, http.StatusUnprocessableEntity, why)
	}
	if err != nil {
		return err
	}
	s.admit(c, in)
	return s.goOn(c, c.FormValue("next"))
}
