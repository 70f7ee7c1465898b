// Package manypiles draws what only the many-piles lesson shows: its pen, the twins,
// and the groups on a phone.
package manypiles

import (
	"fmt"

	"lastcoin/internal/lesson"
	"lastcoin/internal/lesson/manypiles"
	"lastcoin/internal/words"
	"lastcoin/views/coins"
	"lastcoin/views/figure"
	"lastcoin/views/figure/grid"
)

// Views is what this lesson draws for itself on the shared screens.
type Views struct{}

// Start is an act's piles.
func (Views) Start(plan *lesson.Plan, act lesson.Act) figure.Figure {
	return coins.Rows(plan.Start(act), lesson.Move{})
}

// Rule is the piles, a handful being taken from one of them, or the last coin.
func (views Views) Rule(plan *lesson.Plan, sentence int) figure.Figure {
	switch sentence {
	case 0:
		return views.Start(plan, manypiles.ActOne)
	case 1:
		return coins.Rows(plan.Start(manypiles.ActOne), lesson.Move{Pile: 1, Take: 3})
	default:
		return coins.Heap{}.Last(true)
	}
}

// Chart is the grid for two piles. For three it is the table of positions that
// sank, which on the board gives way to the twins.
func (Views) Chart(c figure.Chart) figure.Figure {
	switch rung := c.Rungs - manypiles.GridRungs; {
	case c.Act == manypiles.ActOne:
		pen := gridPen{grid.New(c, 0), c.Words}
		pen.draw(manypiles.GridInk(c.Rungs), manypiles.GridInk(max(c.Rungs-1, 0)))
		return pen.Figure()
	case c.OnBoard && rung > 0:
		return newScene(fmt.Sprint(c.ID("chart"), "-", rung), c.Words, manypiles.TwinScene(rung)).figure()
	default:
		return grid.Ranking(c, rung == manypiles.TwinRungs)
	}
}

// Takeaway is a trap from each act, split into twins.
func (Views) Takeaway(_ *lesson.Plan, book *words.Book) figure.Figure {
	return newScene("takeaway", book, manypiles.Takeaway()).figure()
}
