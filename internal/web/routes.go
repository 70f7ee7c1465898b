package web

// routes is the site's map. A handler's wrapper says who may reach it, and hands
// over what it found: asTeacher the teacher, asOwner the teacher's own room, and
// so on. A handler with no wrapper is public.
func (s *Server) routes() {
	e := s.echo

	e.GET("/", s.showHome)
	e.POST("/", s.enterCode)
	e.GET("/static/:version/*", serveStatic)
	e.GET("/healthz", s.checkHealth)
	e.HEAD("/healthz", s.checkHealth)

	e.GET("/j/:code", s.byCode(s.showPhone))
	e.POST("/j/:code", s.byCode(s.actOnPhone))
	s.live("/j/:code", s.phoneScreen)

	e.GET("/board/:token", s.showBoard)
	s.live("/board/:token", s.boardScreen)

	e.GET("/sessions/:id", s.asOwner(s.showConsole))
	e.POST("/sessions/:id", s.asOwner(s.actOnConsole))
	e.POST("/sessions/:id/address", s.asOwner(s.setAddress))
	s.live("/sessions/:id", s.ownersScreen(s.consoleScreen))
	e.POST("/sessions/:id/board", s.asOwner(s.actOnBoard))
	s.live("/sessions/:id/board", s.ownersScreen(s.toolbarScreen))

	s.accountRoutes()
	s.historyRoutes()
	s.settingsRoutes()
	s.previewRoutes()
	s.presentRoutes()
	s.exploreRoutes()
}
