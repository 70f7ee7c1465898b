package session

import (
	"slices"

	"lastcoin/internal/lesson"
)

// unused reports whether a seat has no device now, and nobody on that device has moved or answered the check.
func (s *Session) unused(st *student, m Moment) bool {
	mate := s.mate(st)
	return !st.Dropped && !s.connected(st, m) && !s.tookPart(st) && (mate == nil || !s.tookPart(mate))
}

func (s *Session) tookPart(st *student) bool {
	answered := func(poll *lesson.Poll) bool { return st.answers[poll.ID].Picks != 0 }
	return st.hasMoved() || slices.ContainsFunc(s.info.Plan.Check[:], answered)
}

func (st *student) hasMoved() bool { return slices.ContainsFunc(st.games, st.movedIn) }

func (st *student) movedIn(g *game) bool { return g.hasMoved(st.ID) }

func (s *Session) unusedSeats(m Moment) []*student {
	var unused []*student
	for _, st := range s.students {
		if s.unused(st, m) {
			unused = append(unused, st)
		}
	}
	return unused
}

// dropUnused takes the unused seats out of every count, and finds partners for
// whoever they leave alone. A seat may be a real student's locked phone, so its
// holder may join again.
func (s *Session) dropUnused(m Moment) {
	var partners []StudentID
	for _, st := range s.unusedSeats(m) {
		s.drop(st, true)
		if p := st.pair; p != nil && !p.Ended {
			s.part(p)
			partners = append(partners, p.Students[:]...)
		}
		for _, g := range st.games {
			if g.Outcome == Playing { // at an earlier bell
				s.conclude(g, Abandoned)
			}
		}
	}
	alone := slices.DeleteFunc(partners, func(id StudentID) bool { return id == House || s.students[id].Dropped })
	awake := slices.DeleteFunc(slices.Clone(alone), func(id StudentID) bool { return !m.Connected(id) })
	odd := s.pairOff(awake, Rematched, m)
	// Others may have given up on an unused seat already, and be playing the house.
	s.pairOff(slices.Concat(odd, s.waiting(m)), Rematched, m)
	for _, id := range alone {
		if s.students[id].pair.Ended {
			s.match(id, House, Stranded, m)
		}
	}
}

// emptyLobby drops every seat for good. There must be no pairs yet.
func (s *Session) emptyLobby() {
	for _, st := range s.students {
		if !st.Dropped || st.MayReturn {
			s.drop(st, false)
		}
	}
}

func (s *Session) drop(st *student, mayReturn bool) {
	row := st.Student
	row.Dropped, row.MayReturn = true, mayReturn
	s.write(row)
}

func (s *Session) mayReturn(key Key) bool {
	return slices.ContainsFunc(s.students, func(st *student) bool { return st.Key == key && st.MayReturn })
}
