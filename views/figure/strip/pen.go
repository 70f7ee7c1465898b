package strip

import (
	"fmt"

	"lastcoin/internal/lesson"
	"lastcoin/internal/words"
	"lastcoin/views/chart"
	"lastcoin/views/figure"
)

// remark is a few words in the pen's hand.
type remark struct {
	Name, Text string
	chart.Point
	Anchor string // as SVG's text-anchor
	Beat   int
}

// set fits the remark beside the piles' numbers, and returns where its first line is anchored.
// A long one grows away from the ends of a strip of that width.
func (r remark) set(book *words.Book, width int) (chart.Text, chart.Point) {
	const height, size, longest = 54, 44, 340
	room := map[string]int{"start": width - r.X, "middle": longest, "end": r.X - gutter}[r.Anchor]
	text := figure.Write(book, r.Text, min(room, longest), height, size)
	at := chart.Point{X: r.X, Y: r.Y - (len(text.Lines)-1)*text.Leading()}
	if r.Anchor == "middle" {
		at.X = min(at.X, width-text.Width()/2)
	}
	return text, at
}

// setRemark moves a remark to one side of the fold, if the fold would cut it.
func (s *Strip) setRemark(r remark) (chart.Text, chart.Point) {
	text, at := r.set(s.words, s.Width)
	if !s.folds {
		return text, at
	}
	left := at.X - map[string]int{"middle": text.Width() / 2, "end": text.Width()}[r.Anchor]
	if before, beyond := s.fold()-left, left+text.Width()-s.fold(); before > 0 && beyond > 0 {
		if beyond < before {
			at.X -= beyond
		} else {
			at.X += before
		}
	}
	return text, at
}

// Remark writes a few words after the latest stroke. Anchor is as SVG's text-anchor.
func (s *Strip) Remark(name, text string, at chart.Point, anchor string) {
	s.remarks = append(s.remarks, remark{Name: "remark-" + name, Text: text, Point: at, Anchor: anchor, Beat: s.Beat})
}

// Ring marks a pile as a trap.
func (s *Strip) Ring(pile int) {
	size := float64(s.PileSize)
	s.rings = append(s.rings, pile)
	s.Draw(fmt.Sprint("ring-", pile), chart.Ring(chart.Point{X: s.X(pile), Y: s.Middle()}, size*0.84, size*0.7, pile))
}

// Trap rings a pile, and writes "trap" so far to the right of its centre.
func (s *Strip) Trap(pile, shift int, anchor string) {
	s.Ring(pile)
	s.Remark(fmt.Sprint("trap-", pile), s.words.Say(words.PenTrap), chart.Point{X: s.X(pile) + shift, Y: s.Middle() + 72}, anchor)
}

// The sides of the piles' numbers that an arrow can pass on.
const (
	Above = -1
	Below = 1
)

// Fan draws moves that share an end, shortest first. Each leaves and lands
// upright, so that the longer arch over the shorter and none cross.
func (s *Strip) Fan(kind string, arcs []lesson.Arc, side int) {
	y := s.Middle() + side*(s.PileSize*3/4+3)
	for i, arc := range arcs {
		from, to := chart.Point{X: s.X(arc.From), Y: y}, chart.Point{X: s.X(arc.To), Y: y}
		peak := y + side*(14+32*(i+1)/max(len(arcs), 2))
		lean := (to.X - from.X) / 8
		leave, land := chart.Point{X: from.X + lean, Y: peak}, chart.Point{X: to.X, Y: peak}
		if side == Below {
			leave.X, land.X = from.X, to.X-lean
		}
		s.Arrow(fmt.Sprintf("%s-%d-%d", kind, arc.From, arc.To), from, leave, land, to)
	}
}

// Arrow draws a curve with a head that suits the strip.
func (s *Strip) Arrow(name string, from, leave, land, to chart.Point) {
	s.Draw(name, chart.Arrow(from, leave, land, to, float64(s.PileSize)/3))
}
