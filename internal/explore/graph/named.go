package graph

import (
	"cmp"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"lastcoin/internal/typed"
)

// A family is the graphs that share a name. Its build numbers the vertices from 0.
type family struct {
	name    string
	aliases []string
	sizes   int  // how many numbers follow the name
	least   int  // the smallest that each may be
	oneWay  bool // as arrows, its edges run only forwards
	build   func(m, n int) (joined func(u, v int) bool, shape []Point)
}

var families = []family{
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
	namedTerm = regexp.MustCompile(`(?i)^([a-z]+)(?: graph)?(?:[ :=_({-]*(\d+)(?: *[x×*,] *(\d+))?(?: *[)}])?)?(?:[\s+,;]+|$)`)
	sizeFirst = regexp.MustCompile(`(?i)(^|[+,;\n] ?)(\d+(?: *[x×] *\d+)?)[ -]*(path|cycle|star|wheel|grid)\b`) // "5-cycle"
	firstWord = regexp.MustCompile(`^[^\s+,;]*[\s+,;]*`)
)

type term struct {
	family
	m, n int
}

// readNamed reads one or more named graphs, such as "path:3 + K4". It returns
// neither a graph nor an error if the text is something else.
func readNamed(text string, directed bool) (*Graph, error) {
	if _, isTable := findTable(text); isTable || strings.Contains(text, "\t") || isRows(text) {
		return nil, nil
	}
	var terms []term
	var mistake error
	var inFull string // a name that cannot be a vertex, as C5 can
	var unnamed strings.Builder
	for rest := strings.TrimLeft(sizeFirst.ReplaceAllString(text, "$1$3:$2"), " +,;"); rest != ""; {
		if match := namedTerm.FindStringSubmatch(rest); match != nil {
			if t, err := readTerm(strings.ToLower(match[1]), nonEmpty(match[2:])); t != nil || err != nil {
				if mistake = cmp.Or(mistake, err); t != nil {
					terms = append(terms, *t)
				}
				if len(match[1]) > 1 {
					inFull = strings.TrimRight(match[0], " \n+,;")
				}
				rest = rest[len(match[0]):]
				continue
			}
		}
		word := firstWord.FindString(rest)
		unnamed.WriteString(strings.ReplaceAll(word, "+", ","))
		rest = rest[len(word):]
	}
	switch others := unnamed.String(); {
	case others != "" && inFull == "", len(terms) == 0 && mistake == nil:
		return nil, nil
	case others != "":
		_, err := readList(others)
		return nil, cmp.Or(err, mistake, typed.Mistakef("%s is a named graph, and cannot be mixed with %s. Type only edges, or only names.",
			typed.Quote(inFull), typed.Quote(strings.Trim(others, " \n,;"))))
	case mistake != nil:
		return nil, mistake
	}
	return build(terms, directed)
}

// isRows recognises "P1,P2; P2,P3", whose vertices would each pass for a named graph.
func isRows(text string) bool {
	links, err := readList(text)
	return err == nil && len(links) > 1 && strings.ContainsAny(text, "\n,;") &&
		all(links, func(l link) bool { return l.inRow }) && checkNaming(links) == nil
}

func readTerm(name string, sizes []string) (*term, error) {
	called := func(f family) bool { return f.name == name || slices.Contains(f.aliases, name) }
	i := slices.IndexFunc(families, func(f family) bool { return called(f) && f.sizes == len(sizes) })
	switch {
	case i < 0 && len(name) > 1 && slices.ContainsFunc(families, called):
		return nil, typed.Mistakef("%s has the wrong number of sizes after it. Type a name such as %s.", typed.Quote(name), namedExamples)
	case i < 0:
		return nil, nil
	}
	t := term{family: families[i]}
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
