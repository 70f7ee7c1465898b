package challenge

import (
	"slices"
	"strconv"

	"lastcoin/internal/i18n"
	"lastcoin/internal/lesson"
	"lastcoin/internal/lesson/manypiles"
)

// Proof is an argument about plain Nim that the student makes, one task at a time.
type Proof struct {
	Lead    i18n.Message
	Grouped bool // piles are shown split into groups
	Tasks   []Task
	// missed says why a move that should have left a trap did not.
	missed func(left lesson.Position) i18n.Message
}

// Task asks for a move or, if it has Choices, for one of those.
type Task struct {
	Ask i18n.Message
	// From is the position that the task is about. If it is zero, that is what the task before it left.
	From lesson.Position
	// AnyMove accepts every move. Otherwise a move must leave a trap.
	AnyMove bool
	Choices []Choice
	Shows   i18n.Message // the step of the argument that the task makes
}

// Choice is one answer on offer. The right one has no Objection.
type Choice struct{ Text, Objection i18n.Message }

// Work is how far a student has got with a proof. It is a value.
type Work struct {
	*Proof
	Done []Answer
	// Objection says what was wrong with the latest answer, which is then refused and not among Done.
	Objection i18n.Message
	refused   string
	Slips     int // answers that have been refused
}

// Answer is a task that has been done.
type Answer struct {
	Given      string       // a move, or the index of a choice
	Chosen     i18n.Message // the choice's text
	From, Left lesson.Position
}

// Finished reports whether every task is done.
func (w Work) Finished() bool { return len(w.Done) == len(w.Tasks) }

// Resume brings work up to the student's wrong answers so far, unless they finished the proof.
func (w Work) Resume(e Effort) Work {
	if !e.Solved {
		w.Slips = max(w.Slips, e.Slips)
	}
	return w
}

// Effort returns what the work has taken.
func (w Work) Effort() Effort { return Effort{Slips: w.Slips, Solved: w.Finished()} }

// Task returns the task in hand, with its position filled in.
func (w Work) Task() Task {
	task := w.Tasks[len(w.Done)]
	if task.From.Len() == 0 {
		task.From = w.Done[len(w.Done)-1].Left
	}
	return task
}

// Answer returns the work after an answer to the task in hand, right or wrong.
// It fails only for one that is not on offer.
func (w Work) Answer(given string) (Work, error) {
	if w.Finished() {
		return w, lesson.ErrIllegalMove
	}
	task := w.Task()
	answer := Answer{Given: given, From: task.From, Left: task.From}
	w.Objection, w.refused = i18n.Message{}, ""
	if len(task.Choices) > 0 {
		i, err := strconv.Atoi(given)
		if err != nil || i < 0 || i >= len(task.Choices) {
			return w, lesson.ErrIllegalMove
		}
		answer.Chosen, w.Objection = task.Choices[i].Text, task.Choices[i].Objection
	} else {
		m, err := lesson.ParseMove(given)
		if err != nil || !lesson.Legal(manypiles.Rules{}, task.From, m) {
			return w, lesson.ErrIllegalMove
		}
		if answer.Left = m.From(task.From); !task.AnyMove && !(manypiles.Rules{}).IsTrap(answer.Left) {
			w.Objection = w.missed(answer.Left)
		}
	}
	if w.Objection.IsZero() {
		w.Done = append(slices.Clip(w.Done), answer)
	} else {
		w.refused, w.Slips = given, min(w.Slips+1, maxCount)
	}
	return w, nil
}

// Model returns the proof done as the computer would do it, for the answer sheet.
func (p *Proof) Model() Work {
	w := Work{Proof: p}
	for !w.Finished() {
		task := w.Task()
		given := lesson.HouseMove(manypiles.Rules{}, task.From).String()
		if len(task.Choices) > 0 {
			given = strconv.Itoa(slices.IndexFunc(task.Choices, func(c Choice) bool { return c.Objection.IsZero() }))
		}
		w, _ = w.Answer(given) // which is on offer
	}
	return w
}
