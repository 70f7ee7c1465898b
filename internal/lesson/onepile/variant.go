package onepile

import (
	"cmp"
	"slices"
)

// The bounds of a lesson's largest take.
const (
	MinMaxTake = 2
	MaxMaxTake = 6
)

// minTraps is how many traps the pen needs: one to start from, one to derive
// and one to show the pattern.
const minTraps = 3

// Variant is the game that one lesson is about.
type Variant struct {
	Rules
	Start int  // act one's pile, a trap; act two starts one above it
	Flags bool // the pile is of flags, not coins
	Young bool // the words are for ages 7 to 9
}

// The ready-made variants.
var (
	Coins = Variant{Rules: Rules{MaxTake: 3}, Start: 21}
	Flags = Variant{Rules: Rules{MaxTake: 3, LastWins: true}, Start: 20, Flags: true}
	Young = Variant{Rules: Rules{MaxTake: 2}, Start: 10, Young: true}
)

// Starts lists the piles that act one may start from: traps with enough traps
// below them, and with room above for act two.
func (r Rules) Starts() []int { return r.Traps(MaxPile - 1)[minTraps-1:] }

// NearestStart returns whichever of [Rules.Starts] is closest to pile.
func (r Rules) NearestStart(pile int) int {
	distance := func(start int) int { return max(start-pile, pile-start) }
	return slices.MinFunc(r.Starts(), func(a, b int) int { return cmp.Compare(distance(a), distance(b)) })
}

// Teachable reports whether the lesson's story holds under v.
func (v Variant) Teachable() bool {
	return v.MaxTake >= MinMaxTake && v.MaxTake <= MaxMaxTake && slices.Contains(v.Starts(), v.Start)
}
