package graphgame

import "lastcoin/internal/explore/graph"

// Board is a position as it looks. Its edges begin with the graph's own, in order.
type Board struct {
	Vertices []Vertex
	Edges    []Edge
}

// Vertex is how a vertex looks.
type Vertex struct {
	Gone   bool
	Used   bool   // chosen, visited or the corner of a triangle
	Square bool   // the second side's
	Number string // its weight or number, if it has one
}

// Edge is how an edge looks. Its weight is what is left of it.
type Edge struct {
	graph.Edge
	Gone  bool
	Owner int // 1 or 2, once a side has claimed it
}

// Board returns how p looks.
func (g *Game) Board(p Position) Board {
	b := Board{Vertices: make([]Vertex, g.Graph.Len())}
	for v := range p.gone.All() {
		b.Vertices[v].Gone = true
	}
	for _, e := range g.Graph.Edges {
		b.Edges = append(b.Edges, Edge{Edge: e, Gone: p.gone.Has(e.From) || p.gone.Has(e.To)})
	}
	if g.draw != nil {
		g.draw(g, p, &b)
	}
	return b
}
