package web

func (s *Server) settingsRoutes() {
	e := s.echo
	e.GET("/sessions/new", s.asTeacher(s.showNewSession))
	e.POST("/sessions/new", s.asTeacher(s.createSession))
	e.GET("/sessions/:id/settings", s.asOwner(s.showSettings))
	e.POST("/sessions/:id/settings", s.asOwner(s.changeSettings))
}
