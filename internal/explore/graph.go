package explore

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"lastcoin/internal/explore/graph"
	"lastcoin/internal/explore/graphgame"
	"lastcoin/internal/grundy"
	"lastcoin/internal/i18n"
	"lastcoin/internal/typed"
	"lastcoin/internal/words"
)

// Graph is a game on a graph in progress.
type Graph struct {
	*graphgame.Family
	Graph *graph.Graph
	// Picked names a vertex that has been tapped, until the player says how far to lower its weight.
	Picked string

	game     *graphgame.Game
	line     []graphgame.Position // from the start to now
	played   []string             // the moves between them
	before   *graphgame.Position  // the latest move, if one has just been made
	repeated bool
}

func newGraph(game *graphgame.Game) *Graph {
	return &Graph{Family: game.Family, Graph: game.Graph, game: game, line: []graphgame.Position{game.Start}}
}

func (g *Graph) now() graphgame.Position { return g.line[len(g.line)-1] }

func (g *Graph) Rules() (move, end string)  { return g.Move, g.End() }
func (g *Graph) Position() string           { return strings.Join(g.played, ", ") }
func (g *Graph) Over() bool                 { return len(g.game.Options(g.now())) == 0 }
func (g *Graph) Begun() bool                { return len(g.played) > 0 }
func (g *Graph) mover() int                 { return g.game.Mover(g.now(), len(g.played)) }
func (g *Graph) verdict() graphgame.Verdict { return g.game.Judge(g.now()) }
func (g *Graph) save(a *URL)                { a.played = g.Position() }

func (g *Graph) Note() string {
	switch {
	case g.repeated:
		return "The game has been here before. If it goes round for ever, it is a draw."
	case g.Answer == graphgame.Length && g.Over():
		return fmt.Sprintf("With perfect play on both sides, it takes %d.", g.game.Judge(g.game.Start).Value)
	case g.Answer == graphgame.Length && g.Begun():
		return words.Count(len(g.played), "move") + " so far."
	case g.Answer == graphgame.Winner && g.Begun():
		note := fmt.Sprintf("The token has gone %s, %s.", g.Graph.Names[g.game.Start.Token()], g.Position())
		if g.Over() {
			note += fmt.Sprintf(" The greatest number on the cycle is %d.", g.verdict().Value)
		}
		return note
	case !g.Begun() && !g.Graph.IsNamed() && g.game.Form().Graph != g.Example.Graph:
		return g.understood()
	default:
		return ""
	}
}

// understood says how a typed graph was read, so that the visitor
// can spot a typing mistake that the parser could not.
func (g *Graph) understood() string {
	vertices, edge := fmt.Sprint(g.Graph.Len(), " vertices"), "edge"
	if g.Graph.Len() == 1 {
		vertices = "1 vertex"
	}
	if g.Arrows {
		edge = "arrow"
	}
	note := fmt.Sprintf("Read %s as %s and %s", cmp.Or(g.Graph.Source, "your graph"), vertices, words.Count(len(g.Graph.Edges), edge))
	const mostListed = 12
	if len(g.Graph.Edges) <= mostListed {
		note += ": " + g.Graph.String()
	}
	if lone := g.Graph.NamesOf(g.Graph.Lone()); lone != nil {
		note += fmt.Sprintf(". No %s touches %s", edge, i18n.Or(lone))
	}
	return note + "."
}

// Boards returns how the position looks, and how it looked before the move that has just been made, if any.
func (g *Graph) Boards() (now, before graphgame.Board) {
	if now = g.game.Board(g.now()); g.before == nil {
		return now, now
	}
	return now, g.game.Board(*g.before)
}

// Trail returns the vertices that the token has been on, in order, or nil if there is no token.
func (g *Graph) Trail() []int {
	var trail []int
	for _, p := range g.line {
		if g.HasToken() {
			trail = append(trail, p.Token())
		}
	}
	return trail
}

// Target is a vertex or an edge that can be tapped, with the moves that this may begin.
type Target struct {
	Name         string
	Vertex, Edge int
	Choices      []Choice
}

// Targets returns whatever can be tapped now.
func (g *Graph) Targets() []Target {
	var targets []Target
	for _, c := range g.choices() {
		m := c.move.(graphMove).Move
		m.By = 0
		i := slices.IndexFunc(targets, func(t Target) bool { return t.Name == g.game.Name(m) })
		if i < 0 {
			i, targets = len(targets), append(targets, Target{Name: g.game.Name(m), Vertex: m.Vertex, Edge: m.Edge})
		}
		targets[i].Choices = append(targets[i].Choices, c)
	}
	return targets
}

// Parts returns the pieces that the position has fallen into, if there are several.
func (g *Graph) Parts() []graphgame.Part { return g.game.Parts(g.now()) }

func (g *Graph) resume(a URL) error {
	for _, name := range typed.Words(a.played) {
		o, err := g.find(name)
		if err != nil {
			*g = *newGraph(g.game)
			return err
		}
		g.make(o)
	}
	g.before, g.repeated = nil, false
	return nil
}

func (g *Graph) play(a URL) (string, error) {
	name := strings.TrimSpace(a.move)
	if name == "" {
		return "", nil
	}
	for _, target := range g.Targets() {
		if !strings.EqualFold(target.Name, name) {
			continue
		}
		if len(target.Choices) > 1 {
			g.Picked = target.Name
			return "", nil
		}
		name = target.Choices[0].Label()
	}
	o, err := g.find(name)
	if err != nil {
		return "", err
	}
	return g.make(o), nil
}

func (g *Graph) find(name string) (graphgame.Option, error) {
	options := g.game.Options(g.now())
	for _, o := range options {
		if strings.EqualFold(g.game.Name(o.Move), name) {
			return o, nil
		}
	}
	if len(options) == 0 {
		return graphgame.Option{}, grundy.ErrOver
	}
	return graphgame.Option{}, typed.Mistakef("%s is not a move from there.", typed.Quote(name))
}

func (g *Graph) reply() string { return g.make(g.game.Reply(g.now())) }

func (g *Graph) make(o graphgame.Option) string {
	from := g.now()
	g.line, g.played, g.before = append(g.line, o.To), append(g.played, g.game.Name(o.Move)), &from
	g.Picked = ""
	// If play has returned to an earlier position, drop the moves in between, so that the URL stays short.
	for i := len(g.played) - 2; i >= 0; i -= 2 {
		if g.line[i] == o.To {
			g.line, g.played, g.repeated = g.line[:i+1], g.played[:i], true
			break
		}
	}
	return g.game.Describe(from, o, graphgame.Past)
}

func (g *Graph) choices() []Choice {
	var choices []Choice
	for _, o := range g.game.Options(g.now()) {
		choices = append(choices, Choice{
			move: graphMove{g.game, g.now(), o}, verdict: o.Verdict, Good: o.Best && o.Outcome != graphgame.Lose, By: o.By,
		})
	}
	return choices
}

type graphMove struct {
	game *graphgame.Game
	from graphgame.Position
	graphgame.Option
}

// Label is the move's name.
func (m graphMove) Label() string { return m.game.Name(m.Move) }
func (m graphMove) Order() string { return m.game.Describe(m.from, m.Option, graphgame.Order) }
func (m graphMove) write(a *URL)  { a.move = m.Label() }
