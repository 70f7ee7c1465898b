package web

import (
	"strings"
	"unicode"

	"github.com/labstack/echo/v4"
)

// tokenCase restores the case of the secret in each kind of link that people pass on.
var tokenCase = map[string]func(string) string{"board": strings.ToLower, "live": strings.ToUpper, "welcome": strings.ToUpper}

// mount turns the path that arrived into the one that the routes know.
func (s *Server) mount(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		u := c.Request().URL
		u.Path, u.RawPath = routePath(u.Path, s.Base), ""
		return next(c)
	}
}

// routePath undoes what happens to a link on its way. It takes on the punctuation
// of the sentence around it, a keyboard or a scanner changes its case, and some
// proxies strip the public address's own path, base, while others do not.
func routePath(path, base string) string {
	path = strings.TrimRightFunc(path, isPunctuation)
	if n := len(base); len(path) >= n && strings.EqualFold(path[:n], base) && (len(path) == n || path[n] == '/') {
		path = path[n:]
	}
	if strings.HasPrefix(path, "/j/") { // every move's, which needs no more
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
