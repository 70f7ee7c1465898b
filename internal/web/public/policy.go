package public

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"lastcoin/views/policy"
)

func (h *Handlers) showPrivacy(c echo.Context) error {
	return h.Page(c, http.StatusOK, policy.Privacy(h.Reader(c), h.RetentionDays))
}

func (h *Handlers) showAccessibility(c echo.Context) error {
	return h.Page(c, http.StatusOK, policy.Accessibility(h.Reader(c)))
}
