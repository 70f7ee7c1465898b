package export

import (
	"slices"

	"lastcoin/internal/archive/history"
	"lastcoin/internal/i18n"
	"lastcoin/internal/lesson"
)

// chartOf returns the table of turns for an act that begins at
// start. Acts with the same notation share a table.
func chartOf(start lesson.Position) Table {
	notation := lesson.NotationOf(start)
	chart, pileColumns := strip, 1
	if notation.NamesPiles {
		chart, pileColumns = positions, 3
	}
	chart.rows = func(r history.Record, act lesson.Act) (rows [][]any) {
		if lesson.NotationOf(r.Plan.Start(act)) != notation {
			return nil
		}
		for _, faced := range slices.Backward(slices.Collect(lesson.Within(r.Plan.Start(act)))[1:]) { // nobody faces the empty one
			count := r.Acts[act].Faced[faced]
			row := append(slices.Repeat([]any{""}, pileColumns), r.Plan.Rules.IsTrap(faced), count.Won, count.Lost)
			for pile := range faced.Len() {
				row[pile] = faced.Pile(pile)
			}
			rows = append(rows, row)
		}
		return rows
	}
	return chart
}

var strip = Table{
	Name: "strip.csv", columns: "coins,trap,won,lost", withRules: true,
	Title: i18n.M("Strip"), Holds: i18n.M("One pile: turns won and lost from each size of pile."),
}

var positions = Table{
	Name: "positions.csv", columns: "pile_a,pile_b,pile_c,trap,won,lost",
	Title: i18n.M("Positions"), Holds: i18n.M("Many piles: turns won and lost from each position."),
}
