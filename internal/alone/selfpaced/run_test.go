package selfpaced_test

import (
	"errors"
	"math/rand/v2"
	"net/url"
	"reflect"
	"slices"
	"strings"
	"testing"

	"lastcoin/internal/alone/selfpaced"
	"lastcoin/internal/lesson"
	"lastcoin/internal/lesson/lessons"
)

// press does something at random, whether or not it is possible.
func press(r selfpaced.Run, rng *rand.Rand) selfpaced.Run {
	game, _ := r.Table()
	switch moves, answers, roll := slices.Collect(lesson.Moves(r.Plan.Rules, game.Position())), r.Answers(), rng.IntN(12); {
	case roll == 0:
		return r.Back()
	case roll == 1:
		return r.Again()
	case roll < 5 && len(moves) > 0:
		r, _ = r.Play(moves[rng.IntN(len(moves))])
		return r
	case roll < 8 && len(answers) > 0:
		a := answers[rng.IntN(len(answers))]
		return r.Pick(a.Poll.ID, a.Choices[rng.IntN(len(a.Choices))].Value)
	}
	return r.Next()
}

func TestAnyPressesLeadThroughEveryStepAndSurviveTheQuery(t *testing.T) {
	for _, plan := range lessons.Published() {
		for seed := range uint8(10) {
			rng, r := rand.New(rand.NewPCG(uint64(seed), 1)), selfpaced.Begin(plan, seed)
			for presses := 0; r.Step.Kind != lesson.End; presses++ {
				before := r
				r = press(r, rng)
				checkPress(t, before, r)
				if read, err := selfpaced.Read(plan, r.Query()); err != nil || !reflect.DeepEqual(read, r) {
					t.Fatalf("%s reads as %s (%v)", r.Query().Encode(), read.Query().Encode(), err)
				}
				if presses > 5000 {
					t.Fatalf("stuck at %s", r.Query().Encode())
				}
			}
			if !r.Finished() {
				t.Errorf("reached the end without the check: %s", r.Query().Encode())
			}
		}
	}
}

func checkPress(t *testing.T, before, after selfpaced.Run) {
	t.Helper()
	from, _ := before.Progress()
	to, _ := after.Progress()
	switch at := before.Query().Encode(); {
	case to > from+1 || to < from-1:
		t.Fatalf("skipped a page from %s", at)
	case to > from && (before.Playing() || before.OwesGame()):
		t.Fatalf("left an act without playing both seats from %s", at)
	case to > from && slices.ContainsFunc(before.Answers(), func(a selfpaced.Answer) bool { return a.Picks == 0 }):
		t.Fatalf("left a question unanswered from %s", at)
	case before.Finished() && (!after.Finished() || !reflect.DeepEqual(before.Check(), after.Check())):
		t.Fatalf("changed the check after it was handed in, from %s", at)
	}
}

// at returns a run on a step, with some choices picked.
func at(t *testing.T, plan *lesson.Plan, step string, values ...string) selfpaced.Run {
	t.Helper()
	r, err := selfpaced.Read(plan, url.Values{"step": {step}})
	if err != nil {
		t.Fatal(err)
	}
	for _, value := range values {
		r = r.Pick(r.Answers()[0].Poll.ID, value)
	}
	return r
}

func TestEveryWrongAnswerBeforeThePenIsToldWhy(t *testing.T) {
	for _, plan := range lessons.Published() {
		for _, step := range plan.Steps {
			answers := at(t, plan, step.ID).Answers()
			if step.Kind != lesson.Pen {
				continue
			}
			if len(answers) == 0 {
				t.Fatalf("%s %s has no choices", plan.Lesson, step.ID)
			}
			for i, choice := range answers[0].Choices {
				v := at(t, plan, step.ID, choice.Value).Verdict(lesson.Tally{})
				explained := len(v.Reasons) > 0 || plan.Votes[step.ID] == nil
				if v.Right != (answers[0].Right() == lesson.Pick(i)) || v.Answer.IsZero() || !v.Right && !explained {
					t.Errorf("%s %s: %q is told %v", plan.Lesson, step.ID, choice.Value, v)
				}
			}
		}
	}
}

func TestVerdicts(t *testing.T) {
	chart := lesson.Tally{Faced: map[lesson.Position]lesson.Count{
		lesson.Piles(1): {Lost: 9}, lesson.Piles(5): {Lost: 9}, lesson.Piles(7): {Won: 1, Lost: 3}, lesson.Piles(9): {Won: 4, Lost: 2},
	}}
	for _, c := range []struct{ step, picks, want string }{
		{"strip1", "5 7", ""}, // 7 is no trap, but it did sink
		{"strip1", "1 9", "9 did not sink: its movers won 4 and lost 2."},
		{"strip1", "7", "Look at 1: its movers won 0 and lost 9."},
		{"rung1", "2 3 4", ""},
		{"rung1", "2 3 5", "No move from 5 leaves 1. From 4, one move leaves 1."},
		{"rung3", "8", "From 8, one move leaves the trap 5, so it wins."},
		{"rung3", "13", "13 is a trap, but not the next one."},
	} {
		v := at(t, lessons.Default(), c.step, strings.Fields(c.picks)...).Verdict(chart)
		var reasons []string
		for _, reason := range v.Reasons {
			reasons = append(reasons, reason.String())
		}
		if got := strings.Join(reasons, " "); got != c.want || v.Right != (c.want == "") {
			t.Errorf("%s at %s: right is %v, because %q; want %q", c.picks, c.step, v.Right, got, c.want)
		}
	}
}

func TestADamagedQueryIsRefused(t *testing.T) {
	for _, text := range []string{
		"step=nowhere", "step=debrief&page=9", "act1=4", "act1=1&act1=1", "act1=x", "act1=1.1.1.1.1.1.1",
		"to.next=3", "to.sank=-1", "to.sank=2097152", "done=check", "done=rules", "done=nowhere",
	} {
		query, _ := url.ParseQuery(text)
		if _, err := selfpaced.Read(lessons.Default(), query); !errors.Is(err, selfpaced.ErrDamaged) {
			t.Errorf("%s: %v", text, err)
		}
	}
}
