package selfpaced

import (
	"slices"

	"lastcoin/internal/i18n"
	"lastcoin/internal/lesson"
)

// mostReasons is how many mistakes in one answer are explained.
const mostReasons = 2

// Verdict is what a student is told about an answer that they have handed in.
type Verdict struct {
	Right   bool
	Reasons []i18n.Message // one for each mistake
	Answer  i18n.Message
}

// Verdict marks the answer to the step's question. Chart is the class's turns that the page shows.
func (r Run) Verdict(chart lesson.Tally) Verdict {
	a := r.Answers()[0]
	if r.Step.Kind == lesson.Chart && r.Plan.Votes[r.Step.ID] != nil {
		return readChart(a, chart)
	}
	v := Verdict{Right: a.Picks == a.Right(), Answer: r.Step.Prompt.Answer}
	// Wrong picks come first, so that the student is sure to hear about what they chose.
	for _, mistakes := range []lesson.Picks{a.Picks &^ a.Right(), a.Right() &^ a.Picks} {
		for i, choice := range a.Choices {
			if mistakes.Has(i) && !choice.Why.IsZero() && len(v.Reasons) < mostReasons {
				v.Reasons = append(v.Reasons, choice.Why)
			}
		}
	}
	if len(v.Reasons) > 0 {
		v.Answer = i18n.M("The answer: {answer}", v.Answer)
	}
	return v
}

// readChart marks the question "which sank?" by the class's chart alone, since the
// solver's result would give away what the pen is about to show. An answer is right if
// every pick lost more often than it won, and the deepest position is among them.
func readChart(a Answer, chart lesson.Tally) Verdict {
	depth := func(c lesson.Choice) int { return chart.Faced[c.Position].Lost - chart.Faced[c.Position].Won }
	deepest := depth(slices.MaxFunc(a.Choices, func(a, b lesson.Choice) int { return depth(a) - depth(b) }))
	v := Verdict{Answer: i18n.M("Did they sink by luck? The pen will find out, starting from the end.")}
	var missed i18n.Message
	pickedDeepest := false
	for i, choice := range a.Choices {
		count := chart.Faced[choice.Position]
		switch picked := a.Picks.Has(i); {
		case picked && count.Won > 0 && depth(choice) <= 0 && len(v.Reasons) < mostReasons:
			v.Reasons = append(v.Reasons, i18n.M("{position} did not sink: its movers won {won} and lost {lost}.", choice.Position, count.Won, count.Lost))
		case depth(choice) == deepest:
			pickedDeepest = pickedDeepest || picked
			missed = i18n.M("Look at {position}: its movers won {won} and lost {lost}.", choice.Position, count.Won, count.Lost)
		}
	}
	if !pickedDeepest && deepest > 0 {
		v.Reasons = append(v.Reasons, missed)
	}
	v.Right = len(v.Reasons) == 0
	return v
}
