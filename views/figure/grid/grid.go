// Package grid draws the turns of an act with several piles, as cells that darken with
// the share of turns lost: a grid of them for two piles, and a ranking for three.
package grid

import (
	"strconv"

	"lastcoin/internal/grundy"
	"lastcoin/internal/lesson"
	"lastcoin/internal/words"
	"lastcoin/views/chart"
	"lastcoin/views/figure"
)

// The room for the cells, with the gaps around them.
const left, top, right, bottom = 116, 54, 1222, 670

// Margin is the width of what is written to the right of the grid.
const Margin = 136

// Grid is an act's turns, with pile A down and pile B across. A lesson adds its own ink.
type Grid struct {
	figure.Pen
	Start                 lesson.Position
	CellWidth, CellHeight int

	id                string
	words             *words.Book
	small             bool
	cells             []cell
	top, across, down int // where the cells start, and the distances between them
}

// New returns a chart's grid with no ink. Headroom is left above it, for the pen.
func New(c figure.Chart, headroom int) *Grid {
	g := &Grid{Start: c.Plan.Start(c.Act), id: c.ID("chart"), words: c.Words, small: c.Small, top: top + headroom}
	g.across, g.down = (right-left)/(g.Start.Pile(1)+1), (bottom-g.top)/(g.Start.Pile(0)+1)
	g.CellWidth, g.CellHeight = g.across-8, g.down-g.down/8+1
	for p := range lesson.Within(g.Start) {
		g.cells = append(g.cells, cell{Count: c.Tally.Faced[p], Position: p, Centre: g.Centre(p), Width: g.CellWidth, Height: g.CellHeight, Vote: c.Votes[p]})
	}
	return g
}

// Figure returns the grid with the ink so far.
func (g *Grid) Figure() figure.Figure {
	shapes := figure.Figure{Shapes: gridShapes(g), Width: figure.ChartWidth, Height: figure.ChartHeight, Beats: g.Beat}
	return keyed(figure.Charted(g.id, shapes, cellTable(g.words, g.cells)), g.words, g.small)
}

// Centre returns the centre of a position's cell.
func (g *Grid) Centre(p lesson.Position) chart.Point {
	return chart.Point{X: left + g.across/2 + p.Pile(1)*g.across, Y: g.top + g.down/2 + p.Pile(0)*g.down}
}

// Heading returns the place of the number that heads a row, for pile 0, or a column, for pile 1.
func (g *Grid) Heading(pile, coins int) chart.Point {
	if pile == 0 {
		return chart.Point{X: left - 37, Y: g.Centre(lesson.Piles(coins, 0)).Y}
	}
	return chart.Point{X: g.Centre(lesson.Piles(0, coins)).X, Y: g.top - 32}
}

// Ring marks a position as a trap.
func (g *Grid) Ring(p lesson.Position) {
	g.cells[p.Pile(0)*(g.Start.Pile(1)+1)+p.Pile(1)].Ringed = true
	g.Draw(figure.StrokeName("ring", p), chart.Ring(g.Centre(p), float64(g.CellWidth)*0.55, float64(g.CellHeight)*0.58, p.Total()))
}

// numbers head the rows and the columns.
func (g *Grid) numbers() (labels []figure.Label) {
	for pile, largest := range g.Start.Piles() {
		for coins := range largest + 1 {
			labels = append(labels, figure.Label{Text: strconv.Itoa(coins), Point: g.Heading(pile, coins), Width: 56, Height: 56, Size: min(44, g.CellHeight*9/10)})
		}
	}
	return labels
}

// legend names each pile at the end of its numbers, and says how to read a cell.
// On a phone, only a pile's letter can be set large enough to read.
func (g *Grid) legend() (labels []figure.Label) {
	for pile, at := range []chart.Point{{X: Margin / 2, Y: figure.ChartHeight - 20}, {X: figure.ChartWidth - Margin/2, Y: g.Heading(1, 0).Y}} {
		name := figure.Label{Text: g.words.Say(words.GridPile, grundy.PileName(pile)), Point: at, Width: Margin, Height: 50, Size: 32}
		if g.small {
			name.Text, name.Height, name.Size = grundy.PileName(pile), 66, 50
		}
		labels = append(labels, name)
	}
	if g.small {
		return labels
	}
	return append(labels, cellKey(g.words, 830, 790))
}
