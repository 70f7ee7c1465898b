package session

import (
	"slices"
	"time"

	"lastcoin/internal/lesson"
)

// Teachers rarely press End. After this long with no press and no bell, their class is taken to have left.
const (
	TakeawayLingers = 5 * time.Minute
	BoardLingers    = 15 * time.Minute
)

// InClass reports whether the class is taken to be still in the room. A session that has not
// started always is, and any press brings back one that was taken to have left.
func (p Progress) InClass(now time.Time) bool {
	switch {
	case p.Closed:
		return false
	case !p.Drawn() || p.Running():
		return true
	case p.Shown.Kind == lesson.End:
		return now.Sub(p.Active) < TakeawayLingers
	default:
		return now.Sub(p.Active) < BoardLingers
	}
}

// Revive brings back a class that was taken to have left, as a press would.
func (s *Session) Revive(m Moment) {
	if !s.info.Closed {
		s.update(func(info *Info) { info.Active = m.Now })
	}
}

// Unfinished reports whether the class is still to come, or
// is in the room and has not reached its debrief.
func (p Progress) Unfinished(now time.Time) bool {
	return p.InClass(now) && p.Reached.Kind < lesson.Debrief
}

// Presents reports whether pressing the control shows that the session is the one
// being taught. Ending or correcting one does not: it may be an earlier class.
func (a Action) Presents() bool { return a != End && a != Cancel && !a.corrects() }

// visited lists the steps that the class has been shown, in order.
func (info Info) visited() []*lesson.Step {
	steps := slices.Clip(info.Plan.Steps[:info.Reached.Index+1])
	if info.Reached.Before(info.Shown) { // ended early
		steps = append(steps, info.Shown)
	}
	return steps
}
