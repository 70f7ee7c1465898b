package web

func (s *Server) settingsRoutes() {
	e := s.echo
	e.GET("/sessions/new", s.asTeacher(s.showNewSession))
	e.POST("/sessions/new", s.asTeacher(s.createSession))
}
