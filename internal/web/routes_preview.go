package web

func (s *Server) previewRoutes() {}
