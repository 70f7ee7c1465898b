package site

import (
	"context"
	"mime"
	"net/http"
	"strings"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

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

// Render passes a whole document's markup to use, which must not keep it.
// The language links in the document keep the request's query.
func (s *Site) Render(c echo.Context, component templ.Component, use func([]byte) error) error {
	return render(ui.WithPageQuery(s.ViewContext(c), c.QueryParams()), component, use)
}

// Page responds with a component as a whole HTML page.
func (s *Site) Page(c echo.Context, status int, component templ.Component) error {
	SetPageHeaders(c)
	return s.Render(c, component, func(markup []byte) error { return c.HTMLBlob(status, markup) })
}

// Fragment responds with a part of a page, as a stream would send it.
func (s *Site) Fragment(c echo.Context, component templ.Component) error {
	return render(s.ViewContext(c), component, func(markup []byte) error { return c.HTMLBlob(http.StatusOK, markup) })
}

// SetPageHeaders forbids framing, unless the handler has set a policy of its own.
func SetPageHeaders(c echo.Context) {
	header := c.Response().Header()
	if header.Get(echo.HeaderContentSecurityPolicy) == "" {
		header.Set(echo.HeaderContentSecurityPolicy, Policy+"; frame-ancestors 'none'")
	}
	// With no-referrer, our own forms would send "Origin: null" and be refused.
	header.Set(echo.HeaderReferrerPolicy, "same-origin")
}

// AllowFraming lets slides and learning platforms show the page being sent.
func AllowFraming(c echo.Context) {
	c.Response().Header().Set(echo.HeaderContentSecurityPolicy, Policy)
}

// Framing reports whether a page is being loaded into a frame. Over plain http browsers do not say.
// There a request with no Referer, as after scanning a QR code, is taken not to be framed.
func Framing(c echo.Context) ui.Framing {
	switch destination := c.Request().Header.Get("Sec-Fetch-Dest"); {
	case destination == "iframe":
		return ui.Framed
	case destination == "" && c.Request().Referer() != "":
		return ui.MaybeFramed
	default:
		return ui.NotFramed
	}
}

// Redirect sends the browser to one of the site's paths.
func (s *Site) Redirect(c echo.Context, path string) error {
	return c.Redirect(http.StatusSeeOther, ui.URL(s.ViewContext(c), path))
}

// FromScript reports whether a page's script made the
// request, so that the response is not shown as a page.
func FromScript(c echo.Context) bool {
	return c.Request().Header.Get("Hx-Request") != "" ||
		strings.HasSuffix(c.Path(), "/view") || strings.HasSuffix(c.Path(), "/events")
}

// Policy is the Content-Security-Policy of pages. It allows nothing inline
// and nothing from elsewhere. Only a few pages then widen it.
const Policy = "default-src 'self'; base-uri 'none'; object-src 'none'"

// PicturePolicy lets a picture use the fonts that it carries, and nothing else.
const PicturePolicy = "default-src 'none'; style-src 'unsafe-inline'; font-src data:; frame-ancestors 'none'"

// SendAttachment responds with a file for the browser to save under name.
func SendAttachment(c echo.Context, name, mediaType string, content []byte) error {
	c.Response().Header().Set(echo.HeaderContentDisposition, mime.FormatMediaType("attachment", map[string]string{"filename": name}))
	return c.Blob(http.StatusOK, mediaType, content)
}
