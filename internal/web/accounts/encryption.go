package accounts

import (
	"net/http"
	"net/url"

	"github.com/labstack/echo/v4"

	"lastcoin/internal/address"
	"lastcoin/internal/i18n"
	"lastcoin/internal/web/site"
)

// guardSecrets refuses a page that takes a password or a one-time link, if students on the same
// network could read it. It protects honest browsers, so a forged header harms only its sender.
func (h *Handlers) guardSecrets(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		r := c.Request()
		origin := r.Header.Get(echo.HeaderOrigin)
		if r.Method != http.MethodPost || origin == "" || origin == "null" {
			if h.behindHTTPSProxy(r) {
				return next(c)
			}
			origin = h.RequestOrigin(r)
		}
		if h.takesSecretsAt(origin) {
			return next(c)
		}
		remedy := i18n.M("Others on the network could read a password sent to this address. Ask your IT team to set up https with LASTCOIN_TLS_CERT or LASTCOIN_ACME, or to allow plain http by setting LASTCOIN_URL to {address}. Students can join as usual.", origin+h.Base)
		if public := h.Configured(); public != "" {
			remedy = i18n.M("Passwords are taken only over https, or at the address in LASTCOIN_URL. Go to {address}", public+r.URL.Path)
		}
		return site.NewProblem(http.StatusForbidden, i18n.M("You cannot sign in at this address"), remedy)
	}
}

// takesSecretsAt reports whether rawURL is https, is localhost, or is the plain http that LASTCOIN_URL allows.
func (h *Handlers) takesSecretsAt(rawURL string) bool {
	u, err := address.Parse(rawURL)
	return err == nil && (address.IsPrivate(u) || h.isPublicHost(u) && !h.HasHTTPS())
}

// behindHTTPSProxy reports whether a request seems to have come over https through a proxy that
// is not listed as trusted: it is for LASTCOIN_URL's host, or has a header that browsers send
// only over https. The Origin header is checked later, when the form is posted.
func (h *Handlers) behindHTTPSProxy(r *http.Request) bool {
	u, err := address.Parse("https://" + r.Host)
	return err == nil && h.HasHTTPS() && h.isPublicHost(u) || r.Header.Get(echo.HeaderSecFetchSite) != ""
}

func (h *Handlers) isPublicHost(u *url.URL) bool {
	return h.PublicURL != nil && u.Host == h.PublicURL.Host
}
