package challenge_test

import (
	"math/rand/v2"
	"net/url"
	"reflect"
	"slices"
	"testing"

	"lastcoin/internal/alone/challenge"
	"lastcoin/internal/lesson"
)

func puzzles() []*challenge.Challenge {
	return slices.DeleteFunc(slices.Clone(challenge.Path), func(c *challenge.Challenge) bool { return c.Puzzle == nil })
}

func nimSum(p lesson.Position) (sum int) {
	for _, pile := range p.Piles() {
		sum ^= pile
	}
	return sum
}

func TestTheTrapsAreThoseThatTheoryGives(t *testing.T) {
	every := func(gap int, from ...int) func(lesson.Position) bool {
		return func(p lesson.Position) bool { return slices.Contains(from, p.Total()%gap) }
	}
	bouton := func(p lesson.Position) bool { return nimSum(p) == 0 }
	theory := map[string]func(lesson.Position) bool{
		"from-22": every(4, 1), "from-30": every(4, 1), "take-four": every(5, 1), "last-wins": every(4, 0),
		"one-three-four": every(7, 0, 2), "two-piles": bouton, "three-piles": bouton,
		"last-loses": func(p lesson.Position) bool { return bouton(p) != (slices.Max(p.Piles()) <= 1) },
	}
	for _, c := range puzzles() {
		for _, cell := range c.Puzzle.Cells {
			trap, ink := c.Puzzle.IsTrap(cell), c.Puzzle.InkAt(cell, len(c.Puzzle.Rungs))
			if trap != theory[c.ID](cell) || trap != (ink == challenge.Ringed) || cell.Total() > 0 && ink == challenge.Blank {
				t.Errorf("%s: %v is a trap: %v, and has ink %v", c.ID, cell, trap, ink)
			}
		}
	}
}

func TestEachRungRestsOnlyOnTheRungsBeforeIt(t *testing.T) {
	for _, c := range puzzles() {
		p := c.Puzzle
		for rung, traps := range p.Rungs[1:] {
			for _, trap := range traps {
				for m := range lesson.Moves(p, trap) {
					if p.InkAt(m.From(trap), rung+1) != challenge.Winning {
						t.Errorf("%s: %v is ringed before %v is known to win", c.ID, trap, m.From(trap))
					}
				}
			}
		}
	}
}

func TestOnlyTheRightSeatAndPerfectPlayWinAndEveryAttemptSurvivesItsAddress(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for _, c := range puzzles() {
		for range 60 {
			p := c.Puzzle
			a := p.Begin().Mark([]string{challenge.CellName(p.Start), "junk"}).Hint().Sit(lesson.Player(rng.IntN(2)))
			perfect := a.Player == lesson.Favourite(p, p.Start)
			for a.Playing() {
				faced := a.Game.Position()
				move := lesson.HouseMove(p, faced)
				if moves := slices.Collect(lesson.Moves(p, faced)); rng.IntN(6) == 0 {
					move = moves[rng.IntN(len(moves))]
				}
				perfect = perfect && p.IsTrap(move.From(faced))
				a, _ = a.Play(move)
				if read, err := p.Read(a.Query()); err != nil || !reflect.DeepEqual(read, a) {
					t.Fatalf("%s: %v reads as %+v (%v)", c.ID, a.Query(), read, err)
				}
			}
			_, slipped := a.Slip()
			if a.Won() != perfect || a.Lost() && slipped != (a.Player == lesson.Favourite(p, p.Start)) {
				t.Errorf("%s: %v: won %v, perfect %v, slipped %v", c.ID, a.Query(), a.Won(), perfect, slipped)
			}
		}
	}
}

func TestAProofCanBeFinishedAfterAnyFirstMoveAndRefusesWrongAnswers(t *testing.T) {
	for _, id := range []string{"why-copy", "why-twins"} {
		proof := challenge.Find(id).Proof
		var finish func(w challenge.Work) bool
		finish = func(w challenge.Work) (finished bool) {
			if w.Finished() {
				return true
			}
			task, answers := w.Task(), []string{"0", "1", "2"}
			if len(task.Choices) == 0 {
				answers = nil
				for m := range lesson.Moves(challenge.Find("three-piles").Puzzle, task.From) {
					answers = append(answers, m.String())
				}
			}
			for _, given := range answers {
				next, err := w.Answer(given)
				accepted := len(next.Done) > len(w.Done)
				if read, _ := proof.Read(next.Query()); err != nil || accepted != next.Objection.IsZero() || !reflect.DeepEqual(read, next) {
					t.Fatalf("%s: %v: %v", id, next.Query(), err)
				}
				if accepted && len(task.Choices) == 0 && (nimSum(next.Done[len(w.Done)].Left) == 0) == task.AnyMove {
					t.Errorf("%s: %v was accepted", id, next.Query())
				}
				if accepted && !finish(next) {
					t.Errorf("%s: %v is a dead end", id, next.Query())
				}
				finished = finished || accepted
			}
			return finished
		}
		if !finish(challenge.Work{Proof: proof}) || !proof.Model().Finished() {
			t.Errorf("%s cannot be finished", id)
		}
	}
}

func FuzzAddressesAndRecords(f *testing.F) {
	for _, seed := range []string{"seat=first&move=A1&mark=5&hints=2", "answer=A1&answer=B1&slips=-3", "from-22=1.2&why-copy=-1.0", "seat=second&move=Z9"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		query, _ := url.ParseQuery(text)
		for _, c := range challenge.Path {
			if c.Proof != nil {
				if w, err := c.Proof.Read(query); err == nil && len(w.Done) > len(w.Tasks) {
					t.Errorf("%s: %d tasks are done", c.ID, len(w.Done))
				}
			} else if a, err := c.Puzzle.Read(query); err == nil {
				if again, err := c.Puzzle.Read(a.Query()); err != nil || !reflect.DeepEqual(again, a) {
					t.Errorf("%s: %v does not read back: %v", c.ID, a.Query(), err)
				}
			}
		}
		if record := challenge.ReadRecord(text); !reflect.DeepEqual(challenge.ReadRecord(record.String()), record) {
			t.Errorf("%v does not read back", record)
		}
	})
}
