package web

import (
	"lastcoin/internal/export"
	"lastcoin/internal/lessons"
	"lastcoin/internal/session"
	"lastcoin/internal/sim"
	"lastcoin/views/staff"

	"github.com/labstack/echo/v4/middleware"
)

// routes is the site's map. A handler's wrapper says who may reach it, and hands
// over what it found: asTeacher the teacher, asPresenter the room of a session that
// they own or co-teach, withEntry and withRecord a stored session in which they have
// at least the role that is named. A handler with no wrapper is public.
func (s *Server) routes() {
	e := s.echo

	// Anyone.
	budget := newCPUBudget()
	e.GET("/", s.showHome)
	e.POST("/", s.enterCode)
	e.GET("/about", s.showAbout)
	e.GET("/lessons/:lesson", s.showLessonPlan)
	e.GET("/lessons/:lesson/:picture", s.samples(budget))
	e.GET("/solo", s.showSolo)
	e.POST("/solo", s.playSolo)
	e.GET("/challenges", s.showChallenges)
	e.POST("/challenges", s.forgetChallenges)
	e.GET("/challenges/card", s.showCard)
	e.GET("/challenges/worksheet", s.showWorksheet)
	e.GET("/challenges/answers", s.showAnswers)
	e.GET("/challenges/:challenge", atChallenge(s.showPuzzle, s.showProof))
	e.POST("/challenges/:challenge", atChallenge(s.actOnPuzzle, s.actOnProof))
	e.GET("/explore", s.explorer(budget))
	e.GET("/static/:version/*", serveStatic)
	e.GET("/healthz", s.checkHealth)
	e.GET("/addin", s.overHTTPS(s.showAddIn))
	e.GET("/addin/manifest.xml", s.overHTTPS(s.sendManifest))
	e.GET("/addin/icons/:file", sendAddInIcon)

	// Students, by the code.
	e.GET("/j/:code", s.byCode(s.showPhone), middleware.Gzip()) // its first load is on a budget
	e.POST("/j/:code", s.byCode(s.actOnPhone))
	s.addScreen("/j/:code", s.phoneScreen)

	// The projector, by a session's link or a teacher's permanent one.
	e.GET("/board/:token", s.showBoard)
	s.addScreen("/board/:token", s.boardScreen)
	e.GET("/live/:token", s.showLinkedBoard)
	s.addScreen("/live/:token", s.linkedBoardScreen)

	// Signing in.
	e.GET("/login", s.showSignIn)
	e.POST("/login", s.signIn)
	e.POST("/logout", s.signOut)
	e.GET("/welcome/:token", s.showWelcome)
	e.POST("/welcome/:token", s.redeemLink)
	e.POST("/sign-on", s.startSignOn)
	e.GET(signOnReturn, s.finishSignOn)

	// Before class.
	e.GET("/sessions", s.asTeacher(s.showDashboard))
	e.GET("/sessions/new", s.asTeacher(s.showNewSession))
	e.POST("/sessions/new", s.keepingForm(s.asTeacher(s.createSession)))
	e.GET("/sessions/:id/settings", s.asPresenter(s.showSettings))
	e.POST("/sessions/:id/settings", s.keepingForm(s.asPresenter(s.changeSettings)))
	e.GET("/sessions/:id/plan", s.asPresenter(s.showSessionPlan))
	e.GET("/sessions/:id/plan/:picture", s.asPresenter(s.sendSessionSample))
	e.GET("/sessions/:id/notes", s.asPresenter(s.showNotes))
	e.GET("/sessions/:id/paper/slips", s.asPresenter(s.showSlips))
	e.GET("/slides", s.asTeacher(s.showBoardLink))
	e.POST("/slides", s.asTeacher(s.replaceBoardLink))
	p := previewer{s, sim.NewPreviews(s.Rooms)}
	e.GET("/preview", s.asTeacher(p.show))
	e.POST("/preview", s.asTeacher(p.startFromForm))
	e.POST("/preview/again", s.asTeacher(p.startAgain))
	e.POST("/preview/console", p.within(p.actOnConsole))
	e.POST("/preview/fast-forward", p.within(p.fastForward))
	e.POST("/preview/phone", p.within(p.actOnPhone))
	s.addScreen("/preview/console", p.screenOf(hasConsole, p.console))
	s.addScreen("/preview/phone", p.screenOf(hasPhone, p.phone))
	e.POST("/preview/paper", p.within(p.actOnPaper))
	s.addScreen("/preview/paper", p.screenOf(hasDesk, p.paper))
	e.GET("/preview/results", p.within(p.showResults))
	e.GET("/preview/slips", p.within(p.showSlips))

	// In class.
	e.GET("/sessions/:id", s.asPresenter(s.showConsole))
	e.POST("/sessions/:id", s.asPresenter(s.actOnConsole))
	s.addScreen("/sessions/:id", s.presentersScreen(s.consoleScreen))
	e.GET("/sessions/:id/board", s.asPresenter(s.showOwnBoard))
	e.POST("/sessions/:id/board", s.asPresenter(s.actOnBoard))
	s.addScreen("/sessions/:id/board", s.presentersScreen(s.toolbarScreen))
	e.POST("/sessions/:id/address", s.asPresenter(s.setAddress))
	e.POST("/sessions/:id/link", s.asPresenter(s.takeBoardLink))
	e.POST("/sessions/:id/pool", s.asPresenter(s.setPool))
	e.GET("/sessions/:id/paper", s.asPresenter(s.showPaper))
	e.POST("/sessions/:id/paper", s.asPresenter(s.actOnPaper))
	s.addScreen("/sessions/:id/paper", s.presentersScreen(s.paperScreen))

	// After class.
	e.GET("/sessions/:id/results", s.withRecord(session.Reader, s.showResults))
	e.GET("/sessions/compare", s.asTeacher(s.showComparison))
	for _, table := range export.Tables(lessons.Published()...) {
		e.GET("/sessions/:id/"+table.Name, s.withRecord(session.Reader, s.exportOne(table)))
		e.GET("/export/"+table.Name, s.asTeacher(s.exportMany(table)))
	}
	e.GET("/sessions/:id/slides", s.asPresenter(s.showPictures))
	e.POST("/sessions/:id/slides", s.asPresenter(s.pointBoardLink))
	e.GET("/sessions/:id/slides/:file", s.asPresenter(s.sendPicture))
	e.POST("/sessions/:id/again", s.withRecord(session.CoTeacher, s.runAgain))
	e.GET("/sessions/:id/rename", s.withRecord(session.CoTeacher, s.showRename))
	e.POST("/sessions/:id/rename", s.asPresenter(s.rename))
	e.GET("/sessions/:id/delete", s.withEntry(session.Owner, s.showDelete))
	e.POST("/sessions/:id/delete", s.orGone(s.withEntry(session.Owner, s.deleteSession)))

	// With colleagues.
	e.GET("/sessions/:id/share", s.withEntry(session.Owner, s.showSharing))
	e.POST("/sessions/:id/share", s.withEntry(session.Owner, s.share))
	e.GET("/sessions/:id/leave", s.withEntry(session.CoTeacher, unlessOwner(s.showLeave)))
	e.POST("/sessions/:id/leave", s.orGone(s.withEntry(session.CoTeacher, unlessOwner(s.leave))))

	// Accounts.
	e.GET("/account", s.asTeacher(s.showAccount))
	e.POST("/account/password", s.asTeacher(s.changePassword))
	e.POST("/account/sign-out", s.asTeacher(s.signOutEverywhere))
	e.POST("/account/connect", s.asTeacher(s.connectIdentity))
	e.POST("/account/disconnect", s.asTeacher(s.disconnectIdentity))
	e.GET("/admin", s.asAdmin(s.showAdmin))
	e.POST("/admin", s.asAdmin(s.inviteTeacher))
	e.POST("/admin/teachers/:id", s.asAdmin(s.actOnTeacher))
	e.GET("/admin/teachers/:id/reset", s.asAdmin(s.confirmLockOut(staff.ConfirmReset)))
	e.GET("/admin/teachers/:id/disable", s.asAdmin(s.confirmLockOut(staff.ConfirmDisabling)))
	e.GET("/admin/teachers/:id/remove", s.asAdmin(s.confirmRemoval))
}
