package accounts

import (
	"crypto/rand"
	"errors"
	"net/http"
	"net/url"
	"time"

	"github.com/labstack/echo/v4"

	"lastcoin/internal/account"
	"lastcoin/internal/i18n"
	"lastcoin/internal/web/accounts/openid"
	"lastcoin/internal/web/site"
)

// SignOnReturn is the path that schools register with their provider.
const SignOnReturn = "/sign-on/return"

var (
	signOnAbandoned = i18n.M("Signing in with your school account was interrupted, or took too long. Try again.")
	signOnDenied    = i18n.M("Signing in was cancelled, or your school does not let that account use Last Coin. Try again, or use a password.")
	signOnDown      = i18n.M("School accounts are not working just now. Use a password, or try again later.")
)

func (h *Handlers) startSignOn(c echo.Context) error {
	return h.sendToProvider(c, c.FormValue("link"), c.FormValue("next"))
}

// sendToProvider redirects to the sign-on provider. When the browser comes back, the
// one-time link is redeemed, if there is one, and the teacher goes on to next.
func (h *Handlers) sendToProvider(c echo.Context, link, next string) error {
	if h.SignOn == nil {
		return site.ErrNotFound
	}
	// The provider returns to the public URL, so that is where the cookie must be set.
	if home := h.PublicURL.Scheme + "://" + h.PublicURL.Host; h.Origin(c) != home {
		return h.signInPage(c, http.StatusConflict, i18n.M("School accounts work only at {address}.", h.PublicURL))
	}
	secret := rand.Text()
	provider, err := h.SignOn.Start(c.Request().Context(), h.visit(secret))
	if err != nil {
		return h.signOnFailed(c, err)
	}
	kept := url.Values{"secret": {secret}, "link": {link}, "next": {next}}
	h.SetCookie(c, h.NameOf(site.SignOnCookie), kept.Encode(), time.Now().Add(account.SignOnLimit))
	return c.Redirect(http.StatusSeeOther, provider)
}

// finishSignOn is a GET that signs in, as the protocol demands. It does so only
// for the browser that began the visit.
func (h *Handlers) finishSignOn(c echo.Context) error {
	if h.SignOn == nil {
		return site.ErrNotFound
	}
	ctx := c.Request().Context()
	kept, _ := url.ParseQuery(h.OwnCookie(c, site.SignOnCookie)) // a garbled one has no secret
	who, err := h.SignOn.Finish(ctx, h.visit(kept.Get("secret")), c.QueryParams())
	if err != nil {
		return h.signOnFailed(c, err)
	}
	h.SetCookie(c, h.NameOf(site.SignOnCookie), "", time.Time{})
	in, err := h.Accounts.SignOn(ctx, who, kept.Get("link"), h.OwnCookie(c, site.BrowserCookie))
	if why := site.Refusal(err); !why.IsZero() {
		return h.signInPage(c, http.StatusForbidden, why)
	}
	if err != nil {
		return err
	}
	h.admit(c, in)
	return h.goOn(c, kept.Get("next"))
}

func (h *Handlers) visit(secret string) openid.Visit {
	return openid.Visit{Secret: secret, Return: h.PublicURL.String() + SignOnReturn}
}

// signOnFailed shows the sign-in page with the reason. It avoids
// status 502, whose page some proxies replace with their own.
func (h *Handlers) signOnFailed(c echo.Context, err error) error {
	if errors.Is(err, openid.ErrAbandoned) {
		if _, err := h.Teacher(c); err == nil { // Back or a reload, after a visit that went well
			return h.goOn(c, "")
		}
		return h.signInPage(c, http.StatusUnauthorized, signOnAbandoned)
	}
	h.signOnWarnings.Do(func() { h.Log.Warn("sign-on failed", "error", err) })
	switch refused, isRefusal := errors.AsType[*openid.Refusal](err); {
	case !isRefusal:
		return h.signInPage(c, http.StatusFailedDependency, signOnDown)
	case refused.Denied():
		return h.signInPage(c, http.StatusUnauthorized, signOnDenied)
	default:
		return h.signInPage(c, http.StatusFailedDependency, i18n.M(
			"Your school’s sign-in service refused Last Coin’s request ({code}). Use a password, and tell your IT team: the server’s log has more.", refused.Code))
	}
}
