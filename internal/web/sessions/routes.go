// Package sessions serves a teacher's sessions outside class: the dashboard, results, downloads, slides and sharing.
package sessions

import (
	"github.com/labstack/echo/v4"

	"lastcoin/internal/archive"
	"lastcoin/internal/archive/export"
	"lastcoin/internal/lesson/lessons"
	"lastcoin/internal/session"
	"lastcoin/internal/web/boardlink"
	"lastcoin/internal/web/settings"
	"lastcoin/internal/web/site"
)

// Handlers serves the pages about a teacher's sessions.
type Handlers struct {
	*site.Site
	Archive       *archive.Archive
	BoardLinks    *boardlink.Links
	Settings      *settings.Handlers
	RetentionDays int
}

// Register adds the routes.
func (h *Handlers) Register(e *echo.Echo) {
	e.GET("/sessions", h.AsTeacher(h.showDashboard))
	e.POST("/sessions/:id/again", h.withRecord(session.CoTeacher, h.runAgain))
	e.GET("/sessions/:id/rename", h.withRecord(session.CoTeacher, h.showRename))
	e.POST("/sessions/:id/rename", h.AsPresenter(h.rename))
	e.GET("/sessions/:id/delete", h.withEntry(session.Owner, h.showDelete))
	e.POST("/sessions/:id/delete", h.orGone(h.withEntry(session.Owner, h.deleteSession)))

	e.GET("/sessions/:id/results", h.withRecord(session.Reader, h.showResults))
	e.GET("/sessions/compare", h.AsTeacher(h.showComparison))
	for _, table := range export.Tables(lessons.Published()...) {
		e.GET("/sessions/:id/"+table.Name, h.withRecord(session.Reader, h.exportOne(table)))
		e.GET("/export/"+table.Name, h.AsTeacher(h.exportMany(table)))
	}

	e.GET("/sessions/:id/homework", h.withRecord(session.CoTeacher, h.showHomework))
	e.POST("/sessions/:id/homework", h.AsPresenter(h.setHomework))

	e.GET("/sessions/:id/notes", h.AsPresenter(h.showNotes))
	e.GET("/slides", h.AsTeacher(h.showBoardLink))
	e.POST("/slides", h.AsTeacher(h.replaceBoardLink))
	e.GET("/sessions/:id/slides", h.AsPresenter(h.showPictures))
	e.POST("/sessions/:id/slides", h.AsPresenter(h.pointBoardLink))
	e.GET("/sessions/:id/slides/:file", h.AsPresenter(h.sendPicture))

	e.GET("/sessions/:id/share", h.withEntry(session.Owner, h.showSharing))
	e.POST("/sessions/:id/share", h.withEntry(session.Owner, h.share))
	e.GET("/sessions/:id/leave", h.withEntry(session.CoTeacher, unlessOwner(h.showLeave)))
	e.POST("/sessions/:id/leave", h.orGone(h.withEntry(session.CoTeacher, unlessOwner(h.leave))))
}
