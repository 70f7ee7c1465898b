package web

import (
	"strings"
	"unicode"

	"github.com/labstack/echo/v4"
)

// tokenCase restores the case of the secret in each kind of link that people pass on.
var tokenCase = map[string]func(string) string{"board": strings.ToLower, "live": strings.ToUpper, "welcome": strings.ToUpper}

// mount rewrites a request's path to the form that the routes expect. See [routePath].
func (s *Server) mount(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		u := c.Request().URL
		u.Path, u.RawPath = routePath(u.Path, s.Base), ""
		return next(c)
	}
}

// routePath repairs the path of a link that was passed on. The link may have picked up
// punctuation from the sentence around it, or had its case changed by a keyboard or a scanner.
// routePath also removes base, the public URL's own path, which only some proxies strip.
func routePath(path, base string) string {
	path = strings.TrimRightFunc(path, isPunctuation)
	if n := len(base); len(path) >= n && strings.EqualFold(path[:n], base) && (len(path) == n || path[n] == '/') {
		path = path[n:]
	}
	if strings.HasPrefix(path, "/j/") { // fast path for students' moves
		return path
	}
	parts := strings.Split(strings.TrimLeft(path, "/"), "/")
	parts[0] = strings.ToLower(parts[0])
	if restore, hasToken := tokenCase[parts[0]]; hasToken && len(parts) > 1 {
		if end := strings.IndexFunc(parts[1], isPunctuation); end >= 0 {
			parts[1] = parts[1][:end]
		}
		parts[1] = restore(parts[1])
	}
	return "/" + strings.Join(parts, "/")
}

func isPunctuation(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
