package explore

import (
	"slices"

	"lastcoin/internal/explore/graphgame"
	"lastcoin/internal/grundy"
)

// Game is one of the explorer's games. It is played either on piles or on a graph.
type Game struct {
	ID, Name, Credit string
	OnPiles          *grundy.Family
	OnGraph          *graphgame.Family
}

// Example returns the URL at which the game opens.
func (g *Game) Example() URL {
	if g.OnPiles != nil {
		return URL{Game: g.ID, Piles: g.OnPiles.Example}
	}
	return URL{Game: g.ID, Graph: g.OnGraph.Example}
}

// Group is a heading in the list of games.
type Group struct {
	Name  string
	Games []*Game
}

// Has reports whether a game is in the group.
func (g Group) Has(game *Game) bool {
	return game != nil && slices.ContainsFunc(g.Games, func(other *Game) bool { return other.ID == game.ID })
}

// Groups lists every game, with the best known in the first group. It must not be modified.
var Groups = []Group{
	group("Well-known games", "subtraction", "nim", "wythoff", "chomp", "moore", "kayles", "geography", "edge-nim"),
	group("Games that divide", "imark", "division", "divisor"),
	group("Variations on Nim", "exact", "slow-moore", "slow", "hypergraph", "mixed-base", "josephus"),
	group("Coins that move", "yama", "triangular", "sharing"),
	group("On graphs", "grim", "vertex-nim"),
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
