// Package onepile draws what only the one-pile lesson shows: its pen, its ladder
// of traps, and the form's choice of rules.
package onepile

import (
	"slices"

	"lastcoin/internal/lesson"
	"lastcoin/internal/lesson/onepile"
	"lastcoin/internal/words"
	"lastcoin/views/coins"
	"lastcoin/views/figure"
)

// Views is what this lesson draws for itself on the shared screens.
type Views struct{}

// Start is an act's pile.
func (Views) Start(plan *lesson.Plan, act lesson.Act) figure.Figure {
	return heap(onepile.VariantOf(plan)).Pile(plan.Start(act).Total())
}

// Rule is the pile, the handfuls that may be taken, or the last piece.
func (Views) Rule(plan *lesson.Plan, sentence int) figure.Figure {
	v := onepile.VariantOf(plan)
	h := heap(v)
	return [...]figure.Figure{h.Pile(v.Start), h.Handfuls(v.Takes()), h.Last(v.LastWins)}[sentence]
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

// heap is the grid in which both acts' piles are laid out.
func heap(v onepile.Variant) coins.Heap {
	h := coins.NewHeap(v.Start, v.Pile(onepile.ActTwo), v.Gap())
	h.Flags = v.Flags
	return h
}
