package public

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"lastcoin/internal/alone/solo"
	"lastcoin/internal/lesson"
	"lastcoin/internal/web/site"
	soloviews "lastcoin/views/solo"
)

func soloAt(c echo.Context) (solo.Run, error) {
	run, err := solo.Parse(c.QueryParams())
	if err != nil {
		return run, damagedURL(c, err)
	}
	return run, nil
}

func (h *Handlers) showSolo(c echo.Context) error {
	run, err := soloAt(c)
	if err != nil {
		return err
	}
	return h.Page(c, http.StatusOK, soloviews.Page(run))
}

func (h *Handlers) playSolo(c echo.Context) error {
	run, err := soloAt(c)
	if err != nil {
		return err
	}
	switch form := c.Request().PostForm; {
	case run.Game.Over() && form.Has("again"):
		run = run.Next()
	case run.Game.Over() && form.Has("review"):
		run = run.Review()
	default:
		move, err := lesson.ParseMove(form.Get("take"))
		if err == nil {
			run, err = run.Play(move)
		}
		if err != nil {
			return site.ErrBadForm
		}
	}
	if site.FromScript(c) {
		return h.Page(c, http.StatusOK, soloviews.Scenes(run))
	}
	return h.Redirect(c, solo.Path(run))
}
