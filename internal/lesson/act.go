package lesson

import "lastcoin/internal/i18n"

// Act numbers a plan's spells of play, from 0.
type Act int

// Number returns the act's number as people count, from 1.
func (a Act) Number() int { return int(a) + 1 }

// Title names the act for teachers, such as "Act two". It is a label, and
// cannot go inside a sentence: other languages would have to inflect it.
func (a Act) Title() i18n.Message { return actTexts[a].title }

// StartLabel is for a button that starts the act.
func (a Act) StartLabel() i18n.Message { return actTexts[a].start }

// actTexts holds, for each act, the messages that name it.
var actTexts = [...]struct{ title, start, stop, trays, onPaper, settles i18n.Message }{{
	title:   i18n.M("Act one"),
	start:   i18n.M("Start act one"),
	stop:    i18n.M("Stop act one early"),
	trays:   i18n.M("Act one’s trays"),
	onPaper: i18n.M("Pairs play on act one’s slips. Enter each game as it comes in."),
}, {
	title:   i18n.M("Act two"),
	start:   i18n.M("Start act two"),
	stop:    i18n.M("Stop act two early"),
	trays:   i18n.M("Act two’s trays"),
	onPaper: i18n.M("Pairs play on act two’s slips. Enter each game as it comes in."),
	settles: i18n.M("Act two will settle it. Everyone keeps their partner and plays both seats."),
}, {
	title:   i18n.M("Act three"),
	start:   i18n.M("Start act three"),
	stop:    i18n.M("Stop act three early"),
	trays:   i18n.M("Act three’s trays"),
	onPaper: i18n.M("Pairs play on act three’s slips. Enter each game as it comes in."),
	settles: i18n.M("Act three will settle it. Everyone keeps their partner and plays both seats."),
}}
