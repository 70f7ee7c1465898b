package lesson

import (
	"math/rand/v2"
	"slices"

	"lastcoin/internal/i18n"
	"lastcoin/internal/words"
)

// Plan is a lesson under one variant of its rules. It is shared by every
// session that uses it, and never modified.
type Plan struct {
	Lesson  string       // the [Lesson.ID]
	Variant string       // the encoded fields that choose this plan; sessions are pooled only if it is equal
	Title   i18n.Message // for teachers, such as "21 coins"
	Summary i18n.Message // the rules in a line

	Rules     Rules
	Acts      []ActPlan
	HowToPlay [3]words.Phrase // the start, a move and the end
	Wording   words.Game
	Steps     []*Step
	Votes     map[string]*Vote   // by the ID of the step whose question each puts to the room
	Check     [CheckLength]*Poll // the closing check, in which one choice is right
	Tree      []Page             // empty if the lesson draws no game tree

	Guide  Guide
	Export Export
	// NewLearner makes the mind of one fictional classmate for a preview.
	NewLearner func(*rand.Rand) Learner
}

// ActPlan is what one act is played from, and what the class sees it called.
type ActPlan struct {
	Act   Act
	Start Position
	Title words.Phrase
}

// Export is what CSV files say of a plan.
type Export struct {
	Rules    string // the name of the variant
	MaxTake  int    // 0 if there is no limit
	LastWins bool
	Takes    []int // if the teacher chose them one by one
}

// WithSteps returns the plan with its steps numbered and linked, and with each
// step's act and [Reveal] worked out from the steps before it.
func (p Plan) WithSteps(steps ...Step) *Plan {
	var previous *Step
	var reveal Reveal
	p.Steps = make([]*Step, len(steps))
	for i := range steps {
		step := &steps[i]
		reveal = reveal.after(step, len(p.Acts))
		step.Index, step.Act, step.Reveals = i, Act(max(reveal.begun-1, 0)), reveal
		if step.previous = previous; previous != nil {
			previous.next = step
		}
		p.Steps[i], previous = step, step
	}
	return &p
}

// Start returns the position from which an act is played.
func (p *Plan) Start(act Act) Position { return p.Acts[act].Start }

// NewGame returns an act's game before its first move.
func (p *Plan) NewGame(act Act) Game { return Game{Rules: p.Rules, Start: p.Start(act)} }

// Step returns the step with an ID and page, or nil.
func (p *Plan) Step(id string, page int) *Step {
	return p.find(func(s *Step) bool { return s.ID == id && s.Page == page })
}

// First returns the first step of a kind, or nil.
func (p *Plan) First(kind Kind) *Step { return p.find(func(s *Step) bool { return s.Kind == kind }) }

// Last returns the step on which every session ends.
func (p *Plan) Last() *Step { return p.Steps[len(p.Steps)-1] }

// LastQuestion returns the debrief's last step.
func (p *Plan) LastQuestion() *Step { return p.Last().Previous() }

// Predicted returns the act that the prediction is about.
func (p *Plan) Predicted() Act { return p.First(Predict).Act + 1 }

// Questions returns the debrief's questions, in order.
func (p *Plan) Questions() []words.Phrase {
	var questions []words.Phrase
	for _, step := range p.Steps {
		if step.Kind == Debrief {
			questions = append(questions, step.Question)
		}
	}
	return questions
}

func (p *Plan) find(matches func(*Step) bool) *Step {
	if i := slices.IndexFunc(p.Steps, matches); i >= 0 {
		return p.Steps[i]
	}
	return nil
}
