package anyrule

import (
	"cmp"
	"slices"

	"lastcoin/internal/lesson"
)

// Variant is a set of takes, with the positions on which the lesson's story holds for them.
type Variant struct {
	Rules
	Starts [3]lesson.Position
	// Matched is a trap on act two's grid whose piles are unequal, and each win alone.
	// Unmatched has the same pile A, and another pile B that wins alone, but is no trap.
	Matched, Unmatched lesson.Position
}

// The sizes of the acts, in coins.
const (
	leastInActOne   = 16
	leastInActTwo   = 14
	usualInActThree = 24
	longestRow      = 11 // in act three, whose three rows must fit a phone
)

func newVariant(takes []int) *Variant {
	v := &Variant{Rules: solve(takes)}
	v.Starts[ActOne] = v.onePile()
	v.Starts[ActTwo], v.Matched = v.twoPiles()
	v.Starts[ActThree] = v.threePiles()
	v.Unmatched = v.beside(v.Matched)
	return v
}

// onePile is the first trap that is far enough out to show the period twice.
func (r Rules) onePile() lesson.Position {
	pile := max(leastInActOne, 2*r.Period)
	for r.Value(pile) != 0 {
		pile++
	}
	return lesson.Piles(pile)
}

// twoPiles returns two piles that win alone and together. Theirs is the
// smallest grid that holds a trap of unequal piles whose value is 2 or more.
func (r Rules) twoPiles() (start, matched lesson.Position) {
	for a := leastInActTwo / 2; ; a++ {
		for b := max(leastInActTwo-a, 1); b < a; b++ {
			if start = lesson.Piles(a, b); r.Value(a) == 0 || r.Value(b) == 0 || r.IsTrap(start) {
				continue
			}
			for p := range lesson.Within(start) {
				if r.IsTrap(p) && p.Pile(0) != p.Pile(1) && r.Value(p.Pile(0)) >= 2 {
					return start, p
				}
			}
		}
	}
}

// beside returns the nearest position in the row of matched that is no trap, and whose pile B wins alone.
func (v *Variant) beside(matched lesson.Position) lesson.Position {
	for distance := 1; ; distance++ {
		for _, b := range []int{matched.Pile(1) - distance, matched.Pile(1) + distance} {
			if b > 0 && b <= v.Starts[ActTwo].Pile(1) && v.Value(b) != 0 && !v.IsTrap(matched.With(1, b)) {
				return matched.With(1, b)
			}
		}
	}
}

// threePiles is a trap with no two piles equal. It has as many different
// values as the takes allow, and then a length near to the usual one.
func (r Rules) threePiles() lesson.Position {
	traps := slices.DeleteFunc(slices.Collect(lesson.Within(lesson.Piles(longestRow, longestRow, longestRow))), func(p lesson.Position) bool {
		return !r.IsTrap(p) || p.Pile(0) == 0 || p.Pile(0) >= p.Pile(1) || p.Pile(1) >= p.Pile(2)
	})
	variety := func(p lesson.Position) int {
		return len(slices.Compact(slices.Sorted(slices.Values(r.Values(p.Piles())))))
	}
	distance := func(p lesson.Position) int { return max(p.Total()-usualInActThree, usualInActThree-p.Total()) }
	return slices.MinFunc(traps, func(a, b lesson.Position) int {
		return cmp.Or(variety(b)-variety(a), distance(a)-distance(b), a.Pile(2)-b.Pile(2))
	})
}

// Asked is the pile whose value the pen leaves to the class: the larger of the [Variant.Matched].
func (v *Variant) Asked() int { return slices.Max(v.Matched.Piles()) }
