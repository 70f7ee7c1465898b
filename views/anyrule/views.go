// Package anyrule draws what only the lesson on any rule shows: the sieve, the
// values, and the form's choice of takes.
package anyrule

import (
	"lastcoin/internal/lesson"
	"lastcoin/internal/lesson/anyrule"
	"lastcoin/internal/words"
	"lastcoin/views/coins"
	"lastcoin/views/figure"
	"lastcoin/views/figure/grid"
)

// Views is what this lesson draws for itself on the shared screens.
type Views struct{}

func heap(v *anyrule.Variant) coins.Heap {
	start := v.Starts[anyrule.ActOne].Total()
	return coins.NewHeap(start, start, v.Period)
}

// Start is act one's pile, or a later act's rows.
func (Views) Start(plan *lesson.Plan, act lesson.Act) figure.Figure {
	if act == anyrule.ActOne {
		return heap(anyrule.VariantOf(plan)).Pile(plan.Start(act).Total())
	}
	return coins.Rows(plan.Start(act), lesson.Move{})
}

// Rule is the pile, the handfuls that may be taken, or the last coin.
func (views Views) Rule(plan *lesson.Plan, sentence int) figure.Figure {
	v := anyrule.VariantOf(plan)
	return [...]figure.Figure{views.Start(plan, anyrule.ActOne), heap(v).Handfuls(v.Takes), heap(v).Last(true)}[sentence]
}

// Chart is the strip, the grid or the ranking. On the board, the grid gives way while the values are worked out.
func (Views) Chart(c figure.Chart) figure.Figure {
	switch v := anyrule.VariantOf(c.Plan); {
	case c.Act == anyrule.ActOne:
		return sieve(c, v)
	case c.Act == anyrule.ActThree:
		return grid.Ranking(c, true)
	case !c.OnBoard || c.Rungs != anyrule.WorkingRung:
		return valuedGrid(c, v)
	case c.Focus.Len() > 0:
		return reminder(c, v)
	default:
		return working(c, v)
	}
}

// Takeaway is each pile of the strip, with the Nim pile that it stands for.
func (Views) Takeaway(plan *lesson.Plan, book *words.Book) figure.Figure {
	return disguises(book, anyrule.VariantOf(plan))
}
