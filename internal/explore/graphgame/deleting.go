package graphgame

import (
	"lastcoin/internal/explore/graph"
	"lastcoin/internal/i18n"
)

// The games in which a move is a vertex, and no token moves.

func (g *Game) grimMoves(p Position) moves {
	return func(yield func(Move, Position) bool) {
		left := g.left(p)
		var leaves graph.Set // which go when their one neighbour does
		for v := range left.All() {
			if (g.Graph.Next(v) & left).Len() == 1 {
				leaves |= graph.Only(v)
			}
		}
		for v := range left.All() {
			if !yield(Move{v, None, 0}, Position{gone: p.gone | graph.Only(v) | g.Graph.Next(v)&leaves}) {
				return
			}
		}
	}
}

// grimStart deletes the vertices that never had an edge.
func (g *Game) grimStart() { g.Start.gone = g.Graph.All() &^ g.Graph.Around(g.Graph.All()) }

func (g *Game) kaylesMoves(p Position) moves {
	return func(yield func(Move, Position) bool) {
		for v := range g.left(p).All() {
			if !yield(Move{v, None, 0}, Position{gone: p.gone | graph.Only(v) | g.Graph.Next(v)}) {
				return
			}
		}
	}
}

func (g *Game) describeDeletion(p Position, o Option, t Tense) string {
	text := t.Verb("Delete ", "deleted ") + g.Graph.Names[o.Vertex]
	if others := o.To.gone &^ p.gone &^ graph.Only(o.Vertex); others != 0 {
		text += ", and with it " + i18n.And(g.Graph.NamesOf(others)).String()
	}
	return text
}

// In the transversal game a chosen vertex is gone, so an edge is hit once either end is.
func (g *Game) transversalMoves(p Position) moves {
	return func(yield func(Move, Position) bool) {
		left := g.left(p)
		for v := range left.All() {
			if g.Graph.Next(v)&left != 0 && !yield(Move{v, None, 0}, Position{gone: p.gone | graph.Only(v), second: !p.second}) {
				return
			}
		}
	}
}

func (g *Game) transversalEnding(p Position) Verdict { return Verdict{Value: p.gone.Len()} }

func (g *Game) describeChoice(_ Position, o Option, t Tense) string {
	return t.Verb("Choose ", "chose ") + g.Graph.Names[o.Vertex]
}

func (g *Game) drawTransversal(p Position, b *Board) {
	for v := range p.gone.All() {
		b.Vertices[v] = Vertex{Used: true}
	}
}
