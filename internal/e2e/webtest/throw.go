package webtest

import (
	"slices"

	"lastcoin/internal/lesson"
	"lastcoin/internal/session"
)

// Throw has one pair finish games as fast as it can, while the rest sit still.
// Every pair must have just finished a game.
func (c *Class) Throw(games int) {
	c.site.t.Helper()
	c.Do(func(s *session.Session, m session.Moment) error {
		s.Hurry(BetweenGames, m)
		pair, err := open(s, m, SampleRoom{Students: s.Board().Students}, 1)
		for turn := 1; games > 0 && err == nil; turn++ {
			id := pair[turn%2]
			if table := s.Phone(id).Table; table.MyTurn() {
				err = s.Take(id, table.Cue, largestMove(table.Play), m)
			} else if table.Play.Over() {
				games--
				s.Hurry(BetweenGames, m)
			}
		}
		return err
	})
}

func largestMove(g lesson.Game) lesson.Move {
	return slices.MaxFunc(slices.Collect(lesson.Moves(g.Rules, g.Position())), func(a, b lesson.Move) int { return a.Take - b.Take })
}
