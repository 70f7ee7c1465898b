package room

import (
	"maps"
	"slices"

	"lastcoin/internal/session"
)

// Suspend pauses and stops all of a teacher's rooms, which ends their streams.
// The database must already refuse to load those sessions again.
func (g *Registry) Suspend(teacherID int64) {
	g.mu.Lock()
	rooms := slices.Collect(maps.Values(g.rooms))
	g.mu.Unlock()
	for _, r := range rooms {
		<-r.ready // a room may have begun loading before the database started refusing
		if info := r.Info(); info == nil || info.TeacherID != teacherID {
			continue
		}
		// It is refused if no clock is running, and the room logs a failed save.
		_ = r.Do(func(s *session.Session, m session.Moment) error {
			return s.Control(session.Pause, m)
		})
		r.Stop()
	}
}
