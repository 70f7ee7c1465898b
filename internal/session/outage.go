package session

import "time"

// Hold shows a running clock as paused at a time, until [Session.Skip]. It writes
// no row, because it is for when none can be saved.
func (s *Session) Hold(at time.Time) { s.heldAt, s.touchedAll = at, true }

// Skip removes the time between from and to from the lesson's clock, as if it had
// not passed. to is before from if the system's clock has been set back.
func (s *Session) Skip(from, to time.Time) {
	s.heldAt = time.Time{}
	if info := s.info; info.Running() {
		s.update(func(after *Info) { after.Played, after.RunningSince = info.playTime(from), to })
	}
	if info := s.info; info.Armed != "" && to.Before(from) {
		s.update(func(after *Info) { after.ArmedUntil = to.Add(info.ArmedUntil.Sub(from)) })
	}
}
