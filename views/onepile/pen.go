package onepile

import (
	"fmt"

	"lastcoin/internal/lesson/onepile"
	"lastcoin/internal/words"
	"lastcoin/views/chart"
	"lastcoin/views/figure"
)

// remark is a few words in the pen's hand.
type remark struct {
	Kind remarkKind
	Name string
	chart.Point
	Anchor string // as SVG's text-anchor
	Beat   int
}

// Set fits a phrase beside the piles' numbers, and returns where its first line is anchored.
// A long one grows away from the ends of a strip of that width.
func (r remark) Set(book *words.Book, phrase string, width int) (chart.Text, chart.Point) {
	const height, size, longest = 54, 44, 340
	room := map[string]int{"start": width - r.X, "middle": longest, "end": r.X - gutter}[r.Anchor]
	text := figure.Write(book, phrase, min(room, longest), height, size)
	at := chart.Point{X: r.X, Y: r.Y - (len(text.Lines)-1)*text.Leading()}
	if r.Anchor == "middle" {
		at.X = min(at.X, width-text.Width()/2)
	}
	return text, at
}

// remarkKind says what a remark is about; the wording is the caller's.
type remarkKind int

// The kinds of remark.
const (
	onTrap remarkKind = iota
	onWinners
	onOpening // the one winning move from act two's start
	onGap
)

// penWork returns the strokes and remarks for ink, in the order a teacher would make
// them: each argument first, and then the ring that it proves.
func (s layout) penWork(ink onepile.Ink) (figure.Pen, []remark) {
	p := pen{layout: s}
	switch {
	case len(ink.Rings) == 0:
	case len(ink.Climb) > 0:
		p.dry(ink.Rings[:2])
		p.winners(ink.Winning)
		for i, arc := range ink.Climb {
			p.climb(arc)
			if i > 0 {
				p.ring(arc.From)
			}
		}
	case len(ink.Losing) > 0:
		p.dry(ink.Rings[:1])
		p.winners(ink.Winning)
		p.Beat = 0
		p.fan("losing", ink.Losing, below)
		p.trap(ink.Rings[1], -p.PileSize/2, "end")
	case len(ink.Winning) == 1:
		p.dry(ink.Rings)
		p.Beat = 4 // once the stacks have sunk
		p.fan("opening", ink.Winning, above)
		opening := ink.Winning[0]
		p.remark(onOpening, opening.From, chart.Point{X: s.X(opening.To) + 20, Y: s.Middle() - 42}, "start")
	case len(ink.Winning) > 0:
		p.dry(ink.Rings)
		p.winners(ink.Winning)
	default:
		p.trap(ink.Rings[0], 0, "middle")
	}
	return p.Pen, p.remarks
}

// The sides of the piles' numbers that an arrow can pass on.
const (
	above = -1
	below = 1
)

type pen struct {
	layout
	figure.Pen
	remarks []remark
}

func (p *pen) remark(kind remarkKind, pile int, at chart.Point, anchor string) {
	name := fmt.Sprintf("remark-%d-%d", kind, pile)
	p.remarks = append(p.remarks, remark{Kind: kind, Name: name, Point: at, Anchor: anchor, Beat: p.Beat})
}

// dry adds rings that take none of the pen's time.
func (p *pen) dry(piles []int) {
	for _, pile := range piles {
		p.ring(pile)
		p.Beat = 0
	}
}

func (p *pen) trap(pile, shift int, anchor string) {
	p.ring(pile)
	p.remark(onTrap, pile, chart.Point{X: p.X(pile) + shift, Y: p.Middle() + 72}, anchor)
}

func (p *pen) winners(arcs []onepile.Arc) {
	p.fan("winning", arcs, above)
	nearest, farthest := arcs[0].From, arcs[len(arcs)-1].From
	p.remark(onWinners, farthest, chart.Point{X: (p.X(nearest) + p.X(farthest)) / 2, Y: p.Top + 30}, "middle")
}

// fan draws moves that share an end, shortest first. Each leaves and lands
// upright, so that the longer arch over the shorter and none cross.
func (p *pen) fan(kind string, arcs []onepile.Arc, side int) {
	y := p.Middle() + side*(p.PileSize*3/4+3)
	for i, arc := range arcs {
		from, to := chart.Point{X: p.X(arc.From), Y: y}, chart.Point{X: p.X(arc.To), Y: y}
		peak := y + side*(14+32*(i+1)/max(len(arcs), 2))
		lean := (to.X - from.X) / 8
		leave, land := chart.Point{X: from.X + lean, Y: peak}, chart.Point{X: to.X, Y: peak}
		if side == below {
			leave.X, land.X = from.X, to.X-lean
		}
		p.arrow(fmt.Sprintf("%s-%d-%d", kind, arc.From, arc.To), from, leave, land, to)
	}
}

// climb goes up from one trap to the next, under the numbers between them.
func (p *pen) climb(arc onepile.Arc) {
	y, inset := p.Middle()+p.PileSize*3/5, p.PileSize*4/5
	from, to := chart.Point{X: p.X(arc.To) - inset, Y: y}, chart.Point{X: p.X(arc.From) + inset, Y: y}
	p.arrow(fmt.Sprint("climb-", arc.From), from, chart.Point{X: from.X - p.Pitch, Y: y + 18}, chart.Point{X: to.X + p.Pitch, Y: y + 18}, to)
	p.remark(onGap, arc.From, chart.Point{X: (from.X + to.X) / 2, Y: p.Middle() + 84}, "middle")
}

func (p *pen) ring(pile int) {
	size := float64(p.PileSize)
	p.Draw(fmt.Sprint("ring-", pile), chart.Ring(chart.Point{X: p.X(pile), Y: p.Middle()}, size*0.84, size*0.7, pile))
}

func (p *pen) arrow(name string, from, leave, land, to chart.Point) {
	p.Draw(name, chart.Arrow(from, leave, land, to, float64(p.PileSize)/3))
}
