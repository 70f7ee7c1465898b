package e2e_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"

	"lastcoin/internal/e2e/webtest"
	"lastcoin/internal/lesson"
	"lastcoin/internal/lesson/lessons"
	"lastcoin/internal/lesson/onepile"
	"lastcoin/internal/session"
	"lastcoin/views/board"
	"lastcoin/views/phone"
)

// offeredVariants lists every game that the session form lets a teacher choose.
func offeredVariants() []onepile.Variant {
	variants := []onepile.Variant{onepile.Flags}
	for take := onepile.MinMaxTake; take <= onepile.MaxMaxTake; take++ {
		for _, rules := range []onepile.Rules{{MaxTake: take}, {MaxTake: take, LastWins: true}} {
			for _, start := range rules.Starts() {
				variants = append(variants, onepile.Variant{Rules: rules, Start: start})
			}
		}
	}
	return variants
}

func TestNoSentenceIsFalseUnderAnyRules(t *testing.T) {
	for _, v := range offeredVariants() {
		t.Run(fmt.Sprintf("%+v", v), func(t *testing.T) {
			c := newVariantClass(t, v)
			for _, step := range v.Plan().Steps {
				for c.Info().Shown != step {
					webtest.Must(t, c.Control(session.Next, c.now))
				}
				if step.Kind == lesson.Play {
					c.playUpset()
				}
				c.checkBoard()
				c.checkConsole()
				if step.Page == 0 {
					c.checkPhones()
				}
			}
		})
	}
}

func (c *variantClass) checkBoard() {
	view := c.Board()
	b := board.View{BoardView: &view, Figures: lessons.FiguresOf(view.Plan)}
	page, caption := c.shown(board.Live(b, "", nil)), b.Caption()
	start, traps, gap := c.v.Start, c.traps, c.traps[1]-c.traps[0]
	pen := caption.Title + " " + caption.Note
	switch b.Step.ID {
	case "rules":
		c.states(page.Find("#rules").Text(), []int{start}, c.above(0))
		c.claims(page.Find("#rules").Text(), c.ending())
	case "act1", "act2":
		c.states(caption.Title+caption.Lead, []int{start + int(b.Step.Act)}, c.above(0))
		c.claims(caption.Lead, c.ending())
	case "trays1":
		c.states(caption.Lead, []int{1, start})
		c.claims(caption.Title, "first mover")
	case "rung1":
		c.states(pen, map[bool][]int{true: {0}, false: {1, 1}}[c.v.LastWins])
		c.claims(pen, fmt.Sprint(traps[0], " is a trap"))
	case "rung2":
		c.states(pen, c.above(traps[0]), traps[:1])
	case "rung3":
		c.states(pen, traps[1:2], traps[1:2])
	case "rung4":
		c.states(pen, []int{gap, gap})
	case "predict", "predicted":
		c.states(caption.Title, []int{start + 1})
	case "trays2":
		c.states(caption.Lead, []int{1, start + 1})
		c.claims(caption.Title, "second mover")
	case "strip2":
		c.states(pen, []int{start + 1, c.escape(start + 1)})
	case "debrief":
		c.states(page.Find(".question span").Text(), [][]int{{start, start + 1}, {traps[1]}, {start}, nil, nil}[b.Step.Page])
	case "ended":
		ladder := slices.Clone(traps[:len(traps)-1])
		slices.Reverse(ladder)
		c.states(page.Find("#ladder").Text(), ladder)
	default:
	}
	if b.Step.ID == "rung4" || b.Step.ID == "strip2" {
		ringed := page.Find("[data-trap]").Map(func(_ int, column *goquery.Selection) string { return column.AttrOr("data-coins", "") })
		slices.SortFunc(ringed, func(a, b string) int { return strings.Compare(fmt.Sprintf("%02s", a), fmt.Sprintf("%02s", b)) })
		c.states(strings.Join(ringed, " "), traps[:len(traps)-1])
	}
}

func (c *variantClass) checkConsole() {
	view := c.Board()
	prompt := view.Prompt()
	start, traps, gap := c.v.Start, c.traps, c.traps[1]-c.traps[0]
	taught := traps[:len(traps)-1]
	noEscape := slices.Concat(traps[1:2], c.above(traps[0]), traps[:1])
	twist := []int{start + 1, c.escape(start + 1), start}
	c.states(prompt.Ask.String()+" "+prompt.Advice.String()+" "+prompt.Answer.String(), map[string][][]int{
		"trays1 0":    {{start}},
		"strip1 0":    {traps[:1], taught, traps[:1]},
		"rung1 0":     {traps[:1], c.above(traps[0])},
		"rung2 0":     {traps[1:2], noEscape},
		"rung3 0":     {traps[1:3], c.above(traps[1]), traps[1:3]},
		"rung4 0":     {{start, gap}},
		"predicted 0": {twist},
		"trays2 0":    {twist},
		"debrief 0":   {{start, start + 1, start}, twist},
		"debrief 1":   {traps[1:2], noEscape},
		"debrief 2":   {{start, gap}, traps},
	}[fmt.Sprint(view.Step.ID, " ", view.Step.Page)]...)

	var findings string
	for _, finding := range view.Findings() {
		findings += finding.Fact.String() + " " + finding.Question.String()
	}
	c.sound(findings)
	switch view.Step.ID {
	case "trays1":
		c.claims(findings, fmt.Sprint("second mover can always win from ", start))
	case "trays2":
		c.claims(findings, fmt.Sprint("first mover can always win from ", start+1))
	case "rung4":
		c.claims(prompt.Answer.String(), "second mover")
		c.states(findings, []int{start, start, 1, 0, start})
	default:
	}
}

func (c *variantClass) checkPhones() {
	for student := range session.StudentID(2) {
		view := c.Phone(student)
		page := c.shown(phone.Live(phone.View{PhoneView: &view, Lesson: lessons.ViewsOf(view.Plan)}, ""))
		switch view.Step.ID {
		case "rules":
			c.states(page.Find(".how").Text(), []int{c.v.Start}, c.above(0))
			c.claims(page.Find(".how").Text(), c.ending())
		case "act1", "act2":
			c.states(page.Find("[name=take]").Text(), c.above(0))
			tookLast := strings.Contains(page.Text(), "You took the last")
			webtest.Equal(c.t, "told of a win", strings.Contains(page.Text(), "You win"), tookLast == c.v.LastWins)
		case "rung4":
			c.checkOwnGame(page, view.Games[0])
		default:
		}
	}
}

func (c *variantClass) checkOwnGame(page *goquery.Document, game session.OwnGame) {
	story, told := page.Find("article > p").Text(), false
	for i, turn := range game.Turns() {
		pile := turn.Faced.Total()
		best, verdict := c.escape(pile), "on a trap"
		switch {
		case best == turn.Take:
			verdict = "left a trap"
			if !told {
				c.states(story, []int{pile, best, pile - best})
			}
		case best > 0:
			verdict = "missed"
			c.states(story, []int{pile, turn.Take, best, pile - best})
		}
		told = told || best > 0
		c.claims(page.Find("article li").Eq(i).Text(), verdict)
	}
	webtest.Equal(c.t, "had a chance", told, true)
}
