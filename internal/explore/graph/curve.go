package graph

import (
	"math"
	"slices"
)

// Radius is that of a vertex in a drawing.
const Radius = 18

// Curve is the line of an edge: a cubic Bézier curve from one vertex's rim to another's.
type Curve struct{ Start, C1, C2, End Point }

// At returns a point on the curve, for t from 0 to 1.
func (c Curve) At(t float64) Point {
	s := 1 - t
	return c.Start.times(s * s * s).plus(c.C1.times(3 * s * s * t)).plus(c.C2.times(3 * s * t * t)).plus(c.End.times(t * t * t))
}

// Head returns the corners of an arrowhead. Where there is room it stops short
// of the curve's end, clear of whatever is written beside the vertex.
func (c Curve) Head() [3]Point {
	const clearance, roomy = 14, 60
	t := 1.0
	if length := c.Start.Distance(c.End); length >= roomy {
		t -= clearance / length
	}
	tip := c.At(t)
	back := unit(c.At(t - 0.1).minus(tip))
	base, side := tip.plus(back.times(13)), Point{back.Y, -back.X}.times(6.5)
	return [3]Point{tip, base.plus(side), base.minus(side)}
}

func unit(p Point) Point { return p.times(1 / p.length()) }

// Curve returns the line of an edge. It is straight unless it would then seem to
// end at some other vertex. Arrows both ways share one line.
func (l Layout) Curve(e Edge) Curve {
	if e.From == e.To {
		return l.loop(e.From)
	}
	if e.From > e.To {
		c := l.Curve(Edge{From: e.To, To: e.From})
		return Curve{c.End, c.C2, c.C1, c.Start}
	}
	from, to := l.Points[e.From], l.Points[e.To]
	along := to.minus(from)
	across := unit(Point{along.Y, -along.X})
	bent := func(bend float64) Curve {
		c1, c2 := from.plus(along.times(0.3)).plus(across.times(bend)), from.plus(along.times(0.7)).plus(across.times(bend))
		start, end := from.plus(unit(c1.minus(from)).times(Radius)), to.plus(unit(c2.minus(to)).times(Radius))
		if bend == 0 {
			c1, c2 = start.plus(end.minus(start).times(1.0/3)), start.plus(end.minus(start).times(2.0/3))
		}
		return Curve{start, c1, c2, end}
	}
	for _, bend := range []float64{0, 18, -18, 36, -36, 46, -46} {
		if c := bent(bend); l.clears(c, e) {
			return c
		}
	}
	return bent(0)
}

func (l Layout) clears(c Curve, e Edge) bool {
	const samples = 20
	for i := range samples {
		at := c.At((float64(i) + 0.5) / samples)
		for v, p := range l.Points {
			if v != e.From && v != e.To && at.Distance(p) < Radius+3 {
				return false
			}
		}
	}
	return true
}

// loop leaves a vertex and returns to it, on the side that faces out of the picture.
func (l Layout) loop(v int) Curve {
	p := l.Points[v]
	out := p.minus(Point{l.Width / 2, l.Height / 2})
	angle := -math.Pi / 2
	if math.Abs(out.Y) > 1 {
		angle = math.Atan2(out.Y, out.X)
	}
	at := func(turn, distance float64) Point {
		sin, cos := math.Sincos(angle + turn)
		return p.plus(Point{cos, sin}.times(distance))
	}
	return Curve{at(-0.6, Radius), at(-0.6, 46), at(0.6, 46), at(0.6, Radius)}
}

// Handles returns a place on each curve for its label or button, as near the middle
// as it can be without crowding a vertex or another handle, or lying on another edge.
func (l Layout) Handles(curves []Curve) []Point {
	// A handle this far from every other edge plainly belongs to its own.
	const clearance = 16
	taken := slices.Clone(l.Points)
	for i, c := range curves {
		best, room := Point{}, -1.0
		for _, t := range []float64{0.5, 0.44, 0.56, 0.38, 0.62, 0.32, 0.68, 0.26, 0.74, 0.2, 0.8, 0.14, 0.86} {
			at, free := c.At(t), 1.0 // the share that it has of the room that it wants
			for _, p := range taken {
				free = min(free, at.Distance(p)/Spacing)
			}
			for j, other := range curves {
				if j != i {
					free = min(free, other.Distance(at)/clearance)
				}
			}
			if free > room {
				best, room = at, free
			}
		}
		taken = append(taken, best)
	}
	return taken[len(l.Points):]
}

// Distance returns how near the curve comes to p, taking it as a few straight pieces.
func (c Curve) Distance(p Point) float64 {
	const pieces = 6
	nearest := math.Inf(1)
	for i := range pieces {
		from := c.At(float64(i) / pieces)
		along, towards := c.At(float64(i+1)/pieces).minus(from), p.minus(from)
		share := min(max(along.dot(towards)/along.dot(along), 0), 1)
		nearest = min(nearest, p.Distance(from.plus(along.times(share))))
	}
	return nearest
}
