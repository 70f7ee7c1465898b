package web

import (
	"cmp"
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"

	"lastcoin/internal/account"
	"lastcoin/internal/lesson"
	"lastcoin/internal/room"
	"lastcoin/views/pages"
	"lastcoin/views/ui"
)

func (s *Server) showNewSession(c echo.Context, teacher account.Teacher) error {
	return s.page(c, http.StatusOK, pages.NewSession(teacher))
}

func (s *Server) createSession(c echo.Context, teacher account.Teacher) error {
	return s.startSession(c, teacher, strings.TrimSpace(c.FormValue("title")), lesson.DefaultSettings())
}

// startSession creates a session and leads to its console. An empty title becomes the date and time.
func (s *Server) startSession(c echo.Context, teacher account.Teacher, title string, settings lesson.Settings) error {
	now := room.Now()
	title = cmp.Or(title, now.In(zone(c)).Format("Mon 2 Jan 2006, 15:04"))
	session := lesson.NewSession(teacher.ID, title, settings, now, room.NewChance())
	session.Address = s.reachable(c)
	id, err := s.Store.CreateSession(c.Request().Context(), session)
	if err != nil {
		return err
	}
	return s.redirect(c, ui.SessionPath(id))
}
