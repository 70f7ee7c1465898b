package web

func (s *Server) accountRoutes() {
	e := s.echo
	e.GET("/login", s.showSignIn)
	e.POST("/login", s.signIn)
	e.POST("/logout", s.signOut)
	e.GET("/welcome/:token", s.showWelcome)
	e.POST("/welcome/:token", s.spendLink)
	e.POST("/sign-on", s.startSignOn)
	e.GET(signOnReturn, s.finishSignOn)

	e.GET("/account", s.asTeacher(s.showAccount))
	e.POST("/account/password", s.asTeacher(s.changePassword))
	e.POST("/account/sign-out", s.asTeacher(s.signOutEverywhere))
	e.POST("/account/connect", s.asTeacher(s.connectIdentity))
	e.POST("/account/disconnect", s.asTeacher(s.disconnectIdentity))

	e.GET("/admin", s.asAdmin(s.showAdmin))
	e.POST("/admin", s.asAdmin(s.inviteTeacher))
	e.POST("/admin/teachers/:id", s.asAdmin(s.actOnTeacher))
	e.GET("/admin/teachers/:id/remove", s.asAdmin(s.confirmRemoval))
}
