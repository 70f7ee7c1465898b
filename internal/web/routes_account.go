package web

func (s *Server) accountRoutes() {
	e := s.echo
	e.GET("/login", s.showSignIn)
	e.POST("/login", s.signIn)
	e.POST("/logout", s.signOut)
	e.GET("/welcome/:token", s.showWelcome)
	e.POST("/welcome/:token", s.spendLink)
}
