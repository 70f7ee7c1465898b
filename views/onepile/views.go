// Package onepile draws what only the one-pile lesson shows: its pile, its strip
// and pen, the table on a phone, and the form's choice of rules.
package onepile

import (
	"slices"

	"lastcoin/internal/lesson"
	"lastcoin/internal/lesson/onepile"
	"lastcoin/internal/words"
	"lastcoin/views/figure"
)

// Views is the lesson's part in each of the shared frames.
type Views struct{}

const pieceSize = figure.CoinSize

// Start is an act's pile.
func (Views) Start(plan *lesson.Plan, act lesson.Act) figure.Figure {
	v := onepile.VariantOf(plan)
	columns, rows := pileGrid(v)
	return figure.Figure{
		Markup: pileMarkup(v, v.Pile(act), 0), Shapes: pileShapes(v, v.Pile(act)),
		Width: columns * pieceSize, Height: rows * pieceSize,
	}
}

// Rule is the pile, the handfuls that may be taken, or the last piece.
func (views Views) Rule(plan *lesson.Plan, sentence int) figure.Figure {
	switch v := onepile.VariantOf(plan); sentence {
	case 0:
		return views.Start(plan, onepile.ActOne)
	case 1:
		side := v.MaxTake * pieceSize
		return figure.Figure{Markup: handfulsMarkup(v), Shapes: handfulsShapes(v), Width: side, Height: side}
	default:
		side := pieceSize + 2*lastPieceMargin
		return figure.Figure{Markup: lastPieceMarkup(v), Shapes: lastPieceShapes(v), Width: side, Height: side}
	}
}

// Takeaway is the ladder of traps, from the start down.
func (Views) Takeaway(plan *lesson.Plan, _ *words.Book) figure.Figure {
	v := onepile.VariantOf(plan)
	traps := v.Traps(v.Start)
	slices.Reverse(traps)
	rows := (len(traps) + rungsInRow - 1) / rungsInRow
	columns := (len(traps) + rows - 1) / rows
	return figure.Figure{Markup: ladderMarkup(traps), Shapes: ladderShapes(traps, columns), Width: columns * rungSize, Height: rows * rungSize}
}

// pileGrid returns the grid in which both acts' piles are laid out. Rows in step
// with the traps would give them away, and so would a coin left alone in its row.
func pileGrid(v onepile.Variant) (columns, rows int) {
	gap, largest := v.Gap(), v.Pile(onepile.ActTwo)
	for columns = 5; ; columns++ {
		rows = (largest + columns - 1) / columns
		inStep := columns%gap == 0 || gap%columns == 0
		if !inStep && v.Start%columns > 1 && 3*rows <= 2*columns {
			return columns, rows
		}
	}
}

// pieces returns the class, with its leading space, that turns coins into flags if need be.
func pieces(v onepile.Variant) string {
	if v.Flags {
		return " flags"
	}
	return ""
}
