package nim_test

import (
	"errors"
	"slices"
	"testing"

	"lastcoin/internal/nim"
)

func allRules() []nim.Rules {
	var all []nim.Rules
	for take := nim.MinMaxTake; take <= nim.MaxMaxTake; take++ {
		all = append(all, nim.Rules{MaxTake: take}, nim.Rules{MaxTake: take, LastWins: true})
	}
	return all
}

// moverWins searches every line of play, with no memory and no Grundy values.
func moverWins(r nim.Rules, pile int) bool {
	for take := min(r.MaxTake, pile); take >= 1; take-- {
		if take == pile && r.LastWins || take < pile && !moverWins(r, pile-take) {
			return true
		}
	}
	return false
}

func TestSolverAgreesWithExhaustiveSearch(t *testing.T) {
	for _, r := range allRules() {
		for pile := 1; pile <= 26; pile++ {
			wins := moverWins(r, pile)
			if r.IsTrap(pile) == wins {
				t.Errorf("%+v: IsTrap(%d) = %v, but the mover wins: %v", r, pile, wins, wins)
			}
			take := r.WinningTake(pile)
			if (take > 0) != wins || take > 0 && take < pile && moverWins(r, pile-take) {
				t.Errorf("%+v: WinningTake(%d) = %d", r, pile, take)
			}
		}
	}
}

func TestReadyMadeVariants(t *testing.T) {
	for variant, want := range map[nim.Variant][]int{
		nim.Coins: {1, 5, 9, 13, 17, 21},
		nim.Flags: {0, 4, 8, 12, 16, 20},
	} {
		if got := variant.Traps(variant.Start + 1); !slices.Equal(got, want) {
			t.Errorf("%+v: traps = %v, want %v", variant, got, want)
		}
		if err := variant.Check(); err != nil {
			t.Errorf("%+v: %v", variant, err)
		}
	}
}

func TestUnteachableVariantsAreRefused(t *testing.T) {
	for _, v := range []nim.Variant{
		{},
		{Rules: nim.Coins.Rules, Start: 22},
		{Rules: nim.Coins.Rules, Start: 5},
		{Rules: nim.Coins.Rules, Start: 53},
		{Rules: nim.Rules{MaxTake: 7}, Start: 17},
	} {
		if err := v.Check(); !errors.Is(err, nim.ErrUnteachable) {
			t.Errorf("%+v: Check() = %v", v, err)
		}
	}
}

func TestThePenTellsTheTruthUnderEveryVariant(t *testing.T) {
	for _, r := range allRules() {
		for _, start := range r.Starts() {
			v := nim.Variant{Rules: r, Start: start}
			for _, ink := range []nim.Ink{v.Ink(1), v.Ink(2), v.Ink(3), v.Ink(4), v.Twist()} {
				for _, ring := range ink.Rings {
					if !r.IsTrap(ring) {
						t.Errorf("%+v rings %d", v, ring)
					}
				}
				for _, arc := range ink.Winning {
					if r.WinningTake(arc.From) != arc.From-arc.To {
						t.Errorf("%+v calls %v winning", v, arc)
					}
				}
				for _, arc := range ink.Losing {
					if !r.IsTrap(arc.From) || r.IsTrap(arc.To) {
						t.Errorf("%+v calls %v losing", v, arc)
					}
				}
				for _, arc := range ink.Climb {
					if arc.From-arc.To != r.Gap() {
						t.Errorf("%+v climbs %v, but the gap is %d", v, arc, r.Gap())
					}
				}
			}
			if rings := v.Ink(nim.Rungs).Rings; rings[len(rings)-1] != start {
				t.Errorf("%+v: the pen stops at %v", v, rings)
			}
		}
	}
}

func TestAGameIsAValue(t *testing.T) {
	start := nim.Game{Rules: nim.Coins.Rules, Start: 5, Takes: append(make([]int, 0, 8), 1)}
	one, _ := start.Play(1)
	three, _ := start.Play(3)
	if start.Pile() != 4 || one.Pile() != 3 || three.Pile() != 1 {
		t.Errorf("piles = %d, %d, %d; want 4, 3, 1", start.Pile(), one.Pile(), three.Pile())
	}
	for _, take := range []int{-1, 0, 2, 4} {
		if _, err := three.Play(take); !errors.Is(err, nim.ErrIllegalTake) {
			t.Errorf("taking %d from 1: %v", take, err)
		}
	}
	if over, _ := three.Play(1); !over.Over() || over.Winner() != nim.Second {
		t.Errorf("the first mover took the last coin, yet %v won", over.Winner())
	}
}
