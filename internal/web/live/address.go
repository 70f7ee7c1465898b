package live

import (
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"

	"lastcoin/internal/address"
	"lastcoin/internal/i18n"
	"lastcoin/internal/session"
	"lastcoin/internal/web/site"
)

func (h *Handlers) setAddress(c echo.Context, p site.Presenter) error {
	typed := c.FormValue("address")
	u, err := address.Parse(typed)
	switch {
	case err != nil:
		return h.consolePage(c, p, http.StatusUnprocessableEntity, typed, i18n.Explain(c.Request().Context(), err))
	case address.IsLoopback(u):
		return h.consolePage(c, p, http.StatusUnprocessableEntity, typed, i18n.T(c.Request().Context(), "On a phone, that address means the phone itself."))
	}
	known := address.Known{URL: strings.TrimSuffix(u.String(), h.Base), Typed: true, LAN: h.LAN()}
	if err := p.Room.Do(func(sess *session.Session, _ session.Moment) error {
		sess.SetAddress(known)
		return nil
	}); err != nil {
		return err
	}
	return h.Redirect(c, p.Path())
}
