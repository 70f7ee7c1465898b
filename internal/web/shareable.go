package web

import (
	"cmp"

	"github.com/labstack/echo/v4"
)

// shareable returns the site's address for a link that will be opened on
// another machine. It is a loopback one only if no other is known.
func (s *Server) shareable(c echo.Context) string {
	return cmp.Or(s.configured(), s.reachable(c), s.LAN(), s.origin(c))
}
