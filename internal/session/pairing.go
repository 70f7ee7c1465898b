package session

import (
	"slices"
	"time"
)

func (p *pair) house() bool { return p.Students[1] == House }

// draw pairs everyone who has joined: two on a device with each other, connected
// phones with each other, and sleeping ones with each other, so that few are kept waiting.
func (s *Session) draw(m Moment) {
	var awake, asleep []StudentID
	for _, st := range s.students {
		switch guest := s.mate(st); {
		case st.Dropped, st.Guest:
		case guest != nil:
			s.match(st.ID, guest.ID, Sharing, m)
		case m.Connected(st.ID):
			awake = append(awake, st.ID)
		default:
			asleep = append(asleep, st.ID)
		}
	}
	odd := slices.Concat(s.pairOff(awake, Drawn, m), s.pairOff(asleep, Drawn, m))
	for _, id := range s.pairOff(odd, Drawn, m) {
		s.match(id, House, Odd, m)
	}
}

// pairOff pairs students at random and returns the odd one, if any.
func (s *Session) pairOff(ids []StudentID, origin Origin, m Moment) []StudentID {
	m.Rand.Shuffle(len(ids), func(i, j int) { ids[i], ids[j] = ids[j], ids[i] })
	for ; len(ids) >= 2; ids = ids[2:] {
		s.match(ids[0], ids[1], origin, m)
	}
	return ids
}

// match makes a pair of a and b, who leave any pairs they were in. During an
// act its first game starts at once, with a to move.
func (s *Session) match(a, b StudentID, origin Origin, m Moment) {
	row := Pair{ID: len(s.pairs), Students: [2]StudentID{a, b}, Origin: origin}
	for _, id := range row.Students {
		if id != House {
			s.part(s.students[id].pair)
		}
	}
	s.write(row)
	if s.info.playing() {
		s.deal(s.pairs[row.ID], min(s.info.playTime(m.Now), s.info.Deadline))
	}
}

// part ends a pair. A game that it was in the middle of is in no count.
func (s *Session) part(p *pair) {
	if p == nil || p.Ended {
		return
	}
	if g := s.current(p); g != nil && g.Outcome == Playing {
		s.conclude(g, Abandoned)
	}
	row := p.Pair
	row.Ended = true
	s.write(row)
}

// waiting lists the connected students who are playing the house, except any who are away.
func (s *Session) waiting(m Moment) []StudentID {
	var ids []StudentID
	for _, p := range s.pairs {
		if id := p.Students[0]; !p.Ended && p.house() && m.Connected(id) && !s.students[id].away() {
			ids = append(ids, id)
		}
	}
	return ids
}

// nextGame starts a pair's next game, or finds its student a partner instead of the house.
func (s *Session) nextGame(p *pair, at time.Duration, m Moment) {
	if me := p.Students[0]; !p.house() || !m.Connected(me) || !s.autoPair(me, m) {
		s.deal(p, at)
	}
}

// autoPair pairs a student with one who is between games against the house, if
// the teacher asked for that, and reports whether it did.
func (s *Session) autoPair(me StudentID, m Moment) bool {
	if !s.info.AutoPair || s.students[me].away() {
		return false
	}
	for _, other := range s.waiting(m) {
		if other != me && s.betweenGames(s.students[other].pair) {
			s.match(me, other, Rematched, m)
			return true
		}
	}
	return false
}

// away reports whether a student was left for stalling, and has not moved since.
func (st *student) away() bool {
	movedSince := func(g *game) bool { return g.pair == st.pair && st.movedIn(g) }
	return st.pair != nil && st.pair.Origin == Deserted && !slices.ContainsFunc(st.games, movedSince)
}

// betweenGames reports whether a student would lose nothing by leaving the house now.
func (s *Session) betweenGames(p *pair) bool {
	g := s.current(p)
	return g == nil || g.Outcome != Playing || !g.hasMoved(p.Students[0])
}
