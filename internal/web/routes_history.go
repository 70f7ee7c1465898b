package web

import "lastcoin/internal/export"

func (s *Server) historyRoutes() {
	e := s.echo
	e.GET("/sessions", s.asTeacher(s.showDashboard))
	e.GET("/sessions/compare", s.asTeacher(s.showComparison))
	e.GET("/sessions/:id/results", s.withRecord(s.showResults))
	e.POST("/sessions/:id/again", s.withRecord(s.runAgain))
	e.GET("/sessions/:id/rename", s.withRecord(s.showRename))
	e.POST("/sessions/:id/rename", s.asOwner(s.rename))
	e.GET("/sessions/:id/delete", s.withRecord(s.showDelete))
	e.POST("/sessions/:id/delete", s.asTeacher(s.deleteSession))
	e.POST("/sessions/:id/pool", s.asOwner(s.setPool))
	for _, table := range export.Tables {
		e.GET("/sessions/:id/"+table.Name, s.withRecord(s.exportOne(table)))
		e.GET("/export/"+table.Name, s.asTeacher(s.exportMany(table)))
	}
}
