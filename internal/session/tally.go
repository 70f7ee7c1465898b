package session

import (
	"slices"

	"lastcoin/internal/lesson"
)

// countGame adds a finished game between two students to its act's tally, or with -1 takes it off.
func (s *Session) countGame(g *game, n int) {
	if g.pair.house() || !g.play.Over() {
		return
	}
	if g.LeftOut {
		s.tallies[g.Act].LeftOut += n
	} else {
		s.tallies[g.Act].Add(g.play, slices.Index(g.series.games, g)+1, n)
		for _, player := range lesson.Players {
			s.students[g.student(player)].attemptsIn(g.Act).Add(g.play, player, n)
		}
	}
	s.changes.Board = true
}

func (st *student) attemptsIn(act lesson.Act) *lesson.Attempts {
	for len(st.attempts) <= int(act) {
		st.attempts = append(st.attempts, lesson.Attempts{})
	}
	return &st.attempts[act]
}

// Results is a session reduced to counts.
type Results struct {
	Students int
	Acts     []lesson.Tally
	Predictions
	Check lesson.CheckTally
}

// OnPaper reports whether any of the games were played on paper.
func (r Results) OnPaper() bool {
	return slices.ContainsFunc(r.Acts, func(t lesson.Tally) bool { return t.OnPaper > 0 })
}

// Results returns the session's counts, whatever step is shown. Of an open poll it has only how many have answered.
func (s *Session) Results() Results {
	results := Results{Students: len(s.seated), Predictions: s.predictions(), Check: s.checkTally()}
	for act := range lesson.Act(len(s.tallies)) {
		t := s.tallies[act].Clone()
		t.Unfinished = s.unfinished(act)
		results.Acts = append(results.Acts, t)
	}
	for _, st := range s.students {
		for act := range st.attempts {
			results.Acts[act].Students = results.Acts[act].Students.Plus(st.attempts[act].Headcount())
		}
	}
	for _, sr := range s.series {
		if !sr.abandoned() && !sr.leftOut() {
			results.Acts[sr.act].Pairs++
		}
	}
	return results
}

// tally returns a copy of an act's counts for the board. Unless charted, it holds only what the trays show.
func (s *Session) tally(act lesson.Act, charted bool) lesson.Tally {
	t := lesson.Tally{Wins: s.tallies[act].Wins, LeftOut: s.tallies[act].LeftOut, OnPaper: s.tallies[act].OnPaper}
	if charted {
		t.Faced, t.Score = s.tallies[act].Faced, s.tallies[act].Score
	}
	t.Unfinished = s.unfinished(act)
	return t.Clone()
}

// unfinished is 0 until the act's bell: before then a game is merely in progress.
func (s *Session) unfinished(act lesson.Act) int {
	if s.info.playing() && s.info.Reached.Act == act {
		return 0
	}
	count := 0
	for _, g := range s.games {
		if g.Act == act && g.Outcome == Playing && g.play.Played() > 0 && !g.pair.house() && !g.LeftOut {
			count++
		}
	}
	return count
}
