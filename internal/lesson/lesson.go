// Package lesson says what a lesson is: a plan of steps, and the few things that its game must provide.
//
// It holds no lesson of its own. Each is a package below this one, and package session runs any of them.
package lesson

import (
	"fmt"
	"net/url"
	"slices"

	"lastcoin/internal/i18n"
)

// Lesson is one of the lessons that a teacher can choose.
type Lesson struct {
	ID string // stored with sessions, and the value of the form's "lesson" field
	// Name and Pitch offer the lesson to a teacher. Laptops get mirrored, so they give nothing away.
	Name, Pitch i18n.Message
	Adaptations []Adaptation
	// Plan returns the plan for the variant that a form's fields choose; no fields
	// choose the lesson as published. Equal variants give the same pointer. An
	// error is for the teacher to read, and comes with the nearest plan that works.
	Plan func(fields url.Values) (*Plan, error)
}

// Adaptation is a variant of a lesson, made ready for another kind of class.
type Adaptation struct {
	Name, Pitch i18n.Message
	Fields      url.Values // for [Lesson.Plan]
}

// Unteachable refuses a variant that can be played, but on which the lesson's story would be false.
type Unteachable struct{ Cause error }

func (u Unteachable) Error() string { return u.Cause.Error() }
func (u Unteachable) Unwrap() error { return u.Cause }

// Published returns the plan that is used unless the teacher changes the rules.
func (l Lesson) Published() *Plan {
	plan, _ := l.Plan(nil) // there is no field to refuse
	return plan
}

// List is the lessons on offer. The first is the default.
type List []Lesson

// Find returns the lesson with an ID.
func (l List) Find(id string) (Lesson, bool) {
	i := slices.IndexFunc(l, func(lesson Lesson) bool { return lesson.ID == id })
	return l[max(i, 0)], i >= 0
}

// Plan returns the plan that was stored as its [Plan.Lesson] and [Plan.Variant].
func (l List) Plan(id, variant string) (*Plan, error) {
	lesson, found := l.Find(id)
	if !found {
		return nil, fmt.Errorf("unknown lesson %q", id)
	}
	fields, err := url.ParseQuery(variant)
	if err != nil {
		return nil, err
	}
	return lesson.Plan(fields)
}
