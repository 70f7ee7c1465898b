package room

import (
	"runtime/debug"
	"time"
)

// lingering is how long an unused room with no running clock stays in memory.
const lingering = 2 * time.Minute

// tend lets idle rooms go, and keeps the heartbeat while any clock runs.
func (g *Registry) tend() {
	ticker := time.NewTicker(pulse)
	defer ticker.Stop()
	for hadRooms := false; ; {
		select {
		case <-g.ctx.Done():
			return
		case <-ticker.C:
		}
		hasRooms, running := g.sweep()
		if hadRooms && !hasRooms {
			debug.FreeOSMemory() // the school day is over, and Go alone would take its time
		}
		hadRooms = hasRooms
		if !running {
			continue
		}
		if err := g.db.Beat(g.ctx, Now()); err != nil {
			g.log.Error("heartbeat not saved", "error", err)
		}
	}
}

// sweep forgets idle rooms. It reports whether it found any room, and any running clock.
func (g *Registry) sweep() (found, running bool) {
	g.mu.Lock()
	defer g.mu.Unlock()
	found = len(g.rooms) > 0
	for _, r := range g.rooms {
		switch session := r.Session(); {
		case session == nil: // still loading
		case session.Running():
			running = true
		case time.Since(time.UnixMilli(r.used.Load())) >= lingering:
			g.forget(r)
		}
	}
	return found, running
}
