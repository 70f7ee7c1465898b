package accounts

import (
	"net/http"
	"regexp"
	"time"

	"github.com/labstack/echo/v4"

	"lastcoin/internal/account"
	"lastcoin/internal/i18n"
	"lastcoin/internal/web/site"
	"lastcoin/views/pages"
)

// ownPath matches a path on this site, which "//host" and "/\host" are not.
var ownPath = regexp.MustCompile(`^/[a-z][[:graph:]]*$`)

func (h *Handlers) showSignIn(c echo.Context) error {
	if _, err := h.Teacher(c); err == nil {
		return h.goOn(c, c.FormValue("next"))
	}
	return h.signInPage(c, http.StatusOK, i18n.Message{})
}

func (h *Handlers) signInPage(c echo.Context, status int, problem i18n.Message) error {
	return h.Page(c, status, pages.SignIn(pages.SignInForm{
		Email: c.FormValue("email"), Next: c.FormValue("next"), Problem: problem.In(c.Request().Context()), SignOn: h.SignOn != nil,
		Ended: c.QueryParam("next") != "" && h.OwnCookie(c, site.BrowserCookie) != "",
	}))
}

func (h *Handlers) signIn(c echo.Context) error {
	ctx := account.From(c.Request().Context(), c.RealIP())
	in, err := h.Accounts.SignIn(ctx, c.FormValue("email"), c.FormValue("password"), h.OwnCookie(c, site.BrowserCookie))
	if why := site.Refusal(err); !why.IsZero() {
		return h.signInPage(c, http.StatusUnauthorized, why)
	}
	if err != nil {
		return err
	}
	h.admit(c, in)
	return h.goOn(c, c.FormValue("next"))
}

func (h *Handlers) admit(c echo.Context, in account.SignIn) {
	c.Set(site.TeacherKey, in.Teacher.ID)
	h.SetCookie(c, h.NameOf(site.SignInCookie), in.Token.Secret, in.Token.Expires)
	h.SetCookie(c, h.NameOf(site.BrowserCookie), in.Browser.Secret, in.Browser.Expires)
}

// goOn redirects to the page that the teacher first asked for, or to the dashboard.
func (h *Handlers) goOn(c echo.Context, next string) error {
	if ownPath.MatchString(next) {
		return h.Redirect(c, next)
	}
	return h.Redirect(c, "/sessions")
}

func (h *Handlers) signOut(c echo.Context) error {
	_, _ = h.Teacher(c) // notes who is leaving, so that the saved response to their last form is dropped
	if err := h.Accounts.SignOut(c.Request().Context(), h.OwnCookie(c, site.SignInCookie)); err != nil {
		return err
	}
	h.SetCookie(c, h.NameOf(site.SignInCookie), "", time.Time{})
	return h.Redirect(c, "/login")
}

func (h *Handlers) showWelcome(c echo.Context) error {
	return h.welcome(c, http.StatusOK, i18n.Message{})
}

func (h *Handlers) welcome(c echo.Context, status int, problem i18n.Message) error {
	link, err := h.Accounts.Link(c.Request().Context(), c.Param("token"))
	if err != nil {
		return err
	}
	return h.Page(c, status, pages.Welcome(link, c.FormValue("email"), problem.In(c.Request().Context()), h.SignOn != nil))
}

func (h *Handlers) redeemLink(c echo.Context) error {
	in, err := h.Accounts.RedeemLink(c.Request().Context(),
		c.Param("token"), c.FormValue("email"), c.FormValue("password"), h.OwnCookie(c, site.BrowserCookie))
	if why := site.Refusal(err); !why.IsZero() {
		return h.welcome(c, http.StatusUnprocessableEntity, why)
	}
	if err != nil {
		return err
	}
	h.admit(c, in)
	return h.goOn(c, c.FormValue("next"))
}
