// Package nim is the lesson's game: one pile, and two players who take from it
// in turn.
//
// Every judgement about a pile comes from the backward-induction solver, so a
// change of [Rules] changes the traps, the perfect take and the pen together.
package nim

import (
	"iter"
	"sync"

	"lastcoin/internal/grundy"
)

// MaxPile is the largest pile any game is played from.
const MaxPile = 51

// Rules say what a move is and who wins.
type Rules struct {
	MaxTake  int  // a move takes from 1 to this many
	LastWins bool // whoever takes the last one wins, instead of losing
}

// Largest returns the most that may be taken from pile.
func (r Rules) Largest(pile int) int { return min(r.MaxTake, pile) }

// Allows reports whether take is a legal move from pile.
func (r Rules) Allows(pile, take int) bool { return take >= 1 && take <= r.Largest(pile) }

// IsTrap reports whether pile loses for the player to move, against perfect play.
func (r Rules) IsTrap(pile int) bool { return r.solution()[pile] }

// Traps lists the traps no larger than limit, smallest first.
func (r Rules) Traps(limit int) []int {
	var traps []int
	for pile := range limit + 1 {
		if r.IsTrap(pile) {
			traps = append(traps, pile)
		}
	}
	return traps
}

// Gap returns the distance from one trap to the next.
func (r Rules) Gap() int {
	traps := r.Traps(MaxPile)
	return traps[1] - traps[0]
}

// WinningTake returns the take that leaves a trap, or 0 if there is none.
func (r Rules) WinningTake(pile int) int {
	for take := 1; r.Allows(pile, take); take++ {
		if r.IsTrap(pile - take) {
			return take
		}
	}
	return 0
}

// HouseTake is the computer's move: the winning take, or else a single one,
// which leaves the other player the most room to slip.
func (r Rules) HouseTake(pile int) int { return max(r.WinningTake(pile), 1) }

// Forced reports whether the only legal move from pile loses the game.
func (r Rules) Forced(pile int) bool { return pile == 1 && r.IsTrap(pile) }

// solutions maps Rules to a *[MaxPile + 1]bool marking the traps.
var solutions sync.Map

func (r Rules) solution() *[MaxPile + 1]bool {
	if known, ok := solutions.Load(r); ok {
		return known.(*[MaxPile + 1]bool)
	}
	solver := grundy.NewSolver(grundy.Game[int]{Moves: r.moves, Misere: !r.LastWins})
	var traps [MaxPile + 1]bool
	for pile := range traps {
		traps[pile] = solver.Value(pile) == 0
	}
	solutions.Store(r, &traps)
	return &traps
}

func (r Rules) moves(pile int) iter.Seq[int] {
	return func(yield func(int) bool) {
		for take := 1; r.Allows(pile, take) && yield(pile-take); take++ {
		}
	}
}
