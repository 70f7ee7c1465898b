package lesson

import (
	"iter"
	"slices"
)

// Player is the first or the second mover of a game. On screen these are the two seats.
type Player int

// The two players, usable as indexes.
const (
	First Player = iota
	Second
)

// Players lists both in order.
var Players = [2]Player{First, Second}

// Other returns the opponent.
func (p Player) Other() Player { return 1 - p }

func (p Player) String() string { return [...]string{"first", "second"}[p] }

// ParsePlayer is the inverse of [Player.String].
func ParsePlayer(name string) (Player, bool) {
	for _, p := range Players {
		if p.String() == name {
			return p, true
		}
	}
	return First, false
}

// Favourite returns the player who can force a win from start.
func Favourite(r Rules, start Position) Player {
	if r.IsTrap(start) {
		return Second
	}
	return First
}

// Game is a game at some point in its play. It is a value: a move returns a new
// Game, and leaves every copy of the old one as it was.
type Game struct {
	Rules Rules
	Start Position
	after []Position // one for each move
}

// Played returns the number of moves made.
func (g Game) Played() int { return len(g.after) }

// Position returns what the mover faces.
func (g Game) Position() Position { return g.before(g.Played()) }

// Over reports whether the last coin has been taken.
func (g Game) Over() bool { return g.Position().Total() == 0 }

// Mover returns the player whose turn it is.
func (g Game) Mover() Player { return Player(g.Played() % 2) }

// Winner returns the player who won a game that is over.
func (g Game) Winner() Player {
	if g.Rules.IsTrap(g.Position()) {
		return g.Mover().Other()
	}
	return g.Mover()
}

// Allows reports whether the mover may make a move.
func (g Game) Allows(m Move) bool { return Legal(g.Rules, g.Position(), m) }

// Play returns the game after the mover's move, or [ErrIllegalMove].
func (g Game) Play(m Move) (Game, error) {
	if !g.Allows(m) {
		return g, ErrIllegalMove
	}
	g.after = slices.Concat(g.after, []Position{m.From(g.Position())})
	return g, nil
}

// Undo returns the game before its latest move.
func (g Game) Undo() Game {
	g.after = g.after[:max(g.Played()-1, 0)]
	return g
}

// Turn is one move, with the position that its player faced.
type Turn struct {
	Player Player
	Faced  Position
	Move
}

// Left returns the position that the turn left to the other player.
func (t Turn) Left() Position { return t.From(t.Faced) }

// Turns yields the moves made so far, in order.
func (g Game) Turns() iter.Seq[Turn] {
	return func(yield func(Turn) bool) {
		for n := 0; n < g.Played() && yield(g.turn(n)); n++ {
		}
	}
}

// LastMove returns the latest move, which is zero at the start.
func (g Game) LastMove() Move {
	if g.Played() == 0 {
		return Move{}
	}
	return g.turn(g.Played() - 1).Move
}

func (g Game) before(turn int) Position {
	if turn == 0 {
		return g.Start
	}
	return g.after[turn-1]
}

func (g Game) turn(n int) Turn {
	faced, left := g.before(n), g.after[n]
	pile := 0
	for faced.Pile(pile) == left.Pile(pile) {
		pile++
	}
	return Turn{Player(n % 2), faced, Move{pile, faced.Pile(pile) - left.Pile(pile)}}
}
