package site

import (
	"cmp"
	"context"
	"net/url"
	"strings"
	"time"

	"github.com/labstack/echo/v4"

	"lastcoin/internal/i18n"
	"lastcoin/internal/lesson"
	"lastcoin/internal/session"
	"lastcoin/internal/typed"
	"lastcoin/views/ui"
)

// How long a browser remembers the language that was chosen for the site, and for one class.
const (
	languageLife      = 365 * 24 * time.Hour
	classLanguageLife = 30 * 24 * time.Hour
)

// ReadLanguage tells handlers and views the viewer's language, and remembers one that the URL chooses.
func (s *Site) ReadLanguage(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		r := c.Request()
		if asked := askedLanguage(c); asked != nil {
			c.Response().Before(func() {
				// Only on a response that is not cached: a cache would hand the cookie to everyone.
				if c.Response().Header().Get(echo.HeaderCacheControl) == "no-store" {
					s.rememberLanguage(c, asked)
				}
			})
		}
		language := cmp.Or(ChosenLanguage(c), BrowserLanguage(c), i18n.English)
		c.SetRequest(r.WithContext(i18n.With(r.Context(), language)))
		return next(c)
	}
}

// rememberLanguage keeps a student's choice for their class alone, since others use a school's laptop after them.
func (s *Site) rememberLanguage(c echo.Context, language *i18n.Language) {
	switch code := classOf(c); {
	case code != "":
		s.SetCookie(c, classLanguageCookie, string(code)+":"+language.Code, time.Now().Add(classLanguageLife))
	case carriedLanguage(c) != nil: // the page's links remember it
	case c.Path() == "/" && c.QueryParam("code") != "": // it was a student who chose it on the home page
		s.SetCookie(c, languageCookie, "", time.Time{})
	default:
		s.SetCookie(c, languageCookie, language.Code, time.Now().Add(languageLife))
	}
}

// ChosenLanguage returns the language that the viewer has picked for this page, now or earlier, or nil.
func ChosenLanguage(c echo.Context) *i18n.Language {
	if asked := cmp.Or(askedLanguage(c), carriedLanguage(c)); asked != nil {
		return asked
	}
	code := classOf(c)
	if code == "" {
		return i18n.Find(Cookie(c, languageCookie))
	}
	if chosenIn, language, _ := strings.Cut(Cookie(c, classLanguageCookie), ":"); chosenIn == string(code) {
		return i18n.Find(language)
	}
	return nil
}

// classOf returns the join code in the URL of a student's page, or "" for any other.
func classOf(c echo.Context) session.Code {
	if text := c.Param("code"); text != "" {
		if code, err := typed.Code(text); err == nil {
			return session.Code(code)
		}
	}
	return ""
}

// carriedLanguage returns the language that a student has brought from a class, or nil. See [ui.Carrying].
func carriedLanguage(c echo.Context) *i18n.Language {
	if !ui.CarriesLanguage(c.Path()) {
		return nil
	}
	return i18n.Find(c.QueryParam(ui.CarriedParam))
}

// KeepAskedLanguage returns a path with the language that the request's URL chose, if it chose one.
func KeepAskedLanguage(c echo.Context, path string) string {
	if asked := askedLanguage(c); asked != nil {
		return ui.WithQuery(path, url.Values{ui.LanguageParam: {asked.Code}})
	}
	return path
}

// askedLanguage returns the language that the URL asks for, or nil. It ignores
// the form, where the field of that name is a session's language.
func askedLanguage(c echo.Context) *i18n.Language {
	if c.Request().URL.RawQuery == "" {
		return nil
	}
	return i18n.Find(c.QueryParam(ui.LanguageParam))
}

// BrowserLanguage returns the language that suits the Accept-Language header, or nil.
func BrowserLanguage(c echo.Context) *i18n.Language {
	return i18n.Match(c.Request().Header.Get("Accept-Language"))
}

// ViewerLanguage returns the language of the page being served. See [Site.ReadLanguage].
func ViewerLanguage(c echo.Context) *i18n.Language { return i18n.Of(c.Request().Context()) }

// ViewContext returns the context in which to render views. Unlike the
// request's own, it outlives the request, as a stream does.
func (s *Site) ViewContext(c echo.Context) context.Context {
	ctx := i18n.With(ui.WithBase(context.Background(), s.Base), ViewerLanguage(c))
	if carriedLanguage(c) != nil {
		return ui.Carrying(ctx, ViewerLanguage(c))
	}
	return ctx
}

// DefaultSettings returns a plan's default settings, in the viewer's language.
func DefaultSettings(c echo.Context, plan *lesson.Plan) session.Settings {
	settings := session.DefaultSettings(plan)
	settings.Language = ViewerLanguage(c)
	return settings
}
