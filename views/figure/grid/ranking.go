package grid

import (
	"lastcoin/internal/lesson"
	"lastcoin/internal/words"
	"lastcoin/views/chart"
	"lastcoin/views/coins"
	"lastcoin/views/figure"
)

// A shelf holds a few positions side by side, to the right of its name.
const (
	shelfLeft  = 170
	placeWidth = (figure.ChartWidth - shelfLeft) / lesson.MostSunk
	shelfLine  = 376 // between the two shelves
)

// ranking is the positions that sank most: those of three piles above, and those of two below.
type ranking struct {
	id       string
	words    *words.Book
	coinSize int
	cells    []cell
	legend   []figure.Label
	pen      figure.Pen
}

// Ranking draws the positions that sank most in an act with three
// piles. If ringed is set, the traps among them are ringed.
func Ranking(c figure.Chart, ringed bool) figure.Figure {
	start := c.Plan.Start(c.Act)
	r := &ranking{id: c.ID("chart"), words: c.Words, coinSize: min(48, (placeWidth-50)/coins.Widest(start))}
	sunk := lesson.Sank(start, c.Tally)
	if c.Focus.Len() > 0 { // only the debrief asks about one, and by then the traps are known
		sunk, ringed = sunk.LedBy(c.Focus, c.Tally), true
	}
	r.shelve(words.SunkThree, sunk.ThreePiles, 0, shelfLine)
	r.shelve(words.SunkTwo, sunk.TwoPiles, shelfLine, figure.ChartHeight-30)
	if !c.Small {
		r.legend = append(r.legend, cellKey(c.Words, (shelfLeft+figure.ChartWidth)/2, figure.ChartWidth-shelfLeft))
	}
	for i := range r.cells {
		if cell := &r.cells[i]; ringed && c.Plan.Rules.IsTrap(cell.Position) {
			cell.Ringed = true
			name := r.name(*cell)
			r.pen.Draw(figure.StrokeName("ring", cell.Position), chart.Ring(name.Point, float64(33*cell.Position.Len()+12), 31, i))
		}
	}
	shapes := figure.Figure{Shapes: rankingShapes(r), Width: figure.ChartWidth, Height: figure.ChartHeight, Beats: r.pen.Beat}
	return keyed(figure.Charted(r.id, shapes, cellTable(r.words, r.cells)), r.words, c.Small)
}

func (r *ranking) shelve(name words.Key, rows []lesson.Fared, top, bottom int) {
	say := func(key words.Key, x, width int) {
		r.legend = append(r.legend, figure.Label{Text: r.words.Say(key), Point: chart.Point{X: x, Y: (top + bottom) / 2}, Width: width, Height: 200, Size: 38})
	}
	say(name, shelfLeft/2-10, shelfLeft-20)
	if len(rows) == 0 {
		say(words.SunkNone, (shelfLeft+figure.ChartWidth)/2, figure.ChartWidth-shelfLeft-40)
	}
	for i, row := range rows {
		at := chart.Point{X: shelfLeft + i*placeWidth + placeWidth/2, Y: bottom - 24 - cellHeight/2}
		r.cells = append(r.cells, cell{Count: row.Count, Position: row.Position, Centre: at, Width: cellWidth, Height: cellHeight})
	}
}

// name stands above a position's cell.
func (r *ranking) name(c cell) figure.Label {
	return figure.Label{Text: c.Position.String(), Point: c.Centre.Plus(0, -cellHeight/2-44), Width: placeWidth, Height: 60, Size: 46}
}

// pileAt returns where a row of coins starts, above the position's name.
func (r *ranking) pileAt(c cell, pile int) chart.Point {
	return r.name(c).Plus(-coins.Widest(c.Position)*r.coinSize/2, -44-(c.Position.Len()-pile)*r.coinSize)
}
