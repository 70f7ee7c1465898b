package web

import (
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"runtime/debug"
	"strings"
	"time"

	"github.com/labstack/echo/v4"

	"lastcoin/internal/account"
	"lastcoin/internal/web/site"
)

// maxSignedOutForms is how many large forms are read at once with no sign-in. A teacher whose
// sign-in ended while they typed gets their form back, and strangers still cannot fill memory.
const maxSignedOutForms = 4

// logRequests logs teachers' posts, and any request that fails. It
// logs the route and never the path, which may hold a token.
func (s *Server) logRequests(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		start := time.Now()
		err := next(c)
		if err != nil {
			c.Error(err)
		}
		request, status := c.Request(), c.Response().Status
		switch {
		case status >= http.StatusInternalServerError && request.Context().Err() == nil:
			s.Log.Error("request failed", "method", request.Method, "route", c.Path(), "status", status, "error", err)
		case request.Method == http.MethodPost && c.Get(site.TeacherKey) != nil:
			s.Log.LogAttrs(request.Context(), slog.LevelInfo, "request", slog.String("method", request.Method),
				slog.String("route", c.Path()), slog.Int("status", status), slog.Duration("took", time.Since(start)))
		}
		return nil
	}
}

func recoverPanics(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) (err error) {
		defer func() {
			fault := recover()
			if fault == http.ErrAbortHandler { //nolint:errorlint // net/http compares it this way
				panic(fault)
			}
			if fault != nil {
				err = fmt.Errorf("panic: %v\n%s", fault, debug.Stack())
			}
		}()
		return next(c)
	}
}

func secureHeaders(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		header := c.Response().Header()
		header.Set("Cache-Control", "no-store")
		header.Set("X-Content-Type-Options", "nosniff")
		return next(c)
	}
}

// readForm refuses a post from another site, or one that is too large. Left to
// FormValue, an oversized form would read as an empty one.
func (s *Server) readForm(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		r := c.Request()
		if r.Method != http.MethodPost {
			return next(c)
		}
		if r.Header.Get(echo.HeaderOrigin) != s.RequestOrigin(r) && s.origins.Check(r) != nil {
			return site.ErrCrossSite
		}
		limit, err := s.formLimit(c)
		if errors.Is(err, account.ErrSignedOut) && s.signedOutForms.TryAcquire(1) {
			defer s.signedOutForms.Release(1)
			err = nil
		}
		if err != nil {
			return err
		}
		r.Body = http.MaxBytesReader(c.Response().Writer, r.Body, limit)
		err = r.ParseForm()
		if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
			return site.ErrTooLarge
		}
		if err != nil {
			return site.ErrBadForm
		}
		return next(c)
	}
}

// formLimit returns how many bytes a request's form may have. A large form
// needs a sign-in, so that strangers cannot fill memory with them.
func (s *Server) formLimit(c echo.Context) (int64, error) {
	length := c.Request().ContentLength // negative if it is not known
	if 0 <= length && length <= site.MaxPublicForm {
		return site.MaxPublicForm, nil
	}
	_, err := s.Teacher(c)
	if errors.Is(err, account.ErrSignedOut) && !strings.HasPrefix(c.Path(), "/sessions") && c.Path() != "/preview" { // those forms get a sign-in page, not "too large"
		return site.MaxPublicForm, nil
	}
	return site.MaxTeacherForm, err
}
