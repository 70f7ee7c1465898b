package webtest

import (
	"math/rand/v2"

	"lastcoin/internal/lesson"
)

// Crowd seats many more students, who have no browsers.
func (c *Class) Crowd(students int) {
	c.site.t.Helper()
	c.Do(func(l *lesson.Lesson, m lesson.Moment) (err error) {
		for student := 0; student < students && err == nil; student++ {
			err = l.Join(lesson.Key{byte(student), byte(student >> 8)}, m)
		}
		return err
	})
}

// PlayMany has an even class finish games in the act under way, seeing a win only once it is near.
func (c *Class) PlayMany(games int) {
	c.site.t.Helper()
	c.Do(func(l *lesson.Lesson, m lesson.Moment) error {
		chance, students := rand.New(rand.NewPCG(1, 1)), l.Board().Students
		for finished := 0; finished < games; {
			moved := false
			for id := range lesson.StudentID(students) {
				table := l.Phone(id).Table
				if !table.MyTurn() || finished == games {
					continue
				}
				rules, pile := table.Play.Rules, table.Play.Pile()
				take := 1 + chance.IntN(rules.Largest(pile))
				if pile < chance.IntN(20) {
					take = rules.HouseTake(pile)
				}
				if err := l.Take(id, table.Cue, take, m); err != nil {
					return err
				}
				moved = true
				if take == pile {
					finished++
				}
			}
			if !moved {
				l.Hurry(BetweenGames, m)
			}
		}
		return nil
	})
}
