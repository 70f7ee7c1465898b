package lesson

import (
	"time"

	"lastcoin/internal/i18n"
	"lastcoin/internal/words"
)

// Kind says what happens during a step, which is all that shared code needs to know of it.
type Kind int

// The kinds of step. Every plan closes with the last two.
const (
	Lobby   Kind = iota
	Intro        // the rules
	Play         // an act, against a clock
	Trays        // who won the act's games
	Chart        // the act's turns, by the position faced
	Pen          // the same chart, with one more rung of ink
	Predict      // students choose a seat for the next act, against a clock
	Split        // how they chose
	Debrief      // one closing question
	End
)

// Step is where one press of Next leads.
type Step struct {
	ID   string // stored, and the page's data-step, so it never changes
	Page int    // tells steps with one ID apart, from 0
	Kind Kind
	// Clock is how long a timed step lasts, unless the teacher changes it.
	Clock time.Duration
	// Explains is set on a step that finishes explaining an act. It
	// is the number of acts whose traps are then all known.
	Explains int

	// For the class.
	Caption  Caption
	Question words.Phrase // of the debrief
	Exhibit  Exhibit      // beside that question, or at the foot of any other step

	// For the teacher. Laptops get mirrored, so Name and Entry give nothing away.
	Name   i18n.Message
	Entry  i18n.Message // what pressing Next to get here does
	Prompt Prompt
	Checks []Check

	// Set by [Plan.WithSteps].
	Index          int
	Act            Act // the latest to have begun, or else the first
	Reveals        Reveal
	previous, next *Step
}

// Caption is the board's words around its picture. Any may be zero.
type Caption struct {
	Title words.Phrase
	// Lead is filled in with counts when it is shown: the games on a
	// Trays step, and the turns and the games on a chart.
	Lead   words.Phrase
	Note   words.Phrase // in the pen's hand
	Method words.Phrase // the name of what the pen has done
}

// Prompt is the teacher's part in a step. Only Answer may give away what the board has not yet shown.
type Prompt struct {
	Ask    i18n.Message
	Advice i18n.Message
	Answer i18n.Message
	// Choices let a student who works alone answer Ask, where the step has no vote.
	Choices []Choice
	// OnPaper takes the place of Advice that makes no sense with no devices.
	OnPaper i18n.Message
	// InTwos takes the place of Advice when two may share a device.
	InTwos i18n.Message
}

func (s *Step) String() string { return s.ID }

// Next returns the step after s, or nil.
func (s *Step) Next() *Step { return s.next }

// Previous returns the step before s, or nil.
func (s *Step) Previous() *Step { return s.previous }

// Before reports whether s comes earlier in the plan than other.
func (s *Step) Before(other *Step) bool { return s.Index < other.Index }

// Timed reports whether the step runs against a clock.
func (s *Step) Timed() bool { return s.Clock > 0 }

// ShowsChart reports whether the board shows a chart during the step.
func (s *Step) ShowsChart() bool { return s.Kind == Chart || s.Kind == Pen }

// ShowsTurns reports whether that chart holds the class's turns, as its lead then says, and not only the pen's drawing.
func (s *Step) ShowsTurns() bool { return s.ShowsChart() && !s.Caption.Lead.IsZero() }

// Earlier returns whichever of two steps of a plan comes first.
func Earlier(a, b *Step) *Step {
	if b.Before(a) {
		return b
	}
	return a
}
