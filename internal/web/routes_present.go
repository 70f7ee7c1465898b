package web

func (s *Server) presentRoutes() {
	e := s.echo
	e.GET("/sessions/:id/notes", s.asOwner(s.showNotes))
	e.GET("/sessions/:id/slides", s.asOwner(s.showPictures))
	e.POST("/sessions/:id/slides", s.asOwner(s.pointBoardLink))
	e.GET("/sessions/:id/slides/:file", s.asOwner(s.sendPicture))

	e.GET("/slides", s.asTeacher(s.showBoardLink))
	e.POST("/slides", s.asTeacher(s.replaceBoardLink))
	links := &boardLinks{Server: s}
	e.GET("/live/:token", links.show)
	s.live("/live/:token", links.screen)

	e.GET("/addin", s.overHTTPS(s.showAddIn))
	e.GET("/addin/manifest.xml", s.overHTTPS(s.sendManifest))
	e.GET("/addin/icons/:file", sendAddInIcon)
}
