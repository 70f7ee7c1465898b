package room

import "time"

const (
	// lingering is how long an unused room with no running clock stays in memory.
	lingering = 2 * time.Minute
	// restingBeat is how often the time is stored while no lesson's clock runs.
	// The next start uses the stored time to notice that the system clock has jumped.
	restingBeat = time.Hour
)

// janitor unloads idle rooms and stores the heartbeat, which it
// does every pulse while any lesson's clock is running.
func (g *Registry) janitor() {
	ticker := time.NewTicker(pulse)
	defer ticker.Stop()
	beaten := g.clock.read().steady
	for {
		select {
		case <-g.ctx.Done():
			return
		case <-ticker.C:
		}
		running := g.sweep()
		t := g.clock.read()
		if !running && (t.doubt > 0 || t.steady.Sub(beaten) < restingBeat) {
			continue
		}
		beaten = t.steady
		if err := g.db.Beat(g.ctx, t.now); err != nil {
			g.log.Error("heartbeat not saved", "error", err)
		}
	}
}

// sweep forgets idle rooms. It reports whether any room's clock is running.
func (g *Registry) sweep() (running bool) {
	g.mu.Lock()
	defer g.mu.Unlock()
	for _, r := range g.rooms {
		switch info := r.Info(); {
		case info == nil: // still loading
		case info.Running():
			running = true
		case r.unusedFor() >= lingering:
			g.forget(r)
		}
	}
	return running
}
