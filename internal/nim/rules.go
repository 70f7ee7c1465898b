// Package nim is the lesson's game: one pile, and two players who take from it
// in turn.
//
// Every judgement about a pile comes from the backward-induction solver, so a
// change of [Rules] changes the traps, the perfect take and the pen together.
package nim

import (
	"iter"
	"slices"

	"lastcoin/internal/grundy"
)

// MaxPile is the largest pile any game is played from.
const MaxPile = 51

// Rules say what a move is and who wins.
type Rules struct {
	MaxTake  int  // a move takes from 1 to this many, which is at most [MaxMaxTake]
	LastWins bool // whoever takes the last one wins, instead of losing
}

// Largest returns the most that may be taken from pile.
func (r Rules) Largest(pile int) int { return min(r.MaxTake, pile) }

// Allows reports whether take is a legal move from pile.
func (r Rules) Allows(pile, take int) bool { return take >= 1 && take <= r.Largest(pile) }

// IsTrap reports whether pile loses for the player to move, against perfect play.
func (r Rules) IsTrap(pile int) bool { return r.solution().isTrap[pile] }

// Traps lists the traps no larger than limit, smallest first.
func (r Rules) Traps(limit int) []int {
	traps := r.solution().traps
	count, _ := slices.BinarySearch(traps, limit+1)
	return slices.Clone(traps[:count])
}

// Gap returns the distance from one trap to the next.
func (r Rules) Gap() int {
	traps := r.solution().traps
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

type solution struct {
	isTrap [MaxPile + 1]bool
	traps  []int
}

// solutions holds every game that a lesson may play, by its largest take.
var solutions = func() (all [MaxMaxTake + 1]struct{ lastLoses, lastWins solution }) {
	for take := 1; take <= MaxMaxTake; take++ {
		all[take].lastLoses = solve(Rules{MaxTake: take})
		all[take].lastWins = solve(Rules{MaxTake: take, LastWins: true})
	}
	return all
}()

func (r Rules) solution() *solution {
	if r.LastWins {
		return &solutions[r.MaxTake].lastWins
	}
	return &solutions[r.MaxTake].lastLoses
}

func solve(r Rules) (s solution) {
	solver := grundy.NewSolver(grundy.Game[int]{Moves: r.moves, Misere: !r.LastWins})
	for pile := range s.isTrap {
		if solver.Value(pile) == 0 {
			s.isTrap[pile] = true
			s.traps = append(s.traps, pile)
		}
	}
	return s
}

func (r Rules) moves(pile int) iter.Seq[int] {
	return func(yield func(int) bool) {
		for take := 1; r.Allows(pile, take) && yield(pile-take); take++ {
		}
	}
}
