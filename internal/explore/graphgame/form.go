package graphgame

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"lastcoin/internal/explore/graph"
	"lastcoin/internal/typed"
)

// Form is a game as it is typed. All but its game and graph may be empty.
type Form struct {
	Game, Graph string
	Weights     string // one for all, or one for each; otherwise 1
	Numbers     string // the same, for a parity game; otherwise 1, 2, 3 and so on
	Odd         string // the vertices that Odd owns, or "none"; otherwise every second one
	Start       string // the token's vertex; otherwise the first
}

// Mistakes holds an error for each field of a [Form] that was refused.
type Mistakes struct {
	Graph, Weights, Numbers, Odd, Start error
}

// Any reports whether the form was refused.
func (m Mistakes) Any() bool { return m != Mistakes{} }

const (
	// MaxNumber is the greatest number that a vertex of a parity game may have.
	MaxNumber = 99
	nobody    = "none"
)

// Limits says which graphs the family can be played on.
func (f *Family) Limits() string {
	limits := fmt.Sprintf("Up to %d vertices and %d edges", graph.MaxVertices, f.maxEdges())
	if f.Fits == "" {
		return limits + "."
	}
	return limits + ", with a search of up to " + searchLimits + ". " + f.Fits
}

func (f *Family) maxEdges() int {
	if f.EdgeMarks {
		return len(Position{}.marks)
	}
	return 200 // more edges could not be drawn legibly
}

var searchLimits = fmt.Sprintf("%d,000 positions and %d,000 moves", MaxPositions/1000, MaxMoves/1000)

// Read returns the game that a form describes, solved, or else its mistakes.
// Fields that the game has no use for are ignored.
func (f *Family) Read(form Form) (*Game, Mistakes) {
	g := &Game{Family: f, form: Form{Game: f.Example.Game}}
	var wrong Mistakes
	if wrong.Graph = g.readGraph(form.Graph); wrong.Any() {
		return nil, wrong
	}
	if f.Example.Weights != "" {
		wrong.Weights = readField(g.readWeights, form.Weights, f.Example.Weights)
	}
	if f.Example.Numbers != "" {
		wrong.Numbers = readField(g.readNumbers, form.Numbers, f.Example.Numbers)
		wrong.Odd = readField(g.readOdd, form.Odd, f.Example.Odd)
	}
	if f.HasToken() {
		wrong.Start = readField(g.readStart, form.Start, f.Example.Start)
	}
	if wrong.Any() {
		return nil, wrong
	}
	if f.start != nil {
		f.start(g)
	}
	s := &search{game: g}
	g.judge = f.solve(s)
	if g.Judge(g.Start); s.tooLarge() {
		return nil, Mistakes{Graph: typed.Mistakef("This game is too large: solving it takes more than the limit of %s. %s", searchLimits, f.Fits)}
	}
	return g, wrong
}

// readField reads a field. If it still holds the example's value, and that does not suit
// the new graph, it is read as empty: the form came filled in, so nobody typed it.
func readField(read func(string) error, text, example string) error {
	err := read(text)
	if err != nil && slices.Equal(typed.Words(text), typed.Words(example)) {
		return read("")
	}
	return err
}

func (g *Game) readGraph(text string) (err error) {
	if g.Graph, err = graph.Read(text, graph.Kind{Directed: g.Arrows, Weighted: g.EdgeMarks && g.Example.Weights != ""}); err != nil {
		return err
	}
	g.form.Graph = g.Graph.String()
	edges := g.Graph.Edges
	if len(edges) > g.maxEdges() {
		return typed.Mistakef("That is %d edges, and the limit is %d.", len(edges), g.maxEdges())
	}
	for v, name := range g.Graph.Names {
		if g.Answer == Winner && g.Graph.Next(v) == 0 {
			return typed.Mistakef("%s has no arrow out of it, but in this game every vertex needs one.", name)
		}
	}
	return nil
}

func (g *Game) readWeights(list string) error {
	count, things := g.Graph.Len(), "vertices"
	if g.EdgeMarks {
		count, things = len(g.Graph.Edges), "edges"
	}
	weights, tidy, err := readEach(list, count, things, 1, graph.MaxWeight)
	g.form.Weights = tidy
	for i := range count {
		weight := 1
		if weights != nil {
			weight = weights[i]
		}
		if g.EdgeMarks {
			weight = cmp.Or(g.Graph.Edges[i].Weight, weight)
		}
		g.Start.marks[i] = uint8(weight)
	}
	return err
}

func (g *Game) readNumbers(list string) (err error) {
	g.numbers, g.form.Numbers, err = readEach(list, g.Graph.Len(), "vertices", 0, MaxNumber)
	for len(g.numbers) < g.Graph.Len() {
		g.numbers = append(g.numbers, len(g.numbers)+1)
	}
	return err
}

// readEach reads a number for each of count things, or one for them all. For an empty list it returns none.
func readEach(list string, count int, things string, least, most int) (numbers []int, tidy string, err error) {
	if len(typed.Words(list)) == 0 {
		return nil, "", nil
	}
	switch numbers, err = typed.Numbers(list); {
	case err != nil:
		return nil, "", err
	case slices.Min(numbers) < least:
		return nil, "", typed.Mistakef("%d is too small. Use numbers from %d to %d.", slices.Min(numbers), least, most)
	case slices.Max(numbers) > most:
		return nil, "", typed.Mistakef("%d is too large: the limit is %d.", slices.Max(numbers), most)
	case len(numbers) == 1:
		return slices.Repeat(numbers, count), typed.Join(numbers), nil
	case len(numbers) != count:
		return nil, "", typed.Mistakef("That is %d numbers for %d %s. Type one for each, or one for them all.", len(numbers), count, things)
	}
	return numbers, typed.Join(numbers), nil
}

func (g *Game) readOdd(list string) (err error) {
	const everySecond = 0xAAAAAAAA
	switch words := typed.Words(list); {
	case len(words) == 0:
		g.odd, g.form.Odd = everySecond&g.Graph.All(), ""
	case len(words) == 1 && strings.EqualFold(words[0], nobody):
		g.form.Odd = nobody
	default:
		g.odd, err = g.readVertices(words)
		g.form.Odd = strings.Join(g.Graph.NamesOf(g.odd), ", ")
	}
	return err
}

func (g *Game) readStart(name string) error {
	start, err := g.readVertices(typed.Words(name))
	switch {
	case err != nil:
		return err
	case start.Len() > 1:
		return typed.Mistakef("That is %d vertices. Type just one.", start.Len())
	case start.Len() == 1:
		g.Start.token, g.form.Start = uint8(start.First()), g.Graph.Names[start.First()]
	}
	g.Start.second = g.odd.Has(g.Start.Token())
	return nil
}

func (g *Game) readVertices(names []string) (graph.Set, error) {
	var set graph.Set
	for _, name := range names {
		v := g.Graph.Vertex(name)
		if v < 0 {
			return 0, typed.Mistakef("The graph has no vertex %s.", typed.Quote(name))
		}
		set |= graph.Only(v)
	}
	return set, nil
}
