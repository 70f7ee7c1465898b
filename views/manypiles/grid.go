package manypiles

import (
	"fmt"
	"slices"
	"strconv"

	"lastcoin/internal/grundy"
	"lastcoin/internal/lesson"
	"lastcoin/internal/lesson/manypiles"
	"lastcoin/internal/words"
	"lastcoin/views/chart"
	"lastcoin/views/figure"
)

// The centre of the grid's first cell, and the distances between cells.
const gridLeft, gridTop, across, down = 195, 98, 158, 88

// margin is the width of what is written to the right of the grid.
const margin = 136

// grid is act one's turns, with pile A down and pile B across, and what the pen has drawn on them.
type grid struct {
	id    string
	words *words.Book
	start lesson.Position
	cells []cell
	pen   pen
}

func newGrid(id string, c figure.Chart) *grid {
	g, ink := &grid{id: id, words: c.Words, start: c.Plan.Start(c.Act)}, manypiles.GridInk(c.Rungs)
	for p := range manypiles.Within(g.start) {
		g.cells = append(g.cells, cell{Count: c.Tally.Faced[p], Position: p, Centre: centre(p), Ringed: slices.Contains(ink.Rings, p), Vote: c.Votes[p]})
	}
	g.draw(ink, manypiles.GridInk(max(c.Rungs-1, 0)))
	return g
}

func (g *grid) figure() figure.Figure {
	return charted(g.id, gridShapes(g), cellTable(g.words, g.cells), g.pen.Beat)
}

func centre(p lesson.Position) chart.Point {
	return chart.Point{X: gridLeft + p.Pile(1)*across, Y: gridTop + p.Pile(0)*down}
}

// numbers head the rows and the columns.
func (g *grid) numbers() (labels []label) {
	number := func(n int, at chart.Point) {
		labels = append(labels, label{Text: strconv.Itoa(n), Point: at, Width: 50, Height: 56, Size: 44})
	}
	for a := range g.start.Pile(0) + 1 {
		number(a, centre(lesson.Piles(a, 0)).Plus(-116, 0))
	}
	for b := range g.start.Pile(1) + 1 {
		number(b, centre(lesson.Piles(0, b)).Plus(0, -76))
	}
	return labels
}

// legend names each pile at the end of its numbers, and says how to read a cell.
func (g *grid) legend() []label {
	name := func(pile int, at chart.Point) label {
		return label{Text: g.words.Say(words.GridPile, grundy.PileName(pile)), Point: at, Width: margin, Height: 50, Size: 32}
	}
	return []label{
		name(0, chart.Point{X: margin / 2, Y: chartHeight - 20}),
		name(1, chart.Point{X: chartWidth - margin/2, Y: gridTop - 76}),
		cellKey(g.words, 830, 790),
	}
}

// draw goes in the order that a teacher would: each argument first, and then the
// ring that it proves. What was drawn on the rung before is dry, and takes no time.
func (g *grid) draw(ink, before manypiles.Ink) {
	first := min(max(len(before.Rings), 1), len(ink.Rings)) // the empty position needs no argument
	for _, trap := range ink.Rings[:first] {
		g.pen.Beat = 0
		g.ring(trap)
	}
	for i, trap := range ink.Winners {
		g.winners(trap)
		if i < len(before.Winners) {
			g.pen.Beat = 0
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
			at := centre(a.To).Plus(cellWidth/2+6+margin/2, -36)
			g.pen.write("take", label{Text: g.words.Say(words.PenTake, a.Take()), Point: at, Width: margin, Height: 60, Size: 46})
		}
	}
}

func (g *grid) ring(p lesson.Position) {
	g.pen.Draw(strokeName("ring", p), chart.Ring(centre(p), cellWidth*0.55, cellHeight*0.58, p.Total()))
	if p.Total() == 0 { // nobody faces it, so its cell has room
		g.pen.write("end", label{Text: g.words.Say(words.PenTrap), Point: centre(p), Width: cellWidth - 8, Height: 64, Size: 50})
	}
}

// winners ticks the cells from which a move leaves a trap: the rest of its row, then of its column.
func (g *grid) winners(trap lesson.Position) {
	for pile, beyond := range slices.Backward([]chart.Point{{Y: 72}, {X: cellWidth/2 + 6 + margin/2}}) {
		var ticks string
		for _, p := range manypiles.Reaching(trap, pile) {
			ticks += fmt.Sprintf("M%vl7 8 13-18", centre(p).Plus(-cellWidth/2+11, -cellHeight/2+19))
		}
		name, last := strokeName(fmt.Sprint("win", pile), trap), trap.With(pile, g.start.Pile(pile))
		g.pen.Draw(name, ticks)
		g.pen.write(name, label{Text: g.words.Say(words.PenWin), Point: centre(last).Plus(beyond.X, beyond.Y), Width: margin - 8, Height: 60, Size: 50})
	}
}

// arrow keeps clear of the numbers and the rings: it goes up a column's right side,
// or along whichever edge of a row is farther from the diagonal. The longer it
// is, the wider it swings, so that none cross, though never as far as the next cell's tick.
func (g *grid) arrow(a manypiles.Arrow) {
	from, to, swing := centre(a.From), centre(a.To), 2*a.Take()*(a.Take()+1)
	var leave, land chart.Point
	if from.X == to.X {
		from, to = from.Plus(cellWidth/2+2, -18), to.Plus(cellWidth/2-12, 4)
		leave, land = from.Plus(swing, -20), to.Plus(swing+12, 10+6*a.Take())
	} else {
		side, tip := 1, to.Plus(44, cellHeight/2-6)
		if a.From.Pile(1) > a.From.Pile(0) { // it ends at a ring
			side, tip = -1, to.Plus(cellWidth/2+6, -28)
		}
		from, to = from.Plus(-52, side*cellHeight/2), tip
		leave, land = from.Plus(-24, side*swing/2), to.Plus(34, side*(swing/2+10))
	}
	g.pen.Draw(strokeName(strokeName("move", a.From), a.To), chart.Arrow(from, leave, land, to, arrowHead))
}
