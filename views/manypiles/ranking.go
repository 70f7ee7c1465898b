package manypiles

import (
	"lastcoin/internal/lesson/manypiles"
	"lastcoin/internal/words"
	"lastcoin/views/chart"
	"lastcoin/views/figure"
)

// A shelf holds a few positions side by side, to the right of its name.
const (
	shelfLeft  = 170
	placeWidth = (chartWidth - shelfLeft) / manypiles.Shown
	shelfLine  = 376 // between the two shelves
)

// ranking is the positions that sank most: those of three piles above, and those of two below.
type ranking struct {
	id       string
	words    *words.Book
	coinSize int
	cells    []cell
	legend   []label
	pen      pen
}

func newRanking(id string, c figure.Chart, ringed bool) *ranking {
	start := c.Plan.Start(c.Act)
	r := &ranking{id: id, words: c.Words, coinSize: min(48, (placeWidth-50)/widest(start))}
	sunk := manypiles.Sank(start, c.Tally)
	if c.Focus.Len() > 0 { // only the debrief asks about one, and by then the traps are known
		sunk, ringed = sunk.LedBy(c.Focus, c.Tally), true
	}
	r.shelve(words.SunkThree, sunk.ThreePiles, 0, shelfLine)
	r.shelve(words.SunkTwo, sunk.TwoPiles, shelfLine, chartHeight-30)
	r.legend = append(r.legend, cellKey(c.Words, (shelfLeft+chartWidth)/2, chartWidth-shelfLeft))
	for i := range r.cells {
		if cell := &r.cells[i]; ringed && c.Plan.Rules.IsTrap(cell.Position) {
			cell.Ringed = true
			name := r.name(*cell)
			r.pen.Draw(strokeName("ring", cell.Position), chart.Ring(name.Point, float64(33*cell.Position.Len()+12), 31, i))
		}
	}
	return r
}

func (r *ranking) figure() figure.Figure {
	return charted(r.id, rankingShapes(r), cellTable(r.words, r.cells), r.pen.Beat)
}

func (r *ranking) shelve(name words.Key, rows []manypiles.Row, top, bottom int) {
	say := func(key words.Key, x, width int) {
		r.legend = append(r.legend, label{Text: r.words.Say(key), Point: chart.Point{X: x, Y: (top + bottom) / 2}, Width: width, Height: 200, Size: 38})
	}
	say(name, shelfLeft/2-10, shelfLeft-20)
	if len(rows) == 0 {
		say(words.SunkNone, (shelfLeft+chartWidth)/2, chartWidth-shelfLeft-40)
	}
	for i, row := range rows {
		at := chart.Point{X: shelfLeft + i*placeWidth + placeWidth/2, Y: bottom - 24 - cellHeight/2}
		r.cells = append(r.cells, cell{Count: row.Count, Position: row.Position, Centre: at})
	}
}

// name stands above a position's cell.
func (r *ranking) name(c cell) label {
	return label{Text: c.Position.String(), Point: c.Centre.Plus(0, -cellHeight/2-44), Width: placeWidth, Height: 60, Size: 46}
}

// pileAt returns where a row of coins starts, above the position's name.
func (r *ranking) pileAt(c cell, pile int) chart.Point {
	return r.name(c).Plus(-widest(c.Position)*r.coinSize/2, -44-(c.Position.Len()-pile)*r.coinSize)
}
