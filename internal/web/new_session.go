package web

import (
	"cmp"
	"net/http"
	"strconv"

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
	title, err := lesson.ParseTitle(c.FormValue("title"))
	if err != nil {
		return errTooLarge
	}
	return s.settingsFromForm(c, teacher, func(settings lesson.Settings) error {
		return s.startSession(c, teacher, title, settings)
	})
}

// settingsFromForm calls use with the settings that were posted: a preset's, or else the defaults.
func (s *Server) settingsFromForm(c echo.Context, teacher account.Teacher, use func(lesson.Settings) error) error {
	if c.FormValue("preset") == "" {
		return use(lesson.DefaultSettings())
	}
	id, err := strconv.ParseInt(c.FormValue("preset"), 10, 64)
	if err != nil {
		return errNotFound
	}
	preset, err := s.Store.Preset(c.Request().Context(), teacher.ID, id)
	if err != nil {
		return err
	}
	return use(preset.Settings)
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
