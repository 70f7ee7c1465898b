package graph

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"lastcoin/internal/typed"
)

// A kind is a family of named graphs. Its build numbers the vertices from 0.
type kind struct {
	name    string
	aliases []string
	sizes   int  // how many numbers follow the name
	least   int  // the smallest that each may be
	oneWay  bool // as arrows, its edges run only forwards
	build   func(m, n int) (joined func(u, v int) bool, shape []Point)
}

var kinds = []kind{
	{"path", []string{"p", "line"}, 1, 1, true, func(n, _ int) (func(u, v int) bool, []Point) {
		return func(u, v int) bool { return v == u+1 }, snake(n)
	}},
	{"cycle", []string{"c", "ring"}, 1, 3, true, func(n, _ int) (func(u, v int) bool, []Point) {
		return func(u, v int) bool { return v == (u+1)%n }, ring(n, 0)
	}},
	{"complete", []string{"k"}, 1, 1, false, func(n, _ int) (func(u, v int) bool, []Point) {
		return func(u, v int) bool { return u < v }, ring(n, 1.2)
	}},
	{"star", nil, 1, 2, false, func(n, _ int) (func(u, v int) bool, []Point) {
		return func(u, v int) bool { return u == 0 && v > 0 }, append([]Point{{}}, ring(n-1, 1)...)
	}},
	{"wheel", []string{"w"}, 1, 4, false, func(n, _ int) (func(u, v int) bool, []Point) {
		return func(u, v int) bool { return v > 0 && (u == 0 || v == u%(n-1)+1) }, append([]Point{{}}, ring(n-1, 1.2)...)
	}},
	{"grid", nil, 2, 1, false, func(rows, columns int) (func(u, v int) bool, []Point) {
		return func(u, v int) bool { return v == u+columns || v == u+1 && v%columns > 0 }, lattice(rows, columns)
	}},
	{"bipartite", []string{"k", "complete"}, 2, 1, false, func(m, n int) (func(u, v int) bool, []Point) {
		return func(u, v int) bool { return u < m && v >= m }, append(row(m, 0), row(n, 2)...)
	}},
	{"cube", nil, 0, 0, false, func(_, _ int) (func(u, v int) bool, []Point) {
		return func(u, v int) bool { return v == u+4 || v == u/4*4+(u+1)%4 }, append(ring(4, 1.9), ring(4, 0.8)...)
	}},
	{"petersen", nil, 0, 0, false, func(_, _ int) (func(u, v int) bool, []Point) {
		return func(u, v int) bool { return v == u+5 || v == u/5*5+(u+1+u/5)%5 }, append(ring(5, 1.9), ring(5, 0.95)...)
	}},
}

const namedExamples = "path:7, cycle:5, complete:4, star:5, wheel:6, grid:3x4, bipartite:2x3, cube or petersen"

var (
	namedTerm = regexp.MustCompile(`^[\s+,;]*([a-z]+)(?: graph)?(?:[\s:=_({-]*(\d+)(?:\s*[x×*,]\s*(\d+))?(?:\s*[)}])?)?(?:[\s+,;]+|$)`)
	sizeFirst = regexp.MustCompile(`^(\d+(?:\s*[x×]\s*\d+)?)[\s-]*([a-z]{4,})$`) // "5-cycle"
)

type term struct {
	kind
	m, n int
}

// readNamed reads one or more named graphs, such as "path:3 + K4". It returns
// neither a graph nor an error if the text is something else.
func readNamed(text string, directed bool) (*Graph, error) {
	var matches [][]string
	for rest := sizeFirst.ReplaceAllString(strings.ToLower(text), "$2:$1"); rest != ""; {
		match := namedTerm.FindStringSubmatch(rest)
		if match == nil {
			return nil, nil
		}
		matches, rest = append(matches, match), rest[len(match[0]):]
	}
	var terms []term
	for _, match := range matches {
		t, err := readTerm(match[1], slices.DeleteFunc(match[2:], func(size string) bool { return size == "" }))
		if t == nil {
			return nil, err
		}
		terms = append(terms, *t)
	}
	return build(terms, directed)
}

func readTerm(name string, sizes []string) (*term, error) {
	called := func(k kind) bool { return k.name == name || slices.Contains(k.aliases, name) }
	i := slices.IndexFunc(kinds, func(k kind) bool { return called(k) && k.sizes == len(sizes) })
	switch {
	case i < 0 && len(name) > 1 && slices.ContainsFunc(kinds, called):
		return nil, typed.Mistakef("%s has the wrong number of sizes after it. Type a name such as %s.", typed.Quote(name), namedExamples)
	case i < 0:
		return nil, nil
	}
	t := term{kind: kinds[i]}
	for i, digits := range sizes {
		size, err := strconv.Atoi(digits)
		switch {
		case err != nil || size > MaxVertices:
			return nil, typed.Mistakef("%s is too large: the limit is %d vertices.", typed.Quote(digits), MaxVertices)
		case size < t.least:
			return nil, typed.Mistakef("%d is too small: the size of a %s graph starts at %d.", size, t.name, t.least)
		}
		*[]*int{&t.m, &t.n}[i] = size
	}
	return &t, nil
}

func (t term) String() string {
	return t.name + []string{"", fmt.Sprint(":", t.m), fmt.Sprint(":", t.m, "x", t.n)}[t.sizes]
}

// build sets the terms side by side, and letters their vertices in turn.
func build(terms []term, directed bool) (*Graph, error) {
	g := &Graph{Directed: directed, next: make([]Set, MaxVertices)}
	var spellings []string
	for _, t := range terms {
		joined, shape := t.build(t.m, t.n)
		first := g.Len()
		if first+len(shape) > MaxVertices {
			return nil, tooManyVertices(first + len(shape))
		}
		for u := range shape {
			g.Names = append(g.Names, string(rune('A'+first+u)))
			for v := range shape {
				if !joined(u, v) {
					continue
				}
				g.join(Edge{From: first + u, To: first + v})
				if !t.oneWay {
					g.join(Edge{From: first + v, To: first + u})
				}
			}
		}
		g.shapes, spellings = append(g.shapes, shape), append(spellings, t.String())
	}
	g.spelling = strings.Join(spellings, ", ")
	return g, nil
}

// ring puts n points on a circle of at least some radius, clockwise from the top.
func ring(n int, radius float64) []Point {
	apart := min(1, 14/float64(n)) // a large ring is packed tighter, to stay as wide as a phone
	radius = max(radius, apart/2/math.Sin(math.Pi/float64(max(n, 2))))
	points := make([]Point, n)
	for i := range points {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(n))
		points[i] = Point{radius * sin, -radius * cos}
	}
	return points
}

// snake puts n points in rows that run to and fro.
func snake(n int) []Point {
	const longest = 7
	rows := (n + longest - 1) / longest
	columns := (n + rows - 1) / rows
	points := lattice(rows, columns)
	for row := 1; row < rows; row += 2 {
		slices.Reverse(points[row*columns : (row+1)*columns])
	}
	return points[:n]
}

func lattice(rows, columns int) []Point {
	var points []Point
	for y := range rows {
		points = append(points, row(columns, float64(y))...)
	}
	return points
}

func row(n int, y float64) []Point {
	points := make([]Point, n)
	for i := range points {
		points[i] = Point{float64(i) - float64(n-1)/2, y}
	}
	return points
}
