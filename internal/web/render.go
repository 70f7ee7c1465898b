package web

import (
	"context"
	"net/http"
	"strconv"
	"strings"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"lastcoin/static"
	"lastcoin/views/ui"
)

// render passes a component's markup to use, which must not keep it.
func render(ctx context.Context, component templ.Component, use func([]byte) error) error {
	buffer := templ.GetBuffer()
	defer templ.ReleaseBuffer(buffer)
	if err := component.Render(ctx, buffer); err != nil {
		return err
	}
	return use(buffer.Bytes())
}

// render is [render] for a whole document, whose links keep the request's query.
func (s *Server) render(c echo.Context, component templ.Component, use func([]byte) error) error {
	return render(ui.WithPageQuery(s.viewContext(c), c.QueryParams()), component, use)
}

// page answers with a component.
func (s *Server) page(c echo.Context, status int, component templ.Component) error {
	setPageHeaders(c)
	return s.render(c, component, func(markup []byte) error { return c.HTMLBlob(status, markup) })
}

// setPageHeaders forbids framing, unless the handler has set a policy of its own.
func setPageHeaders(c echo.Context) {
	header := c.Response().Header()
	if header.Get(echo.HeaderContentSecurityPolicy) == "" {
		header.Set(echo.HeaderContentSecurityPolicy, policy+"; frame-ancestors 'none'")
	}
	// With no-referrer, our own forms would send "Origin: null" and be refused.
	header.Set(echo.HeaderReferrerPolicy, "same-origin")
}

// allowFraming lets slides and learning platforms show the page being sent.
func allowFraming(c echo.Context) {
	c.Response().Header().Set(echo.HeaderContentSecurityPolicy, policy)
}

// framing tells whether a page is for a frame. Over plain http a browser does not
// say, but a page that no other led to, as after a scan, is taken not to be.
func framing(c echo.Context) ui.Framing {
	switch destination := c.Request().Header.Get("Sec-Fetch-Dest"); {
	case destination == "iframe":
		return ui.Framed
	case destination == "" && c.Request().Referer() != "":
		return ui.MaybeFramed
	default:
		return ui.NotFramed
	}
}

// redirect sends the browser to one of the site's paths.
func (s *Server) redirect(c echo.Context, path string) error {
	return c.Redirect(http.StatusSeeOther, s.base+path)
}

// fromScript reports whether the answer goes to a page's script, not to a person.
func fromScript(c echo.Context) bool {
	return c.Request().Header.Get("Hx-Request") != "" ||
		strings.HasSuffix(c.Path(), "/view") || strings.HasSuffix(c.Path(), "/events")
}

// numbers reads the whole numbers that a form's hidden fields and buttons send.
func numbers(c echo.Context, fields map[string]*int) error {
	for name, into := range fields {
		n, err := strconv.Atoi(c.Request().PostForm.Get(name))
		if err != nil {
			return errBadForm
		}
		*into = n
	}
	return nil
}

func serveStatic(c echo.Context) error {
	if !static.Serve(c.Response(), c.Request(), c.Param("version"), c.Param("*")) {
		return errNotFound
	}
	return nil
}
