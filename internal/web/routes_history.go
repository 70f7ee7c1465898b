package web

import "lastcoin/internal/export"

func (s *Server) historyRoutes() {
	e := s.echo
	e.GET("/sessions", s.asTeacher(s.showDashboard))
	e.GET("/sessions/:id/summary.csv", s.asOwner(s.download(export.Summary)))
	e.GET("/sessions/:id/strip.csv", s.asOwner(s.download(export.Strip)))
}
