package web

func (s *Server) exploreRoutes() {
	s.echo.GET("/explore", s.explorer(newRation()))
}
