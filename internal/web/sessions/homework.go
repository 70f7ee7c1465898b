package sessions

import (
	"net/http"
	"time"

	"github.com/labstack/echo/v4"

	"lastcoin/internal/account"
	"lastcoin/internal/archive/history"
	"lastcoin/internal/session"
	"lastcoin/internal/web/site"
	homeworkviews "lastcoin/views/homework"
	"lastcoin/views/ui"
)

func (h *Handlers) showHomework(c echo.Context, teacher account.Teacher, record history.Record) error {
	record, err := h.Archive.WithHomework(c.Request().Context(), record)
	if err != nil {
		return err
	}
	link := h.ShareableFor(c, record.Address) + ui.HomeworkPath(record.Code)
	return h.Page(c, http.StatusOK, homeworkviews.Manage(teacher, record, link, time.Now().In(site.Zone(c))))
}

func (h *Handlers) setHomework(c echo.Context, p site.Presenter) error {
	wanted := c.Request().PostForm.Get("homework")
	if wanted != "on" && wanted != "off" {
		return site.ErrBadForm
	}
	err := p.Room.Do(func(s *session.Session, m session.Moment) error {
		s.SetHomework(wanted == "on", m)
		return nil
	})
	if err != nil {
		return err
	}
	return h.Redirect(c, ui.SessionHomeworkPath(p.Room.Info().ID))
}
