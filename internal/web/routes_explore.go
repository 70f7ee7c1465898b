package web

func (s *Server) exploreRoutes() {}
