package room

// RedrawConsole has a room's consoles draw their view again, under a new version.
// It is for a change in something that they show beside the lesson.
func (r *Room) RedrawConsole() { r.Console.announce(nil) }

// RedrawConsoles calls [Room.RedrawConsole] for every room that has loaded.
func (g *Registry) RedrawConsoles() {
	g.mu.Lock()
	defer g.mu.Unlock()
	for _, r := range g.rooms {
		if view, _ := r.Console.Latest(); view != nil {
			r.RedrawConsole()
		}
	}
}
