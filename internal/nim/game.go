package nim

import (
	"errors"
	"iter"
)

// ErrIllegalTake refuses a take that the rules or the pile do not allow.
var ErrIllegalTake = errors.New("nim: that many cannot be taken")

// Seat is a player's place in one game.
type Seat int

// The two seats, usable as indexes.
const (
	First Seat = iota
	Second
)

// Seats lists both seats in order.
var Seats = [2]Seat{First, Second}

// Other returns the opposite seat.
func (s Seat) Other() Seat { return 1 - s }

func (s Seat) String() string { return [...]string{"first", "second"}[s] }

// ParseSeat is the inverse of [Seat.String].
func ParseSeat(name string) (Seat, bool) {
	for _, seat := range Seats {
		if seat.String() == name {
			return seat, true
		}
	}
	return 0, false
}

// Game is a game at some point in its play. It is a value: playing a move
// returns a new Game and leaves every copy of the old one as it was.
type Game struct {
	Rules Rules
	Start int
	Takes []int
}

// Pile returns how many are left.
func (g Game) Pile() int {
	pile := g.Start
	for _, take := range g.Takes {
		pile -= take
	}
	return pile
}

// Over reports whether the last one has been taken.
func (g Game) Over() bool { return g.Pile() == 0 }

// Mover returns the seat whose turn it is.
func (g Game) Mover() Seat { return Seat(len(g.Takes) % 2) }

// Winner returns the seat that won a game that is over.
func (g Game) Winner() Seat {
	if g.Rules.LastWins {
		return g.Mover().Other()
	}
	return g.Mover()
}

// Play returns the game after the mover's take.
func (g Game) Play(take int) (Game, error) {
	if !g.Rules.Allows(g.Pile(), take) {
		return g, ErrIllegalTake
	}
	played := len(g.Takes)
	g.Takes = append(g.Takes[:played:played], take)
	return g, nil
}

// Turn is one move, with the pile its mover faced.
type Turn struct {
	Seat Seat
	Pile int
	Take int
}

// Turns yields the moves made so far, in order.
func (g Game) Turns() iter.Seq[Turn] {
	return func(yield func(Turn) bool) {
		turn := Turn{Seat: First, Pile: g.Start}
		for _, turn.Take = range g.Takes {
			if !yield(turn) {
				return
			}
			turn.Seat, turn.Pile = turn.Seat.Other(), turn.Pile-turn.Take
		}
	}
}

// Verdict is the solver's opinion of a turn.
type Verdict int

// A turn starts on a trap, leaves one, or could have left one and did not.
const (
	Trapped Verdict = iota + 1
	LeftTrap
	Missed
)

// Judge returns the solver's opinion of turn.
func (r Rules) Judge(turn Turn) Verdict {
	switch {
	case r.IsTrap(turn.Pile):
		return Trapped
	case r.IsTrap(turn.Pile - turn.Take):
		return LeftTrap
	default:
		return Missed
	}
}
