package explore

import (
	"lastcoin/internal/explore/graphgame"
	"lastcoin/internal/grundy"
)

// Game is one of the explorer's games. It is played either on piles or on a graph.
type Game struct {
	ID, Name, Credit string
	OnPiles          *grundy.Family
	OnGraph          *graphgame.Family
}

// Example returns the address at which the game opens.
func (g *Game) Example() Address {
	if g.OnPiles != nil {
		return Address{Game: g.ID, Piles: g.OnPiles.Example}
	}
	return Address{Game: g.ID, Graph: g.OnGraph.Example}
}

// Group is a heading in the list of games.
type Group struct {
	Name  string
	Games []*Game
}

// Groups lists every game. It must not be modified.
var Groups = []Group{
	group("One pile", "subtraction", "imark", "division"),
	group("Several piles", "nim", "wythoff", "chomp", "divisor", "josephus"),
	group("Several piles at once", "moore", "exact", "slow-moore", "slow", "hypergraph", "mixed-base"),
	group("Coins that move", "yama", "triangular", "sharing"),
	group("On graphs", "grim", "kayles", "edge-nim", "vertex-nim", "geography"),
	group("Beyond Nim", "loops", "triangle", "transversal", "parity"),
}

func group(name string, ids ...string) Group {
	g := Group{Name: name}
	for _, id := range ids {
		g.Games = append(g.Games, find(id))
	}
	return g
}

func find(id string) *Game {
	if f := grundy.Find(id); f != nil {
		return &Game{ID: id, Name: f.Name, Credit: f.Credit, OnPiles: f}
	}
	if f := graphgame.Find(id); f != nil {
		return &Game{ID: id, Name: f.Name, Credit: f.Credit, OnGraph: f}
	}
	return nil
}
