// Package graph reads small graphs as people type them, and lays them out for drawing.
package graph

import (
	"fmt"
	"iter"
	"math/bits"
	"slices"
	"strings"
)

// The limits of a graph.
const (
	MaxVertices = 26 // one for each letter
	MaxWeight   = 9
)

// Graph is a graph whose vertices are numbered from 0, in the order of their names.
type Graph struct {
	Names    []string
	Edges    []Edge
	Directed bool
	// Source says what the text was taken to be, such as "an adjacency matrix", unless it was a name or a list.
	Source string

	spelling string    // of a named graph
	shapes   [][]Point // of a named graph: the usual picture of each of its parts
	next     []Set
}

// Edge joins two vertices. Unless it is an arrow, From is the lesser.
type Edge struct {
	From, To int
	Weight   int // 0 if none was typed
}

// Other returns the end of e that is not v.
func (e Edge) Other(v int) int { return e.From + e.To - v }

// IsNamed reports whether the graph was given by name, as "cycle:5" is.
func (g *Graph) IsNamed() bool { return g.spelling != "" }

// Len returns the number of vertices.
func (g *Graph) Len() int { return len(g.Names) }

// All returns the set of every vertex.
func (g *Graph) All() Set { return 1<<g.Len() - 1 }

// Next returns the vertices that an edge or arrow leads to from v.
func (g *Graph) Next(v int) Set { return g.next[v] }

// Around returns the vertices that an edge or arrow leads to from any in s.
func (g *Graph) Around(s Set) Set {
	var around Set
	for v := range s.All() {
		around |= g.next[v]
	}
	return around
}

// Reach returns the starting set, from, plus every vertex that it can reach through the set within.
func (g *Graph) Reach(from, within Set) Set {
	reached := from
	for fresh := from; fresh != 0 && within&^reached != 0; reached |= fresh {
		fresh = g.Around(fresh) & within &^ reached
	}
	return reached
}

// Parts splits some vertices of an undirected graph into connected parts.
func (g *Graph) Parts(vertices Set) iter.Seq[Set] {
	return func(yield func(Set) bool) {
		for vertices != 0 {
			part := g.Reach(Only(vertices.First()), vertices)
			if vertices &^= part; !yield(part) {
				return
			}
		}
	}
}

// Vertex returns the vertex with a name, in either case, or -1.
func (g *Graph) Vertex(name string) int {
	return slices.IndexFunc(g.Names, func(known string) bool { return strings.EqualFold(known, name) })
}

// NamesOf returns the names of the vertices in s.
func (g *Graph) NamesOf(s Set) []string {
	var names []string
	for v := range s.All() {
		names = append(names, g.Names[v])
	}
	return names
}

// EdgeName returns "AB", or "1-2" where the vertices have numbers.
func (g *Graph) EdgeName(e Edge) string {
	if strings.ContainsAny(g.Names[e.From], "0123456789") {
		return g.Names[e.From] + "-" + g.Names[e.To]
	}
	return g.Names[e.From] + g.Names[e.To]
}

// String returns the tidiest spelling that [Read] reads as g.
func (g *Graph) String() string {
	if g.spelling != "" {
		return g.spelling
	}
	var items []string
	for _, e := range g.Edges {
		item := g.EdgeName(e)
		if e.Weight > 0 {
			item += fmt.Sprint(":", e.Weight)
		}
		items = append(items, item)
	}
	return strings.Join(append(items, g.NamesOf(g.Lone())...), ", ")
}

// Lone returns the vertices that have no edge.
func (g *Graph) Lone() Set {
	lone := g.All()
	for _, e := range g.Edges {
		lone &^= Only(e.From) | Only(e.To)
	}
	return lone
}

// join adds an edge and returns it. If the graph already has that edge, it returns the existing one.
func (g *Graph) join(e Edge) Edge {
	if !g.Directed {
		e.From, e.To = min(e.From, e.To), max(e.From, e.To)
	}
	if g.next[e.From].Has(e.To) {
		return g.Edges[slices.IndexFunc(g.Edges, func(f Edge) bool { return f.From == e.From && f.To == e.To })]
	}
	g.next[e.From] |= Only(e.To)
	if !g.Directed {
		g.next[e.To] |= Only(e.From)
	}
	g.Edges = append(g.Edges, e)
	return e
}

// Set is a set of vertices, with a bit for each.
type Set uint32

// Only returns the set that holds just v.
func Only(v int) Set { return 1 << v }

// Has reports whether v is in the set.
func (s Set) Has(v int) bool { return s&Only(v) != 0 }

// Len returns the number of vertices in the set.
func (s Set) Len() int { return bits.OnesCount32(uint32(s)) }

// First returns the least vertex of a set that is not empty.
func (s Set) First() int { return bits.TrailingZeros32(uint32(s)) }

// All yields the vertices in order.
func (s Set) All() iter.Seq[int] {
	return func(yield func(int) bool) {
		for rest := s; rest != 0 && yield(rest.First()); {
			rest &= rest - 1
		}
	}
}
