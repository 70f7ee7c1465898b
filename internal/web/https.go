package web

import (
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"
)

// redirectToHTTPS redirects plain http to https, if the server has a certificate of its
// own. The health check is exempt, so that it needs no certificate and can report a bad
// one. The redirect is temporary, since browsers never forget a permanent one.
func (s *Server) redirectToHTTPS(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		r := c.Request()
		if s.Certificate == nil || c.Path() == "/healthz" || strings.HasPrefix(s.RequestOrigin(r), "https:") {
			return next(c)
		}
		return c.Redirect(http.StatusTemporaryRedirect, s.SiteAt("https://"+r.Host)+r.URL.RequestURI())
	}
}
