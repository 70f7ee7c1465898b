package manypiles

import (
	"fmt"
	"slices"

	"lastcoin/internal/lesson"
	"lastcoin/internal/lesson/manypiles"
	"lastcoin/internal/words"
	"lastcoin/views/chart"
	"lastcoin/views/figure"
	"lastcoin/views/figure/grid"
)

// gridPen draws on act one's grid.
type gridPen struct {
	*grid.Grid
	words *words.Book
}

// draw goes in the order that a teacher would: each argument first, and then the
// ring that it proves. What was drawn on the rung before is dry, and takes no time.
func (g gridPen) draw(ink, before manypiles.Ink) {
	first := min(max(len(before.Rings), 1), len(ink.Rings)) // the empty position needs no argument
	for _, trap := range ink.Rings[:first] {
		g.Beat = 0
		g.ring(trap)
	}
	for i, trap := range ink.Winners {
		g.winners(trap)
		if i < len(before.Winners) {
			g.Beat = 0
		}
	}
	for _, a := range ink.Losing {
		g.arrow(a)
	}
	for _, trap := range ink.Rings[first:] {
		g.ring(trap)
	}
	for i, a := range ink.Copying {
		g.arrow(a)
		if i == 0 {
			at := g.Centre(a.To).Plus(g.CellWidth/2+6+grid.Margin/2, -36)
			g.Write("take", figure.Label{Text: g.words.Say(words.PenTake, a.Take()), Point: at, Width: grid.Margin, Height: 60, Size: 46})
		}
	}
}

func (g gridPen) ring(p lesson.Position) {
	g.Ring(p)
	if p.Total() == 0 { // nobody faces it, so its cell has room
		g.Write("end", figure.Label{Text: g.words.Say(words.PenTrap), Point: g.Centre(p), Width: g.CellWidth - 8, Height: 64, Size: 50})
	}
}

// winners ticks the cells from which a move leaves a trap: the rest of its row, then of its column.
func (g gridPen) winners(trap lesson.Position) {
	for pile, beyond := range slices.Backward([]chart.Point{{Y: 72}, {X: g.CellWidth/2 + 6 + grid.Margin/2}}) {
		var ticks string
		for _, p := range manypiles.Reaching(trap, pile) {
			ticks += fmt.Sprintf("M%vl7 8 13-18", g.Centre(p).Plus(-g.CellWidth/2+11, -g.CellHeight/2+19))
		}
		name, last := figure.StrokeName(fmt.Sprint("win", pile), trap), trap.With(pile, g.Start.Pile(pile))
		g.Draw(name, ticks)
		g.Write(name, figure.Label{Text: g.words.Say(words.PenWin), Point: g.Centre(last).Plus(beyond.X, beyond.Y), Width: grid.Margin - 8, Height: 60, Size: 50})
	}
}

// arrow keeps clear of the numbers and the rings: it goes up a column's right side,
// or along whichever edge of a row is farther from the diagonal. The longer it
// is, the wider it swings, so that none cross, though never as far as the next cell's tick.
func (g gridPen) arrow(a lesson.Arrow) {
	from, to, swing := g.Centre(a.From), g.Centre(a.To), 2*a.Take()*(a.Take()+1)
	var leave, land chart.Point
	if from.X == to.X {
		from, to = from.Plus(g.CellWidth/2+2, -18), to.Plus(g.CellWidth/2-12, 4)
		leave, land = from.Plus(swing, -20), to.Plus(swing+12, 10+6*a.Take())
	} else {
		side, tip := 1, to.Plus(44, g.CellHeight/2-6)
		if a.From.Pile(1) > a.From.Pile(0) { // it ends at a ring
			side, tip = -1, to.Plus(g.CellWidth/2+6, -28)
		}
		from, to = from.Plus(-52, side*g.CellHeight/2), tip
		leave, land = from.Plus(-24, side*swing/2), to.Plus(34, side*(swing/2+10))
	}
	g.Draw(figure.StrokeName(figure.StrokeName("move", a.From), a.To), chart.Arrow(from, leave, land, to, figure.ArrowHead))
}
