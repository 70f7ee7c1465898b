package session

import (
	"math"
	"time"

	"lastcoin/internal/lesson"
)

const (
	// resultPause keeps a game's result on the phones before the next game.
	resultPause = 2500 * time.Millisecond
	// forcedWait is how long a loser may sit on the last coin.
	forcedWait = 5 * time.Second

	never time.Duration = math.MaxInt64
)

// Settle does whatever fell due up to the moment. Every command settles first,
// so no move lands after the bell.
func (s *Session) Settle(m Moment) {
	if info := s.info; info.Armed != "" && !m.Now.Before(info.ArmedUntil) {
		s.update(func(info *Info) { info.disarm() })
	}
	if info := s.info; info.Running() {
		now := info.playTime(m.Now)
		s.runTimers(min(now, info.Deadline), m)
		if now >= info.Deadline {
			s.ring(info.Deadline)
			s.update(func(after *Info) {
				after.acted(info.wallTime(info.Deadline))
				if until := after.Active.Add(overtakenWait); info.Armed == Next && m.Now.Before(until) {
					after.Armed, after.ArmedUntil = overtaken, until
				}
			})
		}
	}
	if info := s.info; !info.Closed && info.Over(m.Now.Add(-m.Doubt)) {
		s.close(m)
		s.update(func(after *Info) { after.acted(info.Active) })
	}
}

// Hurry moves a running clock forward, and everything that is timed by it.
func (s *Session) Hurry(by time.Duration, m Moment) {
	s.Settle(m)
	if info := s.info; info.Running() {
		by = min(by, info.Deadline-info.playTime(m.Now))
		s.update(func(info *Info) { info.Played += by })
		s.Settle(m)
	}
}

// Alarm returns when [Session.Settle] next has work to do, ignoring the idle limit.
func (s *Session) Alarm() (at time.Time, set bool) {
	info := s.info
	if info.Running() {
		at = info.wallTime(min(s.alarm, info.Deadline))
	}
	if info.Armed != "" && (at.IsZero() || info.ArmedUntil.Before(at)) {
		at = info.ArmedUntil
	}
	return at, !at.IsZero()
}

// runTimers fires every pair's timers up to a play time. It returns at once if
// none is due yet, so most commands need not loop over the pairs.
func (s *Session) runTimers(until time.Duration, m Moment) {
	if s.alarm > until {
		return
	}
	s.alarm = never
	for _, p := range s.pairs {
		for due := s.due(p); due <= until; due = s.due(p) {
			s.fire(p, due, m)
		}
		s.alarm = min(s.alarm, s.due(p))
	}
}

// due returns the play time of a pair's one timer, which follows from its game.
func (s *Session) due(p *pair) time.Duration {
	g := s.current(p)
	switch {
	case g == nil:
		return never
	case g.play.Over():
		return g.since + resultPause
	case g.changingOver():
		return g.since + changeover
	case g.mover() == House:
		return g.since + g.thinkingTime()
	case g.forced():
		return g.since + forcedWait
	case p.house() || p.stalled:
		return never
	default:
		return g.since + s.info.Clocks[StallClock]
	}
}

func (s *Session) fire(p *pair, at time.Duration, m Moment) {
	switch g := p.game; {
	case g.play.Over():
		s.nextGame(p, at, m)
	case g.changingOver():
		p.changedOver = true
		s.touch(p)
	case g.mover() == House || g.forced():
		s.move(g, g.houseMove(), at)
	default:
		p.stalled = true
		s.touch(p)
	}
}

// thinkingTime is the house's pause. It varies from turn to turn, but
// not with the position, which would give the traps away.
func (g *game) thinkingTime() time.Duration {
	tenths := 7 + (g.ID*3+g.play.Played()*5)%8
	return time.Duration(tenths) * time.Second / 10
}

// ring ends the timed step, or the check. A game with only a forced
// last move left is finished first, so that it is counted.
func (s *Session) ring(at time.Duration) {
	if s.info.CheckStage() == Open {
		s.closeCheck(at)
		return
	}
	for _, p := range s.pairs {
		if g := s.current(p); g != nil && g.forced() {
			s.move(g, g.houseMove(), at)
		}
	}
	s.update(func(info *Info) {
		info.stopClock(at)
		info.Shown = info.Reached.Next()
		info.Reached = info.Shown
		if info.Shown.Before(info.OpenedFrom) {
			info.Reached = info.OpenedFrom
		}
	})
}

// openStep starts a timed step's clock, and a game for each pair that needs one.
func (s *Session) openStep(step *lesson.Step, length time.Duration, m Moment) {
	s.update(func(info *Info) {
		info.OpenedFrom = info.Reached
		info.Reached, info.Shown = step, step
		info.startClock(length, m.Now)
	})
	s.alarm = 0
	if step.Kind != lesson.Play {
		return
	}
	for _, p := range s.pairs {
		if !p.Ended && s.current(p) == nil {
			s.nextGame(p, s.info.Played, m)
		}
	}
}

// close ends the session for good. The step reached stays, as a record of how
// much the class has been shown.
func (s *Session) close(m Moment) {
	if s.info.open() {
		s.ring(s.info.playTime(m.Now))
	}
	s.closeRounds()
	s.update(func(info *Info) { info.Closed, info.Shown = true, info.Plan.Last() })
}
