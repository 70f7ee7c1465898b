package graphgame

import (
	"strconv"

	"lastcoin/internal/explore/graph"
)

// parityMoves yields a parity game's moves. Each vertex that the token has left is marked with
// the greatest number met since, which decides who wins if the token returns there.
func (g *Game) parityMoves(p Position) moves {
	if p.gone.Has(p.Token()) {
		return func(func(Move, Position) bool) {}
	}
	next := p
	next.gone |= graph.Only(p.Token())
	for v := range next.gone.All() {
		next.marks[v] = max(next.marks[v], uint8(g.numbers[p.token]))
	}
	return g.alongArrows(p, 0, next)
}

// parityEnding has the cycle's greatest number as its value.
func (g *Game) parityEnding(p Position) Verdict {
	greatest := int(p.marks[p.token])
	if oddWins := greatest%2 == 1; oddWins == p.second {
		return Verdict{Outcome: Win, Value: greatest}
	}
	return Verdict{Outcome: Lose, Value: greatest}
}

func (g *Game) drawParity(p Position, b *Board) {
	for v := range b.Vertices {
		b.Vertices[v] = Vertex{Used: p.gone.Has(v), Square: g.odd.Has(v), Number: strconv.Itoa(g.numbers[v])}
	}
	for i := range b.Edges {
		b.Edges[i].Gone = false
	}
}

// parityPlaces gives each side one fixed choice at each vertex, which wins wherever a win is
// possible. The ordinary search cannot do that, because its choices depend on the path so far.
func (g *Game) parityPlaces() []Place {
	choices := make([]int, g.Graph.Len())
	won := g.zielonka(g.Graph.All(), choices)
	places := make([]Place, len(choices))
	for v := range places {
		places[v] = Place{Outcome: Lose, Mover: g.owner(v), Next: None}
		if won[g.owner(v)].Has(v) {
			places[v].Outcome, places[v].Next = Win, choices[v]
		}
	}
	return places
}

func (g *Game) owner(v int) int { return int(g.odd >> v & 1) }

// zielonka returns the vertices from which Even and Odd win the game played within
// some of them, and sets the choices that do it. It is Zielonka's recursive algorithm.
func (g *Game) zielonka(within graph.Set, choices []int) (won [2]graph.Set) {
	if within == 0 {
		return won
	}
	greatest := 0
	for v := range within.All() {
		greatest = max(greatest, g.numbers[v])
	}
	var tops graph.Set
	for v := range within.All() {
		if g.numbers[v] == greatest {
			tops |= graph.Only(v)
			choices[v] = (g.Graph.Next(v) & within).First()
		}
	}
	side := greatest % 2
	lost := g.zielonka(within&^g.attract(side, tops, within, choices), choices)[1-side]
	if lost == 0 {
		won[side] = within
		return won
	}
	lost = g.attract(1-side, lost, within, choices)
	won = g.zielonka(within&^lost, choices)
	won[1-side] |= lost
	return won
}

// attract returns the vertices from which a side can force the token into goal, and sets its choices on the way.
func (g *Game) attract(side int, goal, within graph.Set, choices []int) graph.Set {
	for before := graph.Set(0); before != goal; {
		before = goal
		for v := range (within &^ goal).All() {
			if next := g.Graph.Next(v) & within; g.owner(v) == side && next&goal != 0 || next&^goal == 0 {
				choices[v] = (next & goal).First()
				goal |= graph.Only(v)
			}
		}
	}
	return goal
}
