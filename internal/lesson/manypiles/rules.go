// Package manypiles is the second lesson: the class finds the rule for two piles in
// its own data, watches it fail to cover three, and is led to the nim-sum.
//
// Traps come from the backward-induction solver. The pen's explanation by
// twins is worked out separately, and tests check that the two agree.
package manypiles

import (
	"iter"

	"lastcoin/internal/grundy"
	"lastcoin/internal/lesson"
)

// The largest position that [Rules] can judge.
const (
	MaxPiles = 3
	MaxPile  = 7
)

// Rules are plain Nim: take any number from one pile, and the last coin wins.
// They implement [lesson.Rules].
type Rules struct{}

// Allows reports that a move may take any number.
func (Rules) Allows(int) bool { return true }

// IsTrap reports whether p loses for the player to move, against perfect play.
func (Rules) IsTrap(p lesson.Position) bool { return traps[p] }

// traps holds every trap of up to [MaxPiles] piles.
var traps = solve()

func solve() map[lesson.Position]bool {
	solver := grundy.NewSolver(grundy.Game[lesson.Position]{Moves: following})
	found := map[lesson.Position]bool{}
	largest := []int{}
	for range MaxPiles {
		largest = append(largest, MaxPile)
		for p := range lesson.Within(lesson.Piles(largest...)) {
			if solver.Value(p) == 0 {
				found[p] = true
			}
		}
	}
	return found
}

// following yields the positions that one move from p can leave.
func following(p lesson.Position) iter.Seq[lesson.Position] {
	return func(yield func(lesson.Position) bool) {
		for pile := range p.Len() {
			for left := range p.Pile(pile) {
				if !yield(p.With(pile, left)) {
					return
				}
			}
		}
	}
}
