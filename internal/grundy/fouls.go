package grundy

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"lastcoin/internal/typed"
)

// ErrOver refuses any move in a game that has ended.
var ErrOver = typed.Mistakef("The game is over: there is no move from here.")

// Check returns a refusal that names the broken rule, unless m is among the game's moves.
func (r Rules) Check(m Move) error {
	for next := range r.Moves(m.From) {
		if next == m.To {
			return nil
		}
	}
	switch {
	case r.Over(m.From):
		return ErrOver
	case m.From == m.To:
		return typed.Mistakef("You changed nothing, and you may not pass.")
	}
	return typed.Mistakef("%s", r.foul(r, m))
}

// Each function below is given only moves that are illegal and that change something.

func (r Rules) stepFoul(m Move) string {
	var left []int
	for next := range r.Moves(m.From) {
		left = append(left, next.Pile(0))
	}
	return fmt.Sprintf("From %v you can leave %s, but not %v.", m.From, either(left), m.To)
}

func (r Rules) subtractionFoul(m Move) string {
	taken, added := m.Changes()
	switch {
	case m.From.Len() == 1:
		return r.stepFoul(m)
	case len(taken) != 1 || len(added) > 0:
		return r.nimFoul(m)
	}
	return fmt.Sprintf("You took %d, but a move takes %s.", taken[0].Coins, either(r.Set))
}

func (r Rules) nimFoul(m Move) string   { return spreadFoul(m, "only one") }
func (r Rules) mooreFoul(m Move) string { return spreadFoul(m, fmt.Sprint("at most ", r.K)) }
func (r Rules) exactFoul(m Move) string { return spreadFoul(m, fmt.Sprint("exactly ", r.K)) }

func spreadFoul(m Move, allowed string) string {
	taken, added := m.Changes()
	if len(added) > 0 {
		return "You added coins, but a move in this game only takes them."
	}
	return fmt.Sprintf("You took from %s, but a move takes from %s.", piles(len(taken)), allowed)
}

func (r Rules) wythoffFoul(m Move) string {
	taken, added := m.Changes()
	if len(added) > 0 {
		return r.nimFoul(m)
	}
	return fmt.Sprintf("You took %d from A and %d from B, but a move that takes from both takes the same from each.", taken[0].Coins, taken[1].Coins)
}

func (r Rules) slowFoul(m Move) string      { return cmp.Or(depthFoul(m), r.exactFoul(m)) }
func (r Rules) slowMooreFoul(m Move) string { return cmp.Or(depthFoul(m), r.mooreFoul(m)) }

func depthFoul(m Move) string {
	taken, _ := m.Changes()
	for _, take := range taken {
		if take.Coins > 1 {
			return fmt.Sprintf("You took %d from one pile, but a move takes only 1 from each.", take.Coins)
		}
	}
	return ""
}

func (r Rules) hypergraphFoul(m Move) string {
	taken, added := m.Changes()
	if len(r.Sets) == 0 || len(added) > 0 {
		return spreadFoul(m, either(r.Sizes))
	}
	var set PileSet
	for _, take := range taken {
		set |= 1 << take.Pile
	}
	return fmt.Sprintf("You took from %v, but a move takes from %s.", set, either(setNames(r.Sets)))
}

func (r Rules) mixedBaseFoul(m Move) string {
	taken, added := m.Changes()
	if len(added) > 0 {
		return r.nimFoul(m)
	}
	total, fewest := 0, math.MaxInt
	for _, take := range taken {
		total, fewest = total+take.Coins, min(fewest, r.Base.finalZeros(take.Coins))
	}
	return fmt.Sprintf("You took %d in all. In this base its final zeros number %d, but one of your takes has only %d.",
		total, r.Base.finalZeros(total), fewest)
}

func (r Rules) josephusFoul(m Move) string {
	taken, added := m.Changes()
	if len(taken) != 1 || len(added) > 0 {
		return r.nimFoul(m)
	}
	return fmt.Sprintf("What you took weighs %d, but half the total weight, rounded down, is %d.",
		taken[0].Coins*stoneWeights[taken[0].Pile], halfWeight(m.From))
}

func (r Rules) divisorFoul(m Move) string {
	taken, added := m.Changes()
	if len(taken) != 1 || len(added) > 0 {
		return r.nimFoul(m)
	}
	take := taken[0].Coins
	undivided := slices.IndexFunc(m.From.Piles(), func(coins int) bool { return coins%take != 0 })
	return fmt.Sprintf("You took %d, which does not divide the pile of %d.", take, m.From.Pile(undivided))
}

func (r Rules) yamaFoul(m Move) string { return refillFoul(m, "exactly 1") }
func (r Rules) triangularFoul(m Move) string {
	return refillFoul(m, "at least 1, and fewer than it takes")
}

func refillFoul(m Move, allowed string) string {
	taken, added := m.Changes()
	switch {
	case len(taken) != 1:
		return fmt.Sprintf("You took from %s, but a move takes from one and adds to the other.", piles(len(taken)))
	case taken[0].Coins < 2:
		return "You took 1, but a move takes at least 2."
	case len(added) == 0:
		return fmt.Sprintf("You added nothing to the other pile, but a move adds %s.", allowed)
	}
	return fmt.Sprintf("You took %d and added %d, but a move adds %s.", taken[0].Coins, added[0].Coins, allowed)
}

func (r Rules) sharingFoul(m Move) string {
	taken, added := m.Changes()
	if len(taken) != 1 || len(added) != 1 {
		return fmt.Sprintf("You took from %s and added to %d, but a move takes from one and adds to one.", piles(len(taken)), len(added))
	}
	from, to := taken[0], added[0]
	if from.Coins != to.Coins {
		return fmt.Sprintf("You took %d and added %d, but a move adds as many as it takes.", from.Coins, to.Coins)
	}
	return fmt.Sprintf("The pile you added to would have %d, which is more than the %d left in the pile you took from.",
		m.To.Pile(to.Pile), m.To.Pile(from.Pile))
}
