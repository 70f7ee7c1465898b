// Package graphgame holds the explorer's games on graphs.
//
// A game is its list of moves. The Sprague-Grundy solver judges those in which
// whoever cannot move loses, and solve.go the rest. [Form.Read] solves a game from
// its start, and refuses one that takes too long, so every later question is quick.
package graphgame

import (
	"fmt"
	"iter"
	"slices"

	"lastcoin/internal/explore/graph"
)

// Position is a moment in any of the games, each of which uses the fields that it
// needs. It has no padding, so a map hashes it in one step.
type Position struct {
	gone   graph.Set // vertices that have been deleted, chosen or left behind
	token  uint8
	second bool                     // the second side is to move, in a game whose sides differ
	marks  [graph.MaxVertices]uint8 // a number for each vertex, or for each edge
}

// Token returns the vertex that the token is on, in a game that has one.
func (p Position) Token() int { return int(p.token) }

// None stands for a vertex or edge that a move does not have.
const None = -1

// Move is what a player chooses.
type Move struct {
	Vertex int // deleted, chosen or moved to
	Edge   int // claimed or moved along, as an index into the graph's edges
	By     int // how far a weight is lowered, or 0
}

type moves = iter.Seq2[Move, Position]

// Game is a family with its graph chosen. It is not safe for concurrent use.
type Game struct {
	*Family
	Graph *graph.Graph
	Start Position

	form    Form
	numbers []int     // of each vertex, in a parity game
	odd     graph.Set // the vertices that Odd owns
	judge   func(Position) Verdict
}

// Form returns the tidiest form that reads as g.
func (g *Game) Form() Form { return g.form }

// Judge returns how p ends under perfect play.
func (g *Game) Judge(p Position) Verdict { return g.judge(p) }

// Mover returns whose turn it is after some number of moves: 0 for the first side, or 1.
func (g *Game) Mover(p Position, played int) int {
	switch {
	case !g.sided():
		return played % 2
	case p.second:
		return 1
	default:
		return 0
	}
}

// Option is a move, with what it is worth to the player who makes it.
type Option struct {
	Move
	To Position
	// Verdict is for the player who makes the move, and its Moves
	// includes this one. Its Sprague-Grundy value is that of To.
	Verdict
	Best bool // no other move ends better, though one may end sooner
}

// Options returns every move from p.
func (g *Game) Options(p Position) []Option {
	var options []Option
	now := g.Judge(p)
	for move, next := range g.moves(g, p) {
		v := g.before(p, next, g.Judge(next))
		best := v.Outcome == now.Outcome && (g.Answer != Length || v.Value == now.Value)
		options = append(options, Option{move, next, v, best})
	}
	return options
}

// Reply returns the computer's move from p, where there must be one. Among
// equally good moves it picks the quickest win, or else the one that leaves the
// opponent the most moves, and so the most chances of a mistake.
func (g *Game) Reply(p Position) Option {
	room := func(o Option) (n int) {
		for range g.moves(g, o.To) {
			n++
		}
		if o.Outcome == Win {
			return -n
		}
		return n
	}
	return slices.MaxFunc(g.Options(p), func(a, b Option) int {
		if better := g.rank(p, a.Verdict) - g.rank(p, b.Verdict); better != 0 {
			return better
		}
		return room(a) - room(b)
	})
}

// Name returns a move as a URL holds it: "B", "AB" or, with an amount, "B:2".
func (g *Game) Name(m Move) string {
	var name string
	if m.Vertex != None {
		name = g.Graph.Names[m.Vertex]
	} else {
		name = g.edgeName(m.Edge)
	}
	if m.By > 0 {
		name += fmt.Sprint(":", m.By)
	}
	return name
}

func (g *Game) edgeName(edge int) string { return g.Graph.EdgeName(g.Graph.Edges[edge]) }

// Tense chooses between an order and a report.
type Tense bool

// The tenses in which a move is described.
const (
	Order Tense = false // "Delete B"
	Past  Tense = true  // "deleted B"
)

// Verb returns whichever of two forms is in this tense.
func (t Tense) Verb(order, past string) string {
	if t == Past {
		return past
	}
	return order
}

// Describe words a move from p.
func (g *Game) Describe(p Position, o Option, t Tense) string { return g.describe(g, p, o, t) }

// Part is a piece of a position that no move can join to the rest.
type Part struct {
	Vertices graph.Set
	Value    int
}

// Parts returns the pieces of p, in a game whose value is the nim-sum of theirs.
func (g *Game) Parts(p Position) []Part {
	if !g.fallsApart {
		return nil
	}
	var parts []Part
	for _, part := range g.split(p) {
		parts = append(parts, Part{g.left(part), g.Judge(part).Value})
	}
	return parts
}

func (g *Game) split(p Position) []Position {
	var parts []Position
	for part := range g.Graph.Parts(g.left(p)) {
		if part == g.left(p) {
			return nil
		}
		parts = append(parts, Position{gone: g.Graph.All() &^ part})
	}
	return parts
}

func (g *Game) left(p Position) graph.Set { return g.Graph.All() &^ p.gone }
