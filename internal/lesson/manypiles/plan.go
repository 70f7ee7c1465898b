package manypiles

import (
	"net/url"
	"slices"

	"lastcoin/internal/grundy"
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
	for act, title := range []words.Key{words.PilesActOne, words.PilesActTwo, words.PilesActThree} {
		acts = append(acts, lesson.ActPlan{Act: lesson.Act(act), Start: starts[act], Title: title.With(starts[act])})
	}
	return lesson.Plan{
		Lesson:     id,
		Title:      i18n.M("Many piles"),
		Summary:    i18n.M("Many piles, take any number from one, last coin wins"),
		Rules:      Rules{},
		Acts:       acts,
		HowToPlay:  [3]words.Phrase{words.PilesShare.With(), words.PilesTake.With(), words.PilesLast.With()},
		Wording:    words.Game{Lesson: words.ManyPiles, LastWins: true},
		Samples:    samples(),
		Votes:      votes(),
		Check:      check(),
		Guide:      guide,
		Export:     lesson.Export{Rules: "piles", LastWins: true, Chart: positionsTable},
		NewLearner: newLearner,
	}.WithSteps(steps(acts)...)
}

// MovePhrase names a move, such as "2 from B".
func MovePhrase(m lesson.Move) words.Phrase {
	return words.PilesMove.With(m.Take, grundy.PileName(m.Pile))
}

func samples() map[words.Quantity]any {
	start, rings := starts[ActTwo], GridInk(GridRungs).Rings
	mend, _ := Mend(start)
	last := start.Len() - 1
	return map[words.Quantity]any{
		words.ActOnePile:   starts[ActOne],
		words.ActTwoPile:   start,
		words.ActThreePile: starts[ActThree],
		words.ActTwoTake:   MovePhrase(mend),
		words.ActTwoTrap:   mend.From(start),
		words.ActTwoCoins:  mend.Take,
		words.ActTwoSource: start.Pile(mend.Pile),
		words.LargestTake:  MovePhrase(lesson.Move{Pile: last, Take: start.Pile(last)}),
		words.LowestTrap:   rings[0],
		words.SecondTrap:   rings[1],
		words.ThirdTrap:    rings[2],
		words.UnequalTrap:  Twinned[1],
	}
}

var positionsTable = &lesson.Table{
	File: "positions.csv", Columns: "pile_a,pile_b,pile_c,trap,won,lost",
	Title: i18n.M("Positions"), Holds: i18n.M("Many piles: turns won and lost from each position."),
	Rows: func(p *lesson.Plan, act lesson.Act, tally lesson.Tally) (rows [][]any) {
		for _, faced := range slices.Backward(slices.Collect(Within(p.Start(act)))[1:]) { // nobody faces the empty one
			row := []any{"", "", "", traps[faced], tally.Faced[faced].Won, tally.Faced[faced].Lost}
			for pile, coins := range faced.Piles() {
				row[pile] = coins
			}
			rows = append(rows, row)
		}
		return rows
	},
}
