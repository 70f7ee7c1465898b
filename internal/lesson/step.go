package lesson

import "slices"

// Step is a stage of the lesson.
type Step int

// The steps, in order.
const (
	Lobby Step = iota
	Rules
	Act1
	Trays1
	Strip1
	Rung1
	Rung2
	Rung3
	Rung4
	Predict
	Predicted
	Act2
	Trays2
	Strip2
	Debrief
	Ended
)

var stepNames = []string{
	"lobby", "rules", "act1", "trays1", "strip1", "rung1", "rung2", "rung3", "rung4",
	"predict", "predicted", "act2", "trays2", "strip2", "debrief", "ended",
}

func (s Step) String() string { return stepNames[s] }

// ParseStep is the inverse of [Step.String].
func ParseStep(name string) (Step, bool) {
	i := slices.Index(stepNames, name)
	return Step(max(i, 0)), i >= 0
}

// Timed reports whether the step runs against a clock.
func (s Step) Timed() bool { return s.Playing() || s == Predict }

// Playing reports whether pairs play during the step.
func (s Step) Playing() bool { return s == Act1 || s == Act2 }

// ShowsStrip reports whether the board shows a strip during the step.
func (s Step) ShowsStrip() bool { return s == Strip1 || s.Rung() > 0 || s == Strip2 }

// Rung returns the pen's rung at this step, from 1, or 0 at any other step.
func (s Step) Rung() int {
	if s < Rung1 || s > Rung4 {
		return 0
	}
	return int(s-Rung1) + 1
}

// Act returns the latest act to have begun by this step, or else the first.
func (s Step) Act() Act {
	if s >= Act2 {
		return ActTwo
	}
	return ActOne
}

// Act is one of the two spells of play, usable as an index.
type Act int

// The acts.
const (
	ActOne Act = iota
	ActTwo
)

// Acts lists both acts in order.
var Acts = [2]Act{ActOne, ActTwo}

// Number returns 1 or 2.
func (a Act) Number() int { return int(a) + 1 }

// Questions is the number of questions in the debrief.
const Questions = 5

// Place is where one press of Next leads: a step and, in the debrief, a question.
type Place struct {
	Step     Step
	Question int // from 0
}

// Places lists every place in order.
func Places() []Place {
	places := []Place{{}}
	for p := places[0]; p.Step != Ended; {
		p = p.Next()
		places = append(places, p)
	}
	return places
}

// Next returns the place after p, which must not be the last.
func (p Place) Next() Place {
	if p.Step == Debrief && p.Question < Questions-1 {
		return Place{Debrief, p.Question + 1}
	}
	return Place{Step: p.Step + 1}
}

func (p Place) previous() Place {
	switch {
	case p.Question > 0:
		return Place{Debrief, p.Question - 1}
	case p.Step == Ended:
		return Place{Debrief, Questions - 1}
	default:
		return Place{Step: p.Step - 1}
	}
}
