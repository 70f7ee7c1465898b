// Package settings serves the form that sets a session up: its rules, clocks, words and presets.
package settings

import (
	"github.com/labstack/echo/v4"

	"lastcoin/internal/web/boardlink"
	"lastcoin/internal/web/site"
)

// Handlers serves the settings form, for new and existing sessions.
type Handlers struct {
	*site.Site
	BoardLinks *boardlink.Links
}

// Register adds the routes.
func (h *Handlers) Register(e *echo.Echo) {
	e.GET("/sessions/new", h.AsTeacher(h.showNewSession))
	e.POST("/sessions/new", h.keepingForm(h.AsTeacher(h.createSession)))
	e.GET("/sessions/:id/settings", h.AsPresenter(h.showSettings))
	e.POST("/sessions/:id/settings", h.keepingForm(h.AsPresenter(h.changeSettings)))
}
