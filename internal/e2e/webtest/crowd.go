package webtest

import (
	"math/rand/v2"
	"slices"

	"lastcoin/internal/lesson"
	"lastcoin/internal/session"
)

// Crowd seats many more students, who have no browsers.
func (c *Class) Crowd(students int) {
	c.site.t.Helper()
	c.Do(func(s *session.Session, m session.Moment) (err error) {
		for student := 0; student < students && err == nil; student++ {
			err = s.Join(session.Key{byte(student), byte(student >> 8)}, m)
		}
		return err
	})
}

// PlayMany has an even class finish games in the act under way, seeing a win only once it is near.
func (c *Class) PlayMany(games int) {
	c.site.t.Helper()
	c.Do(func(s *session.Session, m session.Moment) error {
		rng, students := rand.New(rand.NewPCG(1, 1)), s.Board().Students
		for finished := 0; finished < games; {
			moved := false
			for id := range session.StudentID(students) {
				table := s.Phone(id).Table
				if !table.MyTurn() || finished == games {
					continue
				}
				rules, faced := table.Play.Rules, table.Play.Position()
				moves := slices.Collect(lesson.Moves(rules, faced))
				move := moves[rng.IntN(len(moves))]
				if faced.Total() < rng.IntN(20) {
					move = lesson.HouseMove(rules, faced)
				}
				if err := s.Take(id, table.Cue, move, m); err != nil {
					return err
				}
				moved = true
				if move.Take == faced.Total() {
					finished++
				}
			}
			if !moved {
				s.Hurry(BetweenGames, m)
			}
		}
		return nil
	})
}

// RestAnswer has every student but the first answer what is open. Two in three are right.
func (c *Class) RestAnswer() {
	c.site.t.Helper()
	c.Do(func(s *session.Session, m session.Moment) error {
		for id := session.StudentID(1); id < s.NextID()-1; id++ {
			for i, own := range s.Phone(id).Asking {
				choice := own.Right().First()
				if n := int(id) + i; n%3 == 0 {
					choice = (choice + 1 + n%4) % len(own.Choices)
				}
				if err := s.Answer(id, own.Tap(choice), m); err != nil {
					return err
				}
			}
		}
		return nil
	})
}
