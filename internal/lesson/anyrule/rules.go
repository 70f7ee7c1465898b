// Package anyrule is the third lesson: the class sieves out the traps of a game with
// uneven takes, finds that win and lose are not enough for two piles, and is led to
// Sprague-Grundy values. Every start, question and answer follows from the takes.
package anyrule

import (
	"iter"
	"slices"

	"lastcoin/internal/grundy"
	"lastcoin/internal/lesson"
)

// largestSolved leaves room for the check, which asks about piles beyond the strip.
const largestSolved = 127

// Rules let a move take certain numbers of coins from one pile. The last coin wins.
// They implement [lesson.Rules].
type Rules struct {
	Takes  []int // smallest first
	Period int   // the values repeat after so many piles
	values []int
}

func solve(takes []int) Rules {
	r := Rules{Takes: takes, Period: 1}
	solver := grundy.NewSolver(grundy.Game[int]{Moves: func(pile int) iter.Seq[int] { return slices.Values(r.Below(pile)) }})
	for pile := range largestSolved + 1 {
		r.values = append(r.values, solver.Value(pile))
	}
	for !slices.Equal(r.values[r.Period:], r.values[:len(r.values)-r.Period]) {
		r.Period++
	}
	return r
}

// Allows reports whether a move may take so many.
func (r Rules) Allows(take int) bool { return slices.Contains(r.Takes, take) }

// IsTrap reports whether the nim-sum of the values of p's piles is 0.
func (r Rules) IsTrap(p lesson.Position) bool {
	sum := 0
	for pile := range p.Len() {
		sum ^= r.values[p.Pile(pile)]
	}
	return sum == 0
}

// Value returns a pile's Sprague-Grundy value.
func (r Rules) Value(pile int) int { return r.values[pile] }

// Values returns the value of each pile.
func (r Rules) Values(piles []int) (values []int) {
	for _, pile := range piles {
		values = append(values, r.values[pile])
	}
	return values
}

// Reached lists the values that one move from a pile can leave, smallest first.
func (r Rules) Reached(pile int) []int {
	return slices.Compact(slices.Sorted(slices.Values(r.Values(r.Below(pile)))))
}

// LargestTake returns the largest take. That many piles in a row decide the value of the next.
func (r Rules) LargestTake() int { return slices.Max(r.Takes) }

// Below lists the piles that one move from pile can leave, nearest first.
func (r Rules) Below(pile int) (piles []int) {
	for _, take := range r.Takes {
		if take <= pile {
			piles = append(piles, pile-take)
		}
	}
	return piles
}

// Above lists the piles from which one move leaves pile, nearest first.
func (r Rules) Above(pile int) (piles []int) {
	for _, take := range r.Takes {
		piles = append(piles, pile+take)
	}
	return piles
}

// Traps lists the single piles up to limit that are traps, smallest first.
func (r Rules) Traps(limit int) (traps []int) {
	for pile, value := range r.values[:limit+1] {
		if value == 0 {
			traps = append(traps, pile)
		}
	}
	return traps
}
