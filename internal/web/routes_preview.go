package web

import "lastcoin/internal/sim"

func (s *Server) previewRoutes() {
	e, p := s.echo, previewer{s, sim.NewPreviews(s.Rooms)}
	e.GET("/preview", s.asTeacher(p.show))
	e.POST("/preview", s.asTeacher(p.startFromForm))
	e.POST("/preview/again", s.asTeacher(p.startAgain))
	e.POST("/preview/console", p.within(p.actOnConsole))
	e.POST("/preview/fast-forward", p.within(p.fastForward))
	e.POST("/preview/phone", p.within(p.actOnPhone))
	s.live("/preview/console", p.screenOf(p.console))
	s.live("/preview/phone", p.screenOf(p.phone))

	e.GET("/solo", s.showSolo)
	e.POST("/solo", s.playSolo)
}
