package public

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"lastcoin/internal/i18n"
	"lastcoin/internal/web/site"
	"lastcoin/views/slides"
)

// addInPolicy lets Office frame the add-in's page, and lets that page alone load
// Microsoft's script, which fetches a part of itself from the second host.
// On a web host that it does not know, the script opens a frame to check that host.
const addInPolicy = site.Policy + "; script-src 'self' " + slides.OfficeHost + " https://ajax.aspnetcdn.com" +
	"; frame-src 'self' " + slides.OfficeHost

var errNoHTTPS = site.NewProblem(http.StatusNotFound, i18n.M("The PowerPoint add-in needs https"), slides.NeedsHTTPS)

func (h *Handlers) overHTTPS(handle echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		if !h.HasHTTPS() {
			return errNoHTTPS
		}
		return handle(c)
	}
}

func (h *Handlers) showAddIn(c echo.Context) error {
	c.Response().Header().Set(echo.HeaderContentSecurityPolicy, addInPolicy)
	return h.Page(c, http.StatusOK, slides.AddIn(h.PublicURL.String()))
}

func (h *Handlers) sendManifest(c echo.Context) error {
	return site.SendAttachment(c, "last-coin-manifest.xml", echo.MIMEApplicationXMLCharsetUTF8, slides.Manifest(h.PublicURL.String()))
}

func sendAddInIcon(c echo.Context) error {
	icon, err := slides.Icons.ReadFile("icons/" + c.Param("file"))
	if err != nil {
		return site.ErrNotFound
	}
	// Office does not show an icon that it may not cache.
	c.Response().Header().Set(echo.HeaderCacheControl, "public, max-age=86400")
	return c.Blob(http.StatusOK, "image/png", icon)
}
