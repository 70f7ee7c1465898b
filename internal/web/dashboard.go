package web

import (
	"fmt"
	"net/http"
	"path"

	"github.com/labstack/echo/v4"

	"lastcoin/internal/account"
	"lastcoin/internal/export"
	"lastcoin/views/pages"
)

func (s *Server) showDashboard(c echo.Context, teacher account.Teacher) error {
	sessions, err := s.Store.Sessions(c.Request().Context(), teacher.ID)
	if err != nil {
		return err
	}
	return s.page(c, http.StatusOK, pages.Dashboard(teacher, sessions))
}

func (s *Server) download(table export.Table) func(echo.Context, owner) error {
	return func(c echo.Context, o owner) error {
		l, err := s.Store.Lesson(c.Request().Context(), o.room.Session().ID)
		if err != nil {
			return err
		}
		header := c.Response().Header()
		header.Set(echo.HeaderContentType, "text/csv; charset=utf-8")
		header.Set(echo.HeaderContentDisposition, fmt.Sprintf("attachment; filename=%q", path.Base(c.Path())))
		return table.Write(c.Response(), l.Session(), l.Results())
	}
}

func (s *Server) poolable(echo.Context, owner) bool { return false }
