package webtest

import (
	_ "embed"
	"encoding/json"
	"time"

	"lastcoin/internal/lesson"
	"lastcoin/internal/lesson/lessons"
	"lastcoin/internal/session"
	"lastcoin/internal/session/sessiontest"
)

//go:embed testdata/sample-room.json
var sampleRoom []byte

// SampleRoom is a constructed class of thirty, and the counts that it must give.
type SampleRoom struct {
	Students    int
	Predictions struct{ First, Second int }
	Acts        [2]struct {
		Start int
		Pairs []struct {
			Finished   [][]int
			Unfinished []int
		}
		Expect struct {
			Games, Unfinished, Turns int
			FirstWon                 int `json:"first_won"`
			SecondWon                int `json:"second_won"`
			Strip                    []struct{ Coins, Won, Lost int }
		}
	}
}

// Sample returns the sample room.
func Sample() (sample SampleRoom) {
	if err := json.Unmarshal(sampleRoom, &sample); err != nil {
		panic(err) // the file is part of the package
	}
	return sample
}

// Rounds returns, for each round of an act, the takes of each pair's game in it.
func (s SampleRoom) Rounds(act lesson.Act) (rounds [][][]int) {
	pairs := s.Acts[act].Pairs
	for i, pair := range pairs {
		for round, takes := range append(pair.Finished, pair.Unfinished) {
			if round == len(rounds) {
				rounds = append(rounds, make([][]int, len(pairs)))
			}
			rounds[round][i] = takes
		}
	}
	return rounds
}

// Choice returns a student's prediction, if they made one.
func (s SampleRoom) Choice(student int) (seat lesson.Player, made bool) {
	if student < s.Predictions.First {
		return lesson.First, true
	}
	return lesson.Second, student < s.Predictions.First+s.Predictions.Second
}

// BetweenGames is long enough for a result to give way to the next game.
const BetweenGames = 3 * time.Second

// PlaySample has a class of thirty do what the sample room did in the timed step
// under way. It goes straight to the room: it is for tests that need the counts
// rather than the playing.
func (c *Class) PlaySample() {
	c.site.t.Helper()
	sample := Sample()
	c.Do(func(s *session.Session, m session.Moment) error {
		step := s.Info().Reached
		if step.Kind == lesson.Predict {
			return predictSample(s, m, sample)
		}
		var pairs [][2]session.StudentID
		for _, round := range sample.Rounds(step.Act) {
			for i, takes := range round {
				for _, take := range takes {
					if i == len(pairs) {
						pair, err := open(s, m, sample, take)
						if err != nil {
							return err
						}
						pairs = append(pairs, pair)
						continue
					}
					mover := pairs[i][0]
					if !s.Phone(mover).Table.MyTurn() {
						mover = pairs[i][1]
					}
					if err := s.Take(mover, s.Phone(mover).Table.Cue, lesson.Move{Take: take}, m); err != nil {
						return err
					}
				}
			}
			s.Hurry(BetweenGames, m)
		}
		return nil
	})
}

// open makes the first move of a pair that has not moved yet, and so finds out who they are.
func open(s *session.Session, m session.Moment, sample SampleRoom, take int) (pair [2]session.StudentID, err error) {
	for id := range session.StudentID(sample.Students) {
		if table := s.Phone(id).Table; table.MyTurn() && table.Play.Played() == 0 {
			pair[0], err = id, s.Take(id, table.Cue, lesson.Move{Take: take}, m)
			break
		}
	}
	for id := range session.StudentID(sample.Students) {
		if table := s.Phone(id).Table; table.MyTurn() && table.Play.Played() == 1 {
			pair[1] = id
		}
	}
	return pair, err
}

func predictSample(s *session.Session, m session.Moment, sample SampleRoom) error {
	for student := range sample.Students {
		if seat, made := sample.Choice(student); made {
			if err := s.Answer(session.StudentID(student), sessiontest.Predict(seat), m); err != nil {
				return err
			}
		}
	}
	return nil
}

// SampleLesson has teacher run the sample room's lesson as far as the step with that ID.
func (s *Site) SampleLesson(teacher *Visitor, id string) *Class {
	s.t.Helper()
	c, plan := s.Class(teacher, Sample().Students, nil), lessons.Default()
	for _, step := range plan.Steps[:plan.Step(id, 0).Index+1] {
		if step.Timed() {
			c.Reach(step.ID)
			c.PlaySample()
		}
	}
	c.Reach(id)
	return c
}
