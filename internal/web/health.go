package web

import (
	"errors"
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"

	"lastcoin/internal/store"
)

func (s *Server) checkHealth(c echo.Context) error {
	ctx := c.Request().Context()
	faults := s.Faults(ctx)
	if len(faults) > 0 {
		text := strings.Join(faults, "\n")
		return unhealthy(c, text, errors.New(text))
	}
	if err := s.Store.Ping(ctx); err != nil {
		return unhealthy(c, string(store.NotAnswering.Because(err)), err)
	}
	return c.String(http.StatusOK, "ok\n")
}

// unhealthy responds with 503 and a text that is safe for
// anyone to read, and returns the cause for the log.
func unhealthy(c echo.Context, text string, cause error) error {
	return errors.Join(cause, c.String(http.StatusServiceUnavailable, text+"\n"))
}
