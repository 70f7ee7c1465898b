package graphgame

import "lastcoin/internal/explore/graph"

// In the triangle race, an edge's mark is 0 until it is claimed, and then its owner's.
func ownersMark(second bool) uint8 {
	if second {
		return 2
	}
	return 1
}

func (g *Game) triangleMoves(p Position) moves {
	return func(yield func(Move, Position) bool) {
		if g.triangle(p) != 0 {
			return
		}
		for i := range g.Graph.Edges {
			next := p
			next.marks[i], next.second = ownersMark(p.second), !p.second
			if p.marks[i] == 0 && !yield(Move{None, i, 0}, next) {
				return
			}
		}
	}
}

// triangle returns the corners of a triangle that the last mover owns, if there is one.
func (g *Game) triangle(p Position) graph.Set {
	var owned [graph.MaxVertices]graph.Set
	for i, e := range g.Graph.Edges {
		if p.marks[i] != ownersMark(!p.second) {
			continue
		}
		if shared := owned[e.From] & owned[e.To]; shared != 0 {
			return graph.Only(e.From) | graph.Only(e.To) | graph.Only(shared.First())
		}
		owned[e.From] |= graph.Only(e.To)
		owned[e.To] |= graph.Only(e.From)
	}
	return 0
}

func (g *Game) triangleEnding(p Position) Verdict {
	if g.triangle(p) != 0 {
		return Verdict{Outcome: Lose}
	}
	return Verdict{Outcome: Draw}
}

func (g *Game) describeClaim(_ Position, o Option, t Tense) string {
	return t.Verb("Claim ", "claimed ") + g.edgeName(o.Edge)
}

func (g *Game) drawTriangle(p Position, b *Board) {
	for i := range b.Edges {
		b.Edges[i].Owner = int(p.marks[i])
	}
	for v := range g.triangle(p).All() {
		b.Vertices[v].Used = true
	}
}
