package setup

import (
	"slices"
	"strings"

	"lastcoin/internal/lesson"
	"lastcoin/internal/words"
)

// place is where the class reads a phrase, for the miniature that shows it there.
type place struct {
	screen string // a class of static/css/words.css
	slot   string // and another: where on that screen it stands
	step   *lesson.Step
}

// The screens and the slots.
const (
	onBoard, onPhone, onSlip                   = "on-board", "on-phone", "on-slip"
	asTitle, asLead, asNote, asLabel, asButton = "as-title", "as-lead", "as-note", "as-label", "as-button"
)

// captioned returns the places of the phrases that a plan's steps put around the board's figure.
func captioned(plan *lesson.Plan) map[words.Key]place {
	places := map[words.Key]place{}
	add := func(step *lesson.Step, slot string, phrases ...words.Phrase) {
		for _, phrase := range phrases {
			if _, placed := places[phrase.Key()]; !placed && !phrase.IsZero() {
				places[phrase.Key()] = place{onBoard, slot, step}
			}
		}
	}
	for _, step := range plan.Steps {
		add(step, asTitle, step.Caption.Title, step.Question)
		add(step, asLead, step.Caption.Lead)
		add(step, asNote, step.Caption.Note)
		add(step, asLabel, step.Caption.Method)
	}
	add(plan.First(lesson.Intro), asLabel, plan.HowToPlay[:]...)
	return places
}

// A family is phrases that stand in one place, at the first step of a kind. They are named by any part of their IDs.
type family struct {
	screen, slot string
	kind         lesson.Kind
	ids          string
}

// families places the phrases that no step names. The first that fits is used.
var families = []family{
	{onBoard, asNote, lesson.Pen, "curve.note."},
	{onSlip, asLead, lesson.Play, "slips."},
	{onPhone, asButton, lesson.Play, "join.button join.again join.new-tab game.take game.groups game.values house.accept two.join-alone two.done " +
		"predict.first predict.second ended.solo ended.explore challenge"},
	{onPhone, asLead, lesson.Play, "join.lead join.back join.cookies -lead took house. record. turns. game.tap game.left game.score game.next " +
		"game.first game.second predict.change vote.tap vote.change check.move check.seat check.rule check.right check.wrong check.skipped " +
		"predicted.lead piles.move offline undelivered not-saved"},
	{onPhone, asTitle, lesson.Play, "join. lobby.in game. two. look-up check.score predicted.first predicted.second predicted.none"},
	{onBoard, asTitle, lesson.Trays, "-ahead trays.level trays.empty paper.empty time-up paused"},
	{onBoard, asLabel, lesson.Lobby, "lobby."},
	{onBoard, asLabel, lesson.Trays, "trays."},
	{onBoard, asNote, lesson.Pen, "pen. twins."},
	{onBoard, asLabel, lesson.Chart, "strip. grid. table. vote."},
	{onBoard, asLabel, lesson.Split, "predict hands."},
}

// placeOf returns where a phrase is read, given the plan's [captioned] places.
func placeOf(entry words.Entry, plan *lesson.Plan, captions map[words.Key]place) place {
	if p, found := captions[entry.Key]; found {
		return p
	}
	for _, f := range families {
		for part := range strings.FieldsSeq(f.ids) {
			if strings.Contains(entry.ID, part) {
				return place{f.screen, f.slot, plan.First(f.kind)}
			}
		}
	}
	return place{onBoard, asLabel, plan.First(lesson.Play)}
}

// favourites lists the phrases that make a lesson a teacher's own, in the order in which they
// are shown: the welcome, the prediction, the debrief's questions and the last board.
func favourites(plan *lesson.Plan) (keys []words.Key) {
	welcome, takeaway := plan.First(lesson.Lobby).Caption, plan.Last().Caption
	opening := []words.Phrase{welcome.Title, welcome.Lead, plan.First(lesson.Predict).Caption.Lead}
	for _, phrase := range slices.Concat(opening, plan.Questions(), []words.Phrase{takeaway.Title, takeaway.Lead}) {
		keys = append(keys, phrase.Key())
	}
	return keys
}
