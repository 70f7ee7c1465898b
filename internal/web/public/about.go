package public

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"lastcoin/internal/lesson/lessons"
	"lastcoin/views/about"
)

func (h *Handlers) showAbout(c echo.Context) error {
	return h.Page(c, http.StatusOK, about.Page(h.Reader(c), lessons.List))
}
