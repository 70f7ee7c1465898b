package manypiles

import (
	"net/url"

	"lastcoin/internal/i18n"
	"lastcoin/internal/lesson"
	"lastcoin/internal/words"
)

const id = "many"

// Lesson is the many-piles lesson. It has no variants.
var Lesson = lesson.Lesson{
	ID: id, Name: i18n.M("Many piles"),
	Pitch: i18n.M("The second lesson: the class solves two piles, then three. 35 minutes."),
	Plan:  func(url.Values) (*lesson.Plan, error) { return published, nil },
}

// The lesson's three acts.
const (
	ActOne lesson.Act = iota
	ActTwo
	ActThree
)

var starts = [...]lesson.Position{lesson.Piles(6, 6), lesson.Piles(3, 4, 5), lesson.Piles(3, 5, 7)}

var published = newPlan()

func newPlan() *lesson.Plan {
	var acts []lesson.ActPlan
	for act, title := range []words.Key{actOneTitle, words.PilesActTwo, words.PilesActThree} {
		acts = append(acts, lesson.ActPlan{Act: lesson.Act(act), Start: starts[act], Title: title.With(starts[act])})
	}
	return lesson.Plan{
		Lesson:     id,
		Title:      i18n.M("Many piles"),
		Summary:    i18n.M("Many piles, take any number from one, last coin wins"),
		Rules:      Rules{},
		Acts:       acts,
		HowToPlay:  [3]words.Phrase{rulesShare.With(), rulesTake.With(), words.PilesLast.With()},
		Wording:    words.Game{Sets: words.ManyPiles | phrases, LastWins: true},
		Votes:      votes(),
		Check:      check(),
		Guide:      guide,
		Export:     lesson.Export{Rules: "piles", LastWins: true},
		NewLearner: newLearner,
	}.WithSteps(steps(acts)...)
}
