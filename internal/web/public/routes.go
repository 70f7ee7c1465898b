// Package public serves the pages that need no account and no class: lesson plans, solo play,
// the challenges, the explorer and the PowerPoint add-in.
package public

import (
	"github.com/labstack/echo/v4"
	"github.com/labstack/echo/v4/middleware"

	"lastcoin/internal/web/site"
)

// Handlers serves the public pages and homework.
type Handlers struct {
	*site.Site
	RetentionDays int // zero if sessions are kept
}

// Register adds the routes.
func (h *Handlers) Register(e *echo.Echo) {
	budget := newCPUBudget()
	e.GET("/about", h.showAbout)
	e.GET("/privacy", h.showPrivacy)
	e.GET("/accessibility", h.showAccessibility)
	e.GET("/lessons/:lesson", h.showLessonPlan)
	e.GET("/lessons/:lesson/:picture", h.samples(budget))
	// A session's own plan is the same page, under its rules.
	e.GET("/sessions/:id/plan", h.AsPresenter(h.showSessionPlan))
	e.GET("/sessions/:id/plan/:picture", h.AsPresenter(h.sendSessionSample))

	e.GET("/lessons/:lesson/alone", h.showLessonAlone, middleware.Gzip()) // its first load is on a budget
	e.POST("/lessons/:lesson/alone", h.actInLessonAlone, middleware.Gzip())
	e.GET("/solo", h.showSolo)
	e.POST("/solo", h.playSolo)
	e.GET("/challenges", h.showChallenges)
	e.POST("/challenges", h.forgetChallenges)
	e.GET("/challenges/card", h.showCard)
	e.GET("/challenges/worksheet", h.showWorksheet)
	e.GET("/challenges/answers", h.showAnswers)
	e.GET("/challenges/:challenge", h.showPublicChallenge)
	e.POST("/challenges/:challenge", h.actOnPublicChallenge)
	e.GET("/explore", h.explorer(budget))

	// A class's homework is found by its join code. Its challenges use the
	// public pages' views, but the record is stored on the server.
	e.GET("/j/:code/homework", h.atHomework(h.showHomework), middleware.Gzip())
	e.POST("/j/:code/homework", h.atHomework(h.startAfresh))
	e.GET("/j/:code/homework/lesson", h.whileOpen(h.showHomeworkLesson), middleware.Gzip())
	e.POST("/j/:code/homework/lesson", h.atHomework(h.actInHomeworkLesson), middleware.Gzip())
	e.GET("/j/:code/homework/:challenge", h.whileOpen(h.showHomeworkChallenge))
	e.POST("/j/:code/homework/:challenge", h.atHomework(h.actOnHomeworkChallenge))
	e.GET("/j/:code/homework/card", h.atHomework(h.showHomeworkCard))
	e.GET("/j/:code/homework/card/:secret", h.atHomework(h.openOwnLink))
	e.POST("/j/:code/homework/card/:secret", h.atHomework(h.carryOnHere))

	e.GET("/addin", h.overHTTPS(h.showAddIn))
	e.GET("/addin/manifest.xml", h.overHTTPS(h.sendManifest))
	e.GET("/addin/icons/:file", sendAddInIcon)
}
