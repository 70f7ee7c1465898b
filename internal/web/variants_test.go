package web_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"

	"lastcoin/internal/lesson"
	"lastcoin/internal/nim"
	"lastcoin/internal/web/webtest"
	"lastcoin/views/board"
	"lastcoin/views/console"
	"lastcoin/views/phone"
)

// offeredVariants lists every game that the session form lets a teacher choose.
func offeredVariants() []nim.Variant {
	variants := []nim.Variant{nim.Flags}
	for take := nim.MinMaxTake; take <= nim.MaxMaxTake; take++ {
		for _, rules := range []nim.Rules{{MaxTake: take}, {MaxTake: take, LastWins: true}} {
			for _, start := range rules.Starts() {
				variants = append(variants, nim.Variant{Rules: rules, Start: start})
			}
		}
	}
	return variants
}

func TestNoSentenceIsFalseUnderAnyRules(t *testing.T) {
	for _, v := range offeredVariants() {
		t.Run(fmt.Sprintf("%+v", v), func(t *testing.T) {
			c := newVariantClass(t, v)
			for _, place := range lesson.Places() {
				for c.Session().Shown != place {
					webtest.Must(t, c.Control(lesson.Next, c.Session().Revision, c.now))
				}
				if place.Step.Playing() {
					c.playUpset()
				}
				c.checkBoard()
				c.checkConsole()
				if place.Question == 0 {
					c.checkPhones()
				}
			}
		})
	}
}

func (c *variantClass) checkBoard() {
	view := c.Board()
	b := board.View{BoardView: &view}
	page, caption := c.shown(board.Live(b, "", nil)), b.Caption()
	start, traps, gap := c.v.Start, c.traps, c.traps[1]-c.traps[0]
	pen := caption.Title + " " + caption.Note
	switch b.Step {
	case lesson.Rules:
		c.states(page.Find("#rules").Text(), []int{start}, c.above(0))
		c.claims(page.Find("#rules").Text(), c.ending())
	case lesson.Act1, lesson.Act2:
		c.states(caption.Title+caption.Lead, []int{start + int(b.Step.Act())}, c.above(0))
		c.claims(caption.Lead, c.ending())
	case lesson.Trays1:
		c.states(caption.Lead, []int{1, start})
		c.claims(caption.Title, "first mover")
	case lesson.Rung1:
		c.states(pen, map[bool][]int{true: {0}, false: {1, 1}}[c.v.LastWins])
		c.claims(pen, fmt.Sprint(traps[0], " is a trap"))
	case lesson.Rung2:
		c.states(pen, c.above(traps[0]), traps[:1])
	case lesson.Rung3:
		c.states(pen, traps[1:2], traps[1:2])
	case lesson.Rung4:
		c.states(pen, []int{gap, gap})
	case lesson.Predict, lesson.Predicted:
		c.states(caption.Title, []int{start + 1})
	case lesson.Trays2:
		c.states(caption.Lead, []int{1, start + 1})
		c.claims(caption.Title, "second mover")
	case lesson.Strip2:
		c.states(pen, []int{start + 1, c.escape(start + 1)})
	case lesson.Debrief:
		c.states(page.Find("#debrief").Text(), []int{start, start + 1, traps[1], start})
	case lesson.Ended:
		ladder := slices.Clone(traps[:len(traps)-1])
		slices.Reverse(ladder)
		c.states(page.Find("#ladder").Text(), ladder)
	default:
	}
	if b.Step == lesson.Rung4 || b.Step == lesson.Strip2 {
		ringed := page.Find("[data-trap]").Map(func(_ int, column *goquery.Selection) string { return column.AttrOr("data-coins", "") })
		slices.SortFunc(ringed, func(a, b string) int { return strings.Compare(fmt.Sprintf("%02s", a), fmt.Sprintf("%02s", b)) })
		c.states(strings.Join(ringed, " "), traps[:len(traps)-1])
	}
}

func (c *variantClass) checkConsole() {
	view := c.Board()
	prompt := console.PromptAt(view.Frame)
	start, traps, gap := c.v.Start, c.traps, c.traps[1]-c.traps[0]
	taught := traps[:len(traps)-1]
	noEscape := slices.Concat(traps[1:2], c.above(traps[0]), traps[:1])
	twist := []int{start + 1, c.escape(start + 1), start}
	c.states(prompt.Ask+" "+prompt.Advice+" "+prompt.Answer, map[lesson.Place][][]int{
		{Step: lesson.Trays1}:               {{start}},
		{Step: lesson.Strip1}:               {traps[:1], taught, traps[:1]},
		{Step: lesson.Rung1}:                {traps[:1], c.above(traps[0])},
		{Step: lesson.Rung2}:                {traps[1:2], noEscape},
		{Step: lesson.Rung3}:                {traps[1:3], c.above(traps[1]), traps[1:3]},
		{Step: lesson.Rung4}:                {{start, gap}},
		{Step: lesson.Predicted}:            {twist},
		{Step: lesson.Trays2}:               {twist},
		{Step: lesson.Debrief}:              {{start, start + 1, start}, twist},
		{Step: lesson.Debrief, Question: 1}: {traps[1:2], noEscape},
		{Step: lesson.Debrief, Question: 2}: {{start, gap}, traps},
	}[view.Place]...)

	var findings string
	for _, finding := range console.Findings(&view) {
		findings += finding.Fact + " " + finding.Question
	}
	c.sound(findings)
	switch view.Step {
	case lesson.Trays1:
		c.claims(findings, fmt.Sprint("second mover can always win from ", start))
	case lesson.Trays2:
		c.claims(findings, fmt.Sprint("first mover can always win from ", start+1))
	case lesson.Rung4:
		c.claims(prompt.Answer, "second mover")
		c.states(findings, []int{start, start, 1, 0, start})
	default:
	}
}

func (c *variantClass) checkPhones() {
	for student := range lesson.StudentID(2) {
		view := c.Phone(student)
		page := c.shown(phone.Live(phone.View{PhoneView: &view}, ""))
		switch view.Step {
		case lesson.Rules:
			c.states(page.Find(".how").Text(), []int{c.v.Start}, c.above(0))
			c.claims(page.Find(".how").Text(), c.ending())
		case lesson.Act1, lesson.Act2:
			c.states(page.Find("[name=take]").Text(), c.above(0))
			tookLast := strings.Contains(page.Text(), "You took the last")
			webtest.Equal(c.t, "told of a win", strings.Contains(page.Text(), "You win"), tookLast == c.v.LastWins)
		case lesson.Rung4:
			c.checkOwnGame(page, view.Games[0])
		default:
		}
	}
}

func (c *variantClass) checkOwnGame(page *goquery.Document, game lesson.OwnGame) {
	story, told := page.Find("article > p").Text(), false
	for i, turn := range game.Turns {
		best, verdict := c.escape(turn.Pile), "on a trap"
		switch {
		case best == turn.Take:
			verdict = "left a trap"
			if !told {
				c.states(story, []int{turn.Pile, best, turn.Pile - best})
			}
		case best > 0:
			verdict = "missed"
			c.states(story, []int{turn.Pile, turn.Take, best, turn.Pile - best})
		}
		told = told || best > 0
		c.claims(page.Find("article li").Eq(i).Text(), verdict)
	}
	webtest.Equal(c.t, "had a chance", told, true)
}
