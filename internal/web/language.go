package web

import (
	"cmp"
	"context"
	"time"

	"github.com/labstack/echo/v4"

	"lastcoin/internal/i18n"
	"lastcoin/internal/lesson"
	"lastcoin/internal/session"
	"lastcoin/views/phone"
	"lastcoin/views/ui"
)

// languageLife is how long a browser remembers the language that was chosen in it.
const languageLife = 365 * 24 * time.Hour

// readLanguage tells handlers and views the viewer's language, and remembers one that the address chooses.
func (s *Server) readLanguage(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		r := c.Request()
		if asked := askedLanguage(c); asked != nil {
			c.Response().Before(func() {
				// A cache would hand the cookie to everyone who asks for the same file.
				if c.Response().Header().Get(echo.HeaderCacheControl) == "no-store" {
					s.setCookie(c, languageCookie, asked.Code, time.Now().Add(languageLife))
				}
			})
		}
		language := cmp.Or(chosenLanguage(c), browserLanguage(c), i18n.English)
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

// chosenLanguage returns the language that the viewer has picked, now or earlier, or nil.
func chosenLanguage(c echo.Context) *i18n.Language {
	return cmp.Or(askedLanguage(c), i18n.Find(cookie(c, languageCookie)))
}

func browserLanguage(c echo.Context) *i18n.Language {
	return i18n.Match(c.Request().Header.Get("Accept-Language"))
}

func viewerLanguage(c echo.Context) *i18n.Language { return i18n.Of(c.Request().Context()) }

// phoneLanguages says what a student has chosen, and what to offer them first.
func phoneLanguages(c echo.Context) phone.Languages {
	return phone.Languages{Chosen: chosenLanguage(c), Browser: browserLanguage(c)}
}

// viewContext is for rendering. Unlike the request's own, it outlives the request, as a stream does.
func (s *Server) viewContext(c echo.Context) context.Context {
	return i18n.With(s.links, viewerLanguage(c))
}

// defaultSettings is a plan as published, in the teacher's language.
func defaultSettings(c echo.Context, plan *lesson.Plan) session.Settings {
	settings := session.DefaultSettings(plan)
	settings.Language = viewerLanguage(c)
	return settings
}
