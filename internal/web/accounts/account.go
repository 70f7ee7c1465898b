package accounts

import (
	"errors"
	"net/http"

	"github.com/labstack/echo/v4"

	"lastcoin/internal/account"
	"lastcoin/internal/web/site"
	"lastcoin/views/staff"
)

func (h *Handlers) showAccount(c echo.Context, teacher account.Teacher) error {
	return h.accountPage(c, teacher, http.StatusOK, staff.AccountView{Changed: c.QueryParams().Has("changed")})
}

func (h *Handlers) accountPage(c echo.Context, teacher account.Teacher, status int, v staff.AccountView) error {
	v.SignOn = h.SignOn != nil
	return h.Page(c, status, staff.Account(teacher, v))
}

func (h *Handlers) changePassword(c echo.Context, teacher account.Teacher) error {
	in, err := h.Accounts.ChangePassword(c.Request().Context(),
		teacher, c.FormValue("current"), c.FormValue("password"), h.OwnCookie(c, site.BrowserCookie))
	switch why := site.Refusal(err); {
	case errors.Is(err, account.ErrNotYourPassword), errors.Is(err, account.ErrTooManyGuesses):
		return h.accountPage(c, teacher, http.StatusUnprocessableEntity, staff.AccountView{CurrentProblem: why.In(c.Request().Context())})
	case !why.IsZero():
		return h.accountPage(c, teacher, http.StatusUnprocessableEntity, staff.AccountView{NewProblem: why.In(c.Request().Context())})
	case err != nil:
		return err
	}
	h.admit(c, in)
	return h.Redirect(c, "/account?changed")
}

// signOutEverywhere leaves the teacher's streams to end themselves: each checks its sign-in before it sends anything.
func (h *Handlers) signOutEverywhere(c echo.Context, teacher account.Teacher) error {
	if err := h.Accounts.SignOutEverywhere(c.Request().Context(), teacher.ID); err != nil {
		return err
	}
	return h.signOut(c)
}

func (h *Handlers) connectIdentity(c echo.Context, teacher account.Teacher) error {
	if h.SignOn == nil {
		return site.ErrNotFound
	}
	link, err := h.Accounts.ConnectLink(c.Request().Context(), teacher, c.FormValue("confirm"), h.OwnCookie(c, site.BrowserCookie))
	if why := site.Refusal(err); !why.IsZero() {
		return h.accountPage(c, teacher, http.StatusUnprocessableEntity, staff.AccountView{ConnectProblem: why.In(c.Request().Context())})
	}
	if err != nil {
		return err
	}
	return h.sendToProvider(c, link.Secret, "/account")
}

func (h *Handlers) disconnectIdentity(c echo.Context, teacher account.Teacher) error {
	err := h.Accounts.Disconnect(c.Request().Context(), teacher, c.FormValue("confirm"), h.OwnCookie(c, site.BrowserCookie))
	if why := site.Refusal(err); !why.IsZero() {
		return h.accountPage(c, teacher, http.StatusUnprocessableEntity, staff.AccountView{ConnectProblem: why.In(c.Request().Context())})
	}
	if err != nil {
		return err
	}
	return h.Redirect(c, "/account")
}
