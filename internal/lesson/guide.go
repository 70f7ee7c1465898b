package lesson

import (
	"time"

	"lastcoin/internal/i18n"
)

// Guide is what a teacher reads about a lesson before teaching it. With the
// steps' prompts it makes the lesson plan.
type Guide struct {
	// These two do not reveal how to win.
	Teaches, SuitedTo i18n.Message

	Strategy  i18n.Message
	Parts     []Part
	Surprises []Surprise
}

// Part is a run of steps that a teacher thinks of as one.
type Part struct {
	Name i18n.Message
	From string        // the ID of its first step; it lasts until the next part
	Time time.Duration // to allow for it, with the published clocks
}

// Surprise is a way in which a room's data may disagree with the rule.
type Surprise struct{ Seen, Cause, Remedy i18n.Message }

// PartSteps returns the steps of the guide's nth part.
func (p *Plan) PartSteps(n int) []*Step {
	parts, end := p.Guide.Parts, len(p.Steps)
	if n+1 < len(parts) {
		end = p.Step(parts[n+1].From, 0).Index
	}
	return p.Steps[p.Step(parts[n].From, 0).Index:end]
}
