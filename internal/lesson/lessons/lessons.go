// Package lessons is the one list of the lessons on offer, each with its views.
package lessons

import (
	"slices"

	"lastcoin/internal/lesson"
	"lastcoin/internal/lesson/anyrule"
	"lastcoin/internal/lesson/manypiles"
	"lastcoin/internal/lesson/onepile"
	anyruleviews "lastcoin/views/anyrule"
	"lastcoin/views/figure"
	manypilesviews "lastcoin/views/manypiles"
	onepileviews "lastcoin/views/onepile"
	"lastcoin/views/phone"
	"lastcoin/views/setup"
)

// List is the lessons, in the order in which they are offered.
var List = lesson.List{
	add(onepile.Lesson, onepileviews.Views{}),
	add(manypiles.Lesson, manypilesviews.Views{}),
	add(anyrule.Lesson, anyruleviews.Views{}),
}

// Views is what a lesson draws for itself on the shared screens.
type Views interface {
	phone.Lesson
	setup.Lesson
}

var views = map[string]Views{}

func add(l lesson.Lesson, v Views) lesson.Lesson {
	views[l.ID] = v
	return l
}

// ViewsOf returns the views of a plan's lesson.
func ViewsOf(plan *lesson.Plan) Views { return views[plan.Lesson] }

// FiguresOf returns the figures of a plan's lesson.
func FiguresOf(plan *lesson.Plan) figure.Set { return ViewsOf(plan) }

// Default returns the plan of the first lesson, as published.
func Default() *lesson.Plan { return List[0].Published() }

// Published returns each lesson's plan as published.
func Published() (plans []*lesson.Plan) {
	for _, l := range List {
		plans = append(plans, l.Published())
	}
	return plans
}

// Offers returns each lesson as a teacher is offered it.
func Offers() (offers []setup.Offer) {
	for _, l := range List {
		offers = append(offers, setup.Offer{Lesson: l, Picture: views[l.ID].Start(l.Published(), 1)})
	}
	return offers
}

// After returns the lesson that follows a plan's, or nil.
func After(plan *lesson.Plan) *setup.Offer {
	offers := Offers()
	if next := 1 + slices.IndexFunc(List, func(l lesson.Lesson) bool { return l.ID == plan.Lesson }); next < len(offers) {
		return &offers[next]
	}
	return nil
}
