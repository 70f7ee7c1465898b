package live

import (
	"github.com/labstack/echo/v4"

	"lastcoin/internal/archive/history"
	"lastcoin/internal/web/site"
)

func (h *Handlers) setPool(c echo.Context, p site.Presenter) (err error) {
	switch c.FormValue("pool") {
	case "on":
		err = h.Archive.Pool(c.Request().Context(), p.Teacher.ID, history.Mine, p.Room)
	case "school":
		err = h.Archive.Pool(c.Request().Context(), p.Teacher.ID, history.All, p.Room)
	case "off":
		err = h.Archive.Unpool(p.Room)
	default:
		return site.ErrBadForm
	}
	return h.answer(c, err, h.consoleScreen(c, p), p.Path())
}
