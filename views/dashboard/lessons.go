package dashboard

import (
	"net/url"
	"slices"

	"lastcoin/internal/i18n"
	"lastcoin/internal/lesson"
	"lastcoin/views/setup"
	"lastcoin/views/ui"
)

// card offers a plan that one press starts.
type card struct {
	name, pitch i18n.Message
	plan        *lesson.Plan
}

// cards lists the lessons as published, and then their adaptations.
func (v View) cards() (cards []card) {
	for _, l := range v.Lessons {
		cards = append(cards, card{l.Name, l.Pitch, l.Published()})
	}
	for _, l := range v.Lessons {
		for _, a := range l.Adaptations {
			plan, _ := l.Plan(a.Fields) // a lesson does not refuse its own fields
			cards = append(cards, card{a.Name, a.Pitch, plan})
		}
	}
	return cards
}

// variant returns the fields that choose the card's rules.
func (c card) variant() url.Values {
	fields, _ := url.ParseQuery(c.plan.Variant) // which was encoded from fields
	return fields
}

// formPath leads to the form for a new session, filled in for the card. The form opens on the first card anyway.
func (c card) formPath(first bool) string {
	if first {
		return setup.NewPath
	}
	fields := c.variant()
	fields.Set(setup.LessonField, c.plan.Lesson)
	return ui.WithQuery(setup.NewPath, fields)
}

// taught names a plan's card. For a teacher's own rules it names the lesson, and gives the rules too.
func (v View) taught(plan *lesson.Plan) (name, rules i18n.Message) {
	cards := v.cards()
	if i := slices.IndexFunc(cards, func(c card) bool { return c.plan == plan }); i >= 0 {
		return cards[i].name, i18n.Message{}
	}
	l, _ := v.Lessons.Find(plan.Lesson)
	return l.Name, plan.Summary
}

// plans returns each lesson as published.
func (v View) plans() (plans []*lesson.Plan) {
	for _, l := range v.Lessons {
		plans = append(plans, l.Published())
	}
	return plans
}
