package web

func (s *Server) presentRoutes() {}
