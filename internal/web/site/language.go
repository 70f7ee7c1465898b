package site

import (
	"cmp"
	"context"
	"time"

	"github.com/labstack/echo/v4"

	"lastcoin/internal/i18n"
	"lastcoin/internal/lesson"
	"lastcoin/internal/session"
	"lastcoin/views/ui"
)

// languageLife is how long a browser remembers the language that was chosen in it.
const languageLife = 365 * 24 * time.Hour

// ReadLanguage tells handlers and views the viewer's language, and remembers one that the address chooses.
func (s *Site) ReadLanguage(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		r := c.Request()
		if asked := askedLanguage(c); asked != nil {
			c.Response().Before(func() {
				// A cache would hand the cookie to everyone who asks for the same file.
				if c.Response().Header().Get(echo.HeaderCacheControl) == "no-store" {
					s.SetCookie(c, languageCookie, asked.Code, time.Now().Add(languageLife))
				}
			})
		}
		language := cmp.Or(ChosenLanguage(c), BrowserLanguage(c), i18n.English)
		c.SetRequest(r.WithContext(i18n.With(r.Context(), language)))
		return next(c)
	}
}

// askedLanguage reads the address alone. In a form, the same name is a session's language.
func askedLanguage(c echo.Context) *i18n.Language {
	if c.Request().URL.RawQuery == "" {
		return nil
	}
	return i18n.Find(c.QueryParam(ui.LanguageParam))
}

// ChosenLanguage returns the language that the viewer has picked, now or earlier, or nil.
func ChosenLanguage(c echo.Context) *i18n.Language {
	return cmp.Or(askedLanguage(c), i18n.Find(Cookie(c, languageCookie)))
}

func BrowserLanguage(c echo.Context) *i18n.Language {
	return i18n.Match(c.Request().Header.Get("Accept-Language"))
}

func ViewerLanguage(c echo.Context) *i18n.Language { return i18n.Of(c.Request().Context()) }

// ViewContext is for rendering. Unlike the request's own, it outlives the request, as a stream does.
func (s *Site) ViewContext(c echo.Context) context.Context {
	return i18n.With(ui.WithBase(context.Background(), s.Base), ViewerLanguage(c))
}

// DefaultSettings is a plan as published, in the teacher's language.
func DefaultSettings(c echo.Context, plan *lesson.Plan) session.Settings {
	settings := session.DefaultSettings(plan)
	settings.Language = ViewerLanguage(c)
	return settings
}
