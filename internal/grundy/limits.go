package grundy

import (
	"fmt"
	"slices"

	"lastcoin/internal/i18n"
	"lastcoin/internal/typed"
)

// The limits of a set, whether of takes or of divisors.
const (
	MaxSetSize   = 12
	MaxSetMember = 200
)

// Limits bound a family's positions. No move leads out of them.
type Limits struct {
	Fewest int   // piles
	Coins  []int // the most in a pile: with the fewest piles, with one more, and so on
	InAll  bool  // Coins bounds the total instead, because a pile can grow
}

// Most returns the largest number of piles.
func (l Limits) Most() int { return l.Fewest + len(l.Coins) - 1 }

// Largest returns the most coins allowed with the given number of piles.
func (l Limits) Largest(piles int) int { return l.Coins[piles-l.Fewest] }

func (l Limits) String() string {
	if l.InAll {
		return fmt.Sprintf("%s, with up to %d coins in all.", piles(l.Fewest), l.Coins[0])
	}
	var sizes []string
	for i, coins := range l.Coins {
		if !slices.Contains(l.Coins[i+1:], coins) {
			sizes = append(sizes, fmt.Sprintf("%s of up to %d", piles(l.Fewest+i), coins))
		}
	}
	if len(sizes) > 1 {
		return "At most " + i18n.Or(sizes).String() + " coins."
	}
	return sizes[0] + " coins."
}

// Bounds returns the limits that hold under these rules. Listed sets of piles
// have lower ones, because every order of a position must then be solved.
func (r Rules) Bounds() Limits {
	if len(r.Sets) > 0 {
		return ListedSetLimits
	}
	return r.Limits
}

// Position reads a list of piles, and refuses one that is past the limits.
func (r Rules) Position(list string) (Position, error) {
	sizes, err := typed.Numbers(list)
	if err != nil {
		return Position{}, err
	}
	if err := r.Bounds().check(sizes); err != nil {
		return Position{}, typed.BlameThousands(list, err)
	}
	if slices.Min(sizes) < r.floor {
		return Position{}, typed.Mistakef("Play ends at %d, so the pile cannot be smaller than that.", r.floor)
	}
	p := NewPosition(sizes...)
	if err := r.checkShape(p); err != nil {
		return Position{}, err
	}
	return p, nil
}

func (r Rules) checkShape(p Position) error {
	if r.shape == nil {
		return nil
	}
	return r.shape(p)
}

func (l Limits) check(sizes []int) error {
	count := len(sizes)
	if count < l.Fewest || count > l.Most() {
		allowed := piles(l.Most())
		if l.Fewest < l.Most() {
			allowed = fmt.Sprint(l.Fewest, " to ", allowed)
		}
		return typed.Mistakef("That is %s, but this game is played here with %s.", piles(count), allowed)
	}
	total := 0
	for _, coins := range sizes {
		total += coins
	}
	switch largest := l.Largest(count); {
	case l.InAll && total > largest:
		return typed.Mistakef("That is %d coins in all, and the limit is %d.", total, largest)
	case slices.Max(sizes) > largest:
		return typed.Mistakef("A pile of %d is too large: with %s the limit is %d.", slices.Max(sizes), piles(count), largest)
	}
	return nil
}
