package web

import (
	"github.com/labstack/echo/v4"

	"lastcoin/internal/web/site"
	"lastcoin/static"
)

func serveStatic(c echo.Context) error {
	if !static.Serve(c.Response(), c.Request(), c.Param("version"), c.Param("*")) {
		return site.ErrNotFound
	}
	return nil
}
