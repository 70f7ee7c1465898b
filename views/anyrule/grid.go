package anyrule

import (
	"fmt"
	"strconv"

	"lastcoin/internal/lesson"
	"lastcoin/internal/lesson/anyrule"
	"lastcoin/internal/words"
	"lastcoin/views/chart"
	"lastcoin/views/figure"
	"lastcoin/views/figure/grid"
)

// edge is how far beyond the piles' numbers the pen writes their values.
const edge = 56

// gridPen draws on act two's grid.
type gridPen struct {
	*grid.Grid
	*anyrule.Variant
	words *words.Book
}

func valuedGrid(c figure.Chart, v *anyrule.Variant) figure.Figure {
	p := gridPen{grid.New(c, edge), v, c.Words}
	switch {
	case c.Rungs >= anyrule.ValuesRung:
		p.writeValues()
		p.ringTraps(c.Focus)
	case c.Rungs >= anyrule.CoarseRung:
		p.contrast()
	}
	return p.Figure()
}

// beyond returns the place beside a row's number, or above a column's.
func (p gridPen) beyond(pile, coins int) chart.Point {
	return p.Heading(pile, coins).Plus((pile-1)*edge, -pile*edge)
}

// name says what stands along the edges.
func (p gridPen) name(name string, key words.Key) {
	at := chart.Point{X: figure.ChartWidth - grid.Margin/2, Y: p.beyond(1, 0).Y}
	p.Write(name, figure.Label{Text: p.words.Say(key), Point: at, Width: grid.Margin, Height: 70, Size: 50})
}

// contrast ticks three piles that win alone. Then it rings the trap that two of them make, and shows the way out of the other pair.
func (p gridPen) contrast() {
	p.name("wins", anyrule.PenWinsAlone)
	for i, at := range []chart.Point{p.beyond(0, p.Matched.Pile(0)), p.beyond(1, p.Unmatched.Pile(1)), p.beyond(1, p.Matched.Pile(1))} {
		p.Draw(fmt.Sprint("tick-", i), fmt.Sprintf("M%vl12 14 22-30", at.Plus(-17, 2)))
	}
	p.Beat++
	p.Ring(p.Matched)
	p.Beat++

	best, _ := lesson.WinningMove(p, p.Unmatched)
	from, to := p.Centre(p.Unmatched), p.Centre(best.From(p.Unmatched))
	w, h := p.CellWidth/2, p.CellHeight/2
	p.Draw("cross", fmt.Sprintf("M%vL%v", from.Plus(w-14, 4-h), from.Plus(14-w, h-4)))
	if best.Pile == 0 {
		from, to = from.Plus(-w, 0), to.Plus(10-w, 0)
		p.Draw("escape", chart.Arrow(from, from.Plus(-40, -20), to.Plus(-50, 20), to, figure.ArrowHead))
	} else {
		from, to = from.Plus(0, -h), to.Plus(w/2, 8-h)
		p.Draw("escape", chart.Arrow(from, from.Plus(-24, -36), to.Plus(30, -44), to, figure.ArrowHead))
	}
}

// writeValues goes along the top edge, and then down the side.
func (p gridPen) writeValues() {
	p.name("value", anyrule.PenValue)
	for _, pile := range []int{1, 0} {
		for coins := range p.Start.Pile(pile) + 1 {
			value := figure.Label{Text: strconv.Itoa(p.Value(coins)), Point: p.beyond(pile, coins), Width: edge, Height: 84, Size: min(68, p.CellHeight*5/4)}
			p.Write(fmt.Sprint("value-", pile, "-", coins), value)
			p.Beat += coins % 4 / 3 // four to a beat
		}
		p.Beat++
	}
}

// ringTraps rings the cells whose values are equal, one value at a
// time. If there is a focus, only that cell is ringed.
func (p gridPen) ringTraps(focus lesson.Position) {
	first, last := p.Beat, p.Beat
	for cell := range lesson.Within(p.Start) {
		if p.IsTrap(cell) && (focus.Len() == 0 || cell == focus) {
			p.Beat = first + 2*p.Value(cell.Pile(0))
			p.Ring(cell)
			last = max(last, p.Beat)
		}
	}
	p.Beat = last
}
