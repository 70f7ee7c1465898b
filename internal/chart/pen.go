package chart

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"lastcoin/internal/nim"
)

// LastBeat is the latest that a stroke starts, in beats of the pen.
const LastBeat = 14

// Stroke is one movement of the pen.
type Stroke struct {
	Name string // the same from rung to rung, so that dry ink is not drawn again
	Path string
	Beat int // when it starts
}

// Remark is a few words in the pen's hand.
type Remark struct {
	Kind RemarkKind
	Name string
	Point
	Anchor string // as SVG's text-anchor
	Beat   int
}

// RemarkKind says what a remark is about; the wording is the caller's.
type RemarkKind int

// The kinds of remark.
const (
	OnTrap RemarkKind = iota
	OnWinners
	OnOpening // the one winning move from act two's start
	OnGap
)

// Pen returns the strokes and remarks for ink, in the order a teacher would make
// them: each argument first, and then the ring that it proves.
func (s Strip) Pen(ink nim.Ink) (strokes []Stroke, remarks []Remark) {
	if len(ink.Rings) == 0 {
		return nil, nil
	}
	p := pen{Strip: s}
	switch {
	case len(ink.Climb) > 0:
		p.dry(ink.Rings[:2])
		p.winners(ink.Winning)
		for i, arc := range ink.Climb {
			p.arrow("climb", arc.To, arc.From, below, 24)
			p.remark(OnGap, arc.From, Point{(s.X(arc.From) + s.X(arc.To)) / 2, s.Middle() + 62}, "middle")
			if i > 0 {
				p.ring(arc.From)
			}
		}
	case len(ink.Losing) > 0:
		p.dry(ink.Rings[:1])
		p.winners(ink.Winning)
		p.beat = 0
		for i, arc := range ink.Losing {
			p.arrow("losing", arc.From, arc.To, below, fan(i, len(ink.Losing)))
		}
		p.trap(ink.Rings[1], "end")
	case len(ink.Winning) == 1:
		p.dry(ink.Rings)
		p.beat = 4 // once the stacks have sunk
		opening := ink.Winning[0]
		p.arrow("opening", opening.From, opening.To, above, 26)
		p.remark(OnOpening, opening.From, Point{s.X(opening.To) + 22, s.Middle() - 36}, "start")
	case len(ink.Winning) > 0:
		p.dry(ink.Rings)
		p.winners(ink.Winning)
	default:
		p.trap(ink.Rings[0], "middle")
	}
	return p.strokes, p.remarks
}

// The sides of the piles' numbers that an arrow can pass on.
const (
	above = -1
	below = 1
)

type pen struct {
	Strip
	beat    int
	strokes []Stroke
	remarks []Remark
}

func (p *pen) stroke(name, path string) {
	p.strokes = append(p.strokes, Stroke{Name: name, Path: path, Beat: min(p.beat, LastBeat)})
	p.beat++
}

func (p *pen) remark(kind RemarkKind, pile int, at Point, anchor string) {
	name := fmt.Sprintf("remark-%d-%d", kind, pile)
	p.remarks = append(p.remarks, Remark{Kind: kind, Name: name, Point: at, Anchor: anchor, Beat: min(p.beat, LastBeat)})
}

// dry adds rings that take none of the pen's time.
func (p *pen) dry(piles []int) {
	for _, pile := range piles {
		p.ring(pile)
		p.beat = 0
	}
}

func (p *pen) trap(pile int, anchor string) {
	p.ring(pile)
	at := Point{p.X(pile), p.Middle() + 58}
	if anchor == "end" {
		at.X -= 14
	}
	p.remark(OnTrap, pile, at, anchor)
}

func (p *pen) winners(arcs []nim.Arc) {
	for i, arc := range arcs {
		p.arrow("winning", arc.From, arc.To, above, fan(i, len(arcs)))
	}
	farthest := slices.MaxFunc(arcs, func(a, b nim.Arc) int { return a.From - b.From }).From
	p.remark(OnWinners, farthest, Point{p.X(farthest) - 10, p.Middle() - 34}, "end")
}

// fan returns the bow of the ith of n arrows that share an end.
func fan(i, n int) int { return 14 + 24*(i+1)/n }

// ring circles a number as a hand would: a little more than once, not quite closing.
func (p *pen) ring(pile int) {
	x, y := float64(p.X(pile)), float64(p.Middle())
	rx, ry := float64(p.PileSize)*0.88, float64(p.PileSize)*0.72
	from := -2.2 + float64(pile%3)*0.3
	at := func(turn, scale float64) string {
		angle, grown := from+turn*2*math.Pi, scale*(0.95+0.11*turn)
		return fmt.Sprintf("%.1f %.1f", x+rx*grown*math.Cos(angle), y+ry*grown*math.Sin(angle))
	}
	const arcs, sweep = 9, 1.1
	const each = sweep / arcs
	var path strings.Builder
	path.WriteString("M" + at(0, 1))
	for i := range arcs {
		turn := each * float64(i)
		path.WriteString("Q" + at(turn+each/2, 1/math.Cos(each*math.Pi)) + " " + at(turn+each, 1))
	}
	p.stroke(fmt.Sprint("ring-", pile), path.String())
}

// arrow bows from one number to another. Its head is part of the same stroke, so it is drawn last.
func (p *pen) arrow(kind string, from, to, side, bow int) {
	y := float64(p.Middle() + side*(p.PileSize*72/100+3))
	inset := math.Copysign(float64(p.Pitch)/8, float64(p.X(to)-p.X(from)))
	x1, x2 := float64(p.X(from))+inset, float64(p.X(to))-inset
	if kind == "climb" { // shallow, to leave room for the remark beneath
		bow /= 3
		x1, x2 = x1+3*inset, x2-3*inset
		y -= 5
	}
	cx, cy := (x1+x2)/2, y+float64(2*side*bow)
	back := math.Atan2(cy-y, cx-x2)
	barb := func(turn float64) string {
		return fmt.Sprintf("%.0f %.0f", x2+13*math.Cos(back+turn), y+13*math.Sin(back+turn))
	}
	path := fmt.Sprintf("M%.0f %.0fQ%.0f %.0f %.0f %.0[2]fL%[6]sL%.0[5]f %.0[2]fL%[7]s", x1, y, cx, cy, x2, barb(0.5), barb(-0.5))
	p.stroke(fmt.Sprintf("%s-%d-%d", kind, from, to), path)
}
