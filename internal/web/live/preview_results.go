package live

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"lastcoin/internal/archive"
	"lastcoin/internal/archive/history"
	"lastcoin/internal/sim"
	"lastcoin/internal/web/sessions"
	"lastcoin/views/preview"
	"lastcoin/views/results"
)

func (p previewer) showResults(c echo.Context, running *sim.Preview) error {
	teacher, err := p.Teacher(c)
	if err != nil {
		return err
	}
	record, err := archive.LiveRecord(running.Room)
	if err != nil {
		return err
	}
	return p.Page(c, http.StatusOK, results.Preview(teacher, sessions.ResultsView(c, history.Groups(record)), preview.Path))
}
