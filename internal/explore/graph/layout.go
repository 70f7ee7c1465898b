package graph

import (
	"cmp"
	"math"
	"slices"
)

// Point is a place in a drawing. Y runs downwards.
type Point struct{ X, Y float64 }

func (p Point) plus(q Point) Point    { return Point{p.X + q.X, p.Y + q.Y} }
func (p Point) minus(q Point) Point   { return Point{p.X - q.X, p.Y - q.Y} }
func (p Point) times(k float64) Point { return Point{p.X * k, p.Y * k} }
func (p Point) dot(q Point) float64   { return p.X*q.X + p.Y*q.Y }
func (p Point) length() float64       { return math.Sqrt(p.dot(p)) }

// Distance returns how far p is from q.
func (p Point) Distance(q Point) float64 { return p.minus(q).length() }

// The measures of a drawing, which suit a phone.
const (
	Width     = 400
	Spacing   = 40 // the least between the middles of two vertices, so that a thumb can choose
	margin    = 32
	tallest   = 480
	narrowest = 280
	longest   = 130 // how far apart neighbours are where there is room
)

// Layout is where a graph's vertices are drawn, in a picture no wider than [Width].
type Layout struct {
	Points        []Point
	Width, Height float64
}

// Layout places a named graph as it is usually drawn, and any other so that
// distances on the page are like distances in the graph.
func (g *Graph) Layout() Layout {
	if l := fit(g.arrange()); l.closest() >= Spacing {
		return l
	}
	return fit(ring(g.Len(), 0)) // on which any graph has room
}

// arrange sets the graph's parts side by side, with neighbours about 1 apart.
func (g *Graph) arrange() []Point {
	if g.shapes != nil {
		return slices.Concat(shelve(g.shapes)...)
	}
	plain := &Graph{Names: g.Names, next: make([]Set, g.Len())}
	for _, e := range g.Edges {
		plain.join(e)
	}
	parts := slices.Collect(plain.Parts(plain.All()))
	var shapes [][]Point
	for _, part := range parts {
		shapes = append(shapes, plain.shape(slices.Collect(part.All())))
	}
	points := make([]Point, g.Len())
	for i, shape := range shelve(shapes) {
		for j, v := range slices.Collect(parts[i].All()) {
			points[v] = shape[j]
		}
	}
	return points
}

// shape lays out a connected part.
func (g *Graph) shape(vertices []int) []Point {
	n := len(vertices)
	steps := make([][]float64, n) // between each pair
	for i, v := range vertices {
		steps[i] = make([]float64, n)
		for near := Only(v); near.Len() < n; near |= g.Around(near) {
			for j, w := range vertices {
				if !near.Has(w) {
					steps[i][j]++
				}
			}
		}
	}
	// A straight path would be too wide, so it winds.
	if end := slices.IndexFunc(steps, func(from []float64) bool { return slices.Max(from) == float64(n-1) }); end >= 0 {
		points, winding := make([]Point, n), snake(n)
		for i := range points {
			points[i] = winding[int(steps[end][i])]
		}
		return points
	}
	// Relaxing can end in a tangle, so it starts from several orders round a ring.
	var tries [][]Point
	for stride := 1; stride <= min(n-1, 6); stride++ {
		start, circle := make([]Point, n), ring(n, 0)
		for i := range start {
			start[i] = circle[i*stride%n].times(1 + float64(i)/100) // no two coincide
		}
		tries = append(tries, relax(start, steps))
	}
	// The first try reads in order, clockwise, so it wins unless another is clearly better.
	return slices.MinFunc(tries, func(a, b []Point) int {
		return cmp.Compare(math.Round(stress(a, steps)*10), math.Round(stress(b, steps)*10))
	})
}

// relax moves each point towards where the others would have it: stress majorization.
func relax(points []Point, steps [][]float64) []Point {
	const rounds = 60
	for range rounds {
		for i, p := range points {
			var sum Point
			var weights float64
			for j, q := range points {
				if d := steps[i][j]; i != j {
					wanted := q.plus(p.minus(q).times(d / max(p.Distance(q), 1e-6)))
					sum, weights = sum.plus(wanted.times(1/(d*d))), weights+1/(d*d)
				}
			}
			points[i] = sum.times(1 / weights)
		}
	}
	return points
}

func stress(points []Point, steps [][]float64) float64 {
	var total float64
	for i, p := range points {
		for j, q := range points[:i] {
			off := p.Distance(q)/steps[i][j] - 1
			total += off * off
		}
	}
	return total
}

// shelve moves shapes into rows, as words fill lines, and centres each row.
func shelve(shapes [][]Point) [][]Point {
	const shelf, gap = 6.5, 1
	placed := make([][]Point, len(shapes))
	for first, top := 0, 0.0; first < len(shapes); {
		last, width, height := first, -1.0*gap, 0.0
		for ; last < len(shapes); last++ {
			_, size := bounds(shapes[last])
			if last > first && width+gap+size.X > shelf {
				break
			}
			width, height = width+gap+size.X, max(height, size.Y)
		}
		for left := -width / 2; first < last; first++ {
			corner, size := bounds(shapes[first])
			for _, p := range shapes[first] {
				placed[first] = append(placed[first], p.minus(corner).plus(Point{left, top + (height-size.Y)/2}))
			}
			left += size.X + gap
		}
		top += height + gap
	}
	return placed
}

// fit scales points to the picture, and centres them in it.
func fit(points []Point) Layout {
	corner, size := bounds(points)
	scale := min(longest, (Width-2*margin)/size.X, (tallest-2*margin)/size.Y) // a side of 0 sets no limit
	l := Layout{Width: max(size.X*scale+2*margin, narrowest), Height: size.Y*scale + 2*margin}
	for _, p := range points {
		l.Points = append(l.Points, p.minus(corner).times(scale).plus(Point{(l.Width - size.X*scale) / 2, margin}))
	}
	return l
}

func bounds(points []Point) (corner, size Point) {
	corner, far := points[0], points[0]
	for _, p := range points {
		corner, far = Point{min(corner.X, p.X), min(corner.Y, p.Y)}, Point{max(far.X, p.X), max(far.Y, p.Y)}
	}
	return corner, far.minus(corner)
}

func (l Layout) closest() float64 {
	closest := math.Inf(1)
	for i, p := range l.Points {
		for _, q := range l.Points[:i] {
			closest = min(closest, p.Distance(q))
		}
	}
	return closest
}
