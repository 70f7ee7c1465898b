package board

import (
	"slices"

	"lastcoin/internal/i18n"
	"lastcoin/internal/lesson"
	"lastcoin/views/figure"
)

// Exhibit is what stands beside a question of the debrief. At most one of its parts is set.
type Exhibit struct {
	Trays     []lesson.ActPlan
	Figure    figure.Figure
	Analogies []lesson.Analogy
}

// Wide reports whether the exhibit needs the board's whole width, under the question.
func (e Exhibit) Wide() bool {
	return len(e.Trays) > 1 || len(e.Analogies) > 0 || e.Figure.Width > 2*e.Figure.Height
}

// Question returns the debrief's question in hand.
func (v View) Question() string { return i18n.KeepNumbersTogether(v.Words.Text(v.Step.Question)) }

// Exhibit returns what the plan sets beside the question in hand.
func (v View) Exhibit() Exhibit {
	step := v.exhibited()
	switch {
	case step == nil:
		return Exhibit{Analogies: v.analogies()}
	case step.Kind == lesson.Trays:
		return Exhibit{Trays: v.Plan.Acts[:step.Act+1]}
	case step.ShowsChart():
		return Exhibit{Figure: v.chartAt(step)}
	case step.Kind == lesson.End:
		return Exhibit{Figure: v.LastFigure()}
	default:
		return Exhibit{Figure: v.Figures.Start(v.Plan, step.Act)}
	}
}

// Reminder returns the figure that stays up at the foot of a step before the debrief. Most have none.
func (v View) Reminder() figure.Figure {
	if v.Step.Kind == lesson.Debrief {
		return figure.Figure{}
	}
	return v.Exhibit().Figure
}

// exhibited returns the step whose figure stands beside the question, or nil.
func (v View) exhibited() *lesson.Step { return v.Plan.Step(v.Step.Exhibit.Step, 0) }

// analogies returns the step's analogies. If the teacher has reworded the question, it
// may ask anything, so only the analogies that they have reworded too are kept.
func (v View) analogies() []lesson.Analogy {
	return slices.DeleteFunc(slices.Clone(v.Step.Exhibit.Analogies), func(e lesson.Analogy) bool {
		return v.Words.Reworded(v.Step.Question.Key()) && !v.Words.Reworded(e.Name)
	})
}
