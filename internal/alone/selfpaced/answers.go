package selfpaced

import (
	"slices"

	"lastcoin/internal/lesson"
)

// Answer is a poll as the student has it, with what they have picked.
type Answer struct {
	Poll *lesson.Poll
	*lesson.Version
	Picks lesson.Picks
}

// pollAt returns a step's question as a poll, or nil if it has no choices.
func pollAt(plan *lesson.Plan, step *lesson.Step) *lesson.Poll {
	switch vote := plan.Votes[step.ID]; {
	case step.Kind == lesson.Predict:
		return lesson.Prediction
	case vote != nil:
		return &vote.Poll
	case len(step.Prompt.Choices) > 0:
		return &lesson.Poll{ID: step.ID, Versions: []lesson.Version{{Choices: step.Prompt.Choices}}}
	}
	return nil
}

// AnswerTo returns what the student has picked in one of the plan's polls.
func (r Run) AnswerTo(poll *lesson.Poll) Answer {
	return Answer{poll, poll.Version(r.deal), r.picks[poll.ID]}
}

// Answers returns the questions on the page.
func (r Run) Answers() []Answer {
	if r.Checking {
		return r.Check()
	}
	if poll := pollAt(r.Plan, r.Step); poll != nil {
		return []Answer{r.AnswerTo(poll)}
	}
	return nil
}

// Check returns the questions of the check.
func (r Run) Check() (answers []Answer) {
	for _, poll := range r.Plan.Check {
		answers = append(answers, r.AnswerTo(poll))
	}
	return answers
}

// Asking reports whether the page has questions whose answers can still change.
func (r Run) Asking() bool { return len(r.Answers()) > 0 && !r.handedIn[r.page()] }

// Pick picks a choice of a poll on the page. Where several may be picked, picking one again takes it back.
func (r Run) Pick(poll, value string) Run {
	answers := r.Answers()
	i := slices.IndexFunc(answers, func(a Answer) bool { return a.Poll.ID == poll })
	if i < 0 || !r.Asking() {
		return r
	}
	choice, found := answers[i].Find(value)
	if !found {
		return r
	}
	picks := lesson.Pick(choice)
	if answers[i].Poll.Several {
		picks ^= answers[i].Picks
	}
	if r.picks = with(r.picks, poll, picks); picks == 0 { // the last was taken back
		delete(r.picks, poll)
	}
	if len(r.picks) == 0 {
		r.picks = nil
	}
	return r
}
