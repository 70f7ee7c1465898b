package onepile

import (
	"fmt"

	"lastcoin/internal/lesson"
	"lastcoin/internal/lesson/onepile"
	"lastcoin/internal/words"
	"lastcoin/views/chart"
	"lastcoin/views/figure"
	"lastcoin/views/figure/strip"
)

// Chart is the strip, with the pen's ink.
func (Views) Chart(c figure.Chart) figure.Figure {
	p := pen{strip.New(c), c.Words}
	p.work(onepile.VariantOf(c.Plan).Ink(c.Act, c.Rungs))
	return p.Figure()
}

type pen struct {
	*strip.Strip
	words *words.Book
}

// work draws ink in the order that a teacher would: each argument first, and then the ring that it proves.
func (p pen) work(ink onepile.Ink) {
	switch {
	case len(ink.Rings) == 0:
	case len(ink.Climb) > 0:
		p.dry(ink.Rings[:2])
		p.winners(ink.Winning)
		for i, arc := range ink.Climb {
			p.climb(arc)
			if i > 0 {
				p.Ring(arc.From)
			}
		}
	case len(ink.Losing) > 0:
		p.dry(ink.Rings[:1])
		p.winners(ink.Winning)
		p.Beat = 0
		p.Fan("losing", ink.Losing, strip.Below)
		p.Trap(ink.Rings[1], -p.PileSize/2, "end")
	case len(ink.Winning) == 1:
		p.dry(ink.Rings)
		p.Beat = 4 // once the stacks have sunk
		p.Fan("opening", ink.Winning, strip.Above)
		opening := ink.Winning[0]
		p.Remark("opening", p.words.Say(words.PenTake, opening.From-opening.To), chart.Point{X: p.X(opening.To) + 20, Y: p.Middle() - 42}, "start")
	case len(ink.Winning) > 0:
		p.dry(ink.Rings)
		p.winners(ink.Winning)
	default:
		p.Trap(ink.Rings[0], 0, "middle")
	}
}

// dry adds rings that take none of the pen's time.
func (p pen) dry(piles []int) {
	for _, pile := range piles {
		p.Ring(pile)
		p.Beat = 0
	}
}

func (p pen) winners(arcs []lesson.Arc) {
	p.Fan("winning", arcs, strip.Above)
	nearest, farthest := arcs[0].From, arcs[len(arcs)-1].From
	p.Remark(fmt.Sprint("win-", farthest), p.words.Say(words.PenWin), chart.Point{X: (p.X(nearest) + p.X(farthest)) / 2, Y: p.Top + 30}, "middle")
}

// climb goes up from one trap to the next, under the numbers between them.
func (p pen) climb(arc lesson.Arc) {
	y, inset := p.Middle()+p.PileSize*3/5, p.PileSize*4/5
	from, to := chart.Point{X: p.X(arc.To) - inset, Y: y}, chart.Point{X: p.X(arc.From) + inset, Y: y}
	p.Arrow(fmt.Sprint("climb-", arc.From), from, chart.Point{X: from.X - p.Pitch, Y: y + 18}, chart.Point{X: to.X + p.Pitch, Y: y + 18}, to)
	p.Remark(fmt.Sprint("gap-", arc.From), fmt.Sprint("+", arc.From-arc.To), chart.Point{X: (from.X + to.X) / 2, Y: p.Middle() + 84}, "middle")
}
