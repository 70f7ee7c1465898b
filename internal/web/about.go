package web

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"lastcoin/internal/account"
	"lastcoin/internal/lessons"
	"lastcoin/views/about"
)

// reader returns the teacher who is looking at a public page, or nil for anyone else.
func (s *Server) reader(c echo.Context) *account.Teacher {
	if teacher, err := s.teacher(c); err == nil {
		return &teacher
	}
	return nil
}

func (s *Server) showAbout(c echo.Context) error {
	return s.page(c, http.StatusOK, about.Page(s.reader(c), lessons.List))
}
