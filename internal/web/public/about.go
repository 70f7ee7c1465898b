package public

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"lastcoin/internal/alone/solo"
	"lastcoin/internal/lesson/lessons"
	"lastcoin/views/about"
)

func (h *Handlers) showAbout(c echo.Context) error {
	game, err := solo.Parse(nil) // the standard game, before its first move
	if err != nil {
		return err
	}
	return h.Page(c, http.StatusOK, about.Page(h.Reader(c), lessons.List, game))
}
