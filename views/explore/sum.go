package explore

import (
	"fmt"
	"math/bits"
	"slices"

	"lastcoin/internal/grundy"
)

func (v *Visit) hasSum() bool { return v.game.Family == grundy.Nim }

// places returns the worth of each column of the binary sum, largest first.
func (v *Visit) places() []int {
	var places []int
	for column := max(bits.Len(uint(slices.Max(v.now.Piles()))), 1) - 1; column >= 0; column-- {
		places = append(places, 1<<column)
	}
	return places
}

// sumStory says what the binary sum shows. When the last coin loses, that
// depends on how many piles hold more than one.
func (v *Visit) sumStory() []string {
	large := len(slices.DeleteFunc(v.now.Piles(), func(coins int) bool { return coins < 2 }))
	switch {
	case !v.game.Misere:
		return []string{v.balancing()}
	case large >= 2:
		return []string{
			v.balancing(),
			"The last coin loses, but that changes nothing while two or more piles hold more than one coin. " +
				"Once only one does, the sum no longer gives the move.",
		}
	case large == 1:
		return []string{
			"The sum is not 0, and this is not a trap. But the last coin loses, so making the sum 0 would now lose.",
			fmt.Sprintf("Only one pile holds more than one coin. Leave an odd number of single coins instead. %s.",
				v.describe(v.game.Reply(v.now), order)),
		}
	default:
		return []string{
			"No pile holds more than one coin and the last coin loses, so the usual rule is reversed. " +
				"A sum of 1, an odd number of coins, is a trap. A sum of 0 is not.",
		}
	}
}

// balancing is the usual argument: a sum of 0 is a trap, and any other can be made 0.
func (v *Visit) balancing() string {
	sum := v.now.NimSum()
	switch {
	case v.over():
		return "With no coins left the sum is 0: a trap."
	case sum == 0:
		return "Every column holds an even number of 1s, so the sum is 0: a trap. Any move makes some column odd."
	}
	move := v.game.Reply(v.now)
	taken, _ := move.Changes()
	pile, digits := taken[0].Pile, len(v.places())
	return fmt.Sprintf("The leftmost odd column is the %ds, and pile %s has a 1 there. Flip its digit in every odd column: "+
		"%0*b becomes %0*b, and the sum becomes 0. %s.",
		1<<(bits.Len(uint(sum))-1), pileName(pile), digits, move.From.Pile(pile), digits, move.To.Pile(pile), v.describe(move, order))
}
