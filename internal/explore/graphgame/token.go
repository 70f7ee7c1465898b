package graphgame

import (
	"fmt"
	"strconv"

	"lastcoin/internal/explore/graph"
)

// The games in which a token moves.

// In Nim on graphs, the marks are the edges' weights.
func (g *Game) edgeNimMoves(p Position) moves {
	return func(yield func(Move, Position) bool) {
		for i, e := range g.Graph.Edges {
			if e.From != p.Token() && e.To != p.Token() {
				continue
			}
			next := p
			next.token = uint8(e.Other(p.Token()))
			for by := 1; next.marks[i] > 0; by++ {
				if next.marks[i]--; !yield(Move{next.Token(), i, by}, next) {
					return
				}
			}
		}
	}
}

func (g *Game) describeEdgeNim(_ Position, o Option, t Tense) string {
	return fmt.Sprintf("%s to %s, lowering %s to %d", t.Verb("Move", "moved"), g.Graph.Names[o.Vertex], g.edgeName(o.Edge), o.To.marks[o.Edge])
}

func (g *Game) drawEdgeNim(p Position, b *Board) {
	for i := range b.Edges {
		b.Edges[i].Weight, b.Edges[i].Gone = int(p.marks[i]), p.marks[i] == 0
	}
}

// In Vertex Nim, the marks are the vertices' weights.
func (g *Game) vertexNimMoves(p Position) moves {
	return func(yield func(Move, Position) bool) {
		at := p.Token()
		targets := g.joinedTo(at, p.gone)
		if targets == 0 {
			targets = graph.Only(at)
		}
		next := p
		for by := 1; next.marks[at] > 0; by++ {
			if next.marks[at]--; next.marks[at] == 0 {
				next.gone |= graph.Only(at)
			}
			for v := range targets.All() {
				if next.token = uint8(v); !yield(Move{v, None, by}, next) {
					return
				}
			}
		}
	}
}

// joinedTo returns v's neighbours in Vertex Nim. Removing a vertex joins its
// neighbours, so they are whatever v can reach through removed vertices.
func (g *Game) joinedTo(v int, gone graph.Set) graph.Set {
	return g.Graph.Around(g.Graph.Reach(graph.Only(v), gone)) &^ gone &^ graph.Only(v)
}

func (g *Game) describeVertexNim(p Position, o Option, t Tense) string {
	text := fmt.Sprintf("%s %s to %d", t.Verb("Lower", "lowered"), g.Graph.Names[p.token], o.To.marks[p.token])
	if o.Vertex != p.Token() {
		text += t.Verb(" and move to ", " and moved to ") + g.Graph.Names[o.Vertex]
	}
	return text
}

func (g *Game) drawVertexNim(p Position, b *Board) {
	for v := range g.left(p).All() {
		b.Vertices[v].Number = strconv.Itoa(int(p.marks[v]))
		for w := range (g.joinedTo(v, p.gone) &^ g.Graph.Next(v)).All() {
			if v < w {
				b.Edges = append(b.Edges, Edge{Edge: graph.Edge{From: v, To: w}})
			}
		}
	}
}

// alongArrows yields a move for each arrow from the token to a vertex that is not barred.
func (g *Game) alongArrows(p Position, barred graph.Set, next Position) moves {
	return func(yield func(Move, Position) bool) {
		for v := range (g.Graph.Next(p.Token()) &^ barred).All() {
			next.token, next.second = uint8(v), g.odd.Has(v)
			if !yield(Move{v, None, 0}, next) {
				return
			}
		}
	}
}

func (g *Game) geographyMoves(p Position) moves {
	visited := p.gone | graph.Only(p.Token())
	return g.alongArrows(p, visited, Position{gone: visited})
}

func (g *Game) loopsMoves(p Position) moves { return g.alongArrows(p, 0, p) }

// Place is what happens when a game starts with the token on one vertex.
type Place struct {
	Outcome Outcome // for whoever moves from there
	Moves   int
	Mover   int // which side that is, where the sides differ
	Next    int // where to go from there, or None if nothing helps
}

// Places returns a place for each vertex, or nil if the game has no such result.
func (g *Game) Places() []Place {
	if g.places == nil {
		return nil
	}
	return g.places(g)
}

func (g *Game) loopsPlaces() []Place {
	places := make([]Place, g.Graph.Len())
	for v := range places {
		p := Position{token: uint8(v)}
		verdict := g.Judge(p)
		places[v] = Place{Outcome: verdict.Outcome, Moves: verdict.Moves, Next: None}
		if verdict.Outcome != Lose {
			places[v].Next = g.Reply(p).Vertex
		}
	}
	return places
}

func (g *Game) describeStep(_ Position, o Option, t Tense) string {
	return t.Verb("Move to ", "moved to ") + g.Graph.Names[o.Vertex]
}
