package grundy_test

import (
	"fmt"
	"iter"
	"slices"
	"testing"

	"lastcoin/internal/grundy"
)

func analyse(t *testing.T, form grundy.Form) grundy.Analysis {
	t.Helper()
	setup, wrong := form.Read()
	if wrong.Any() {
		t.Fatalf("%+v was refused: %+v", form, wrong)
	}
	return setup.Analyse()
}

// every yields each list of count piles with no pile above largest.
func every(count, largest int) iter.Seq[[]int] {
	return func(yield func([]int) bool) {
		piles := make([]int, count)
		for yield(slices.Clone(piles)) {
			i := slices.IndexFunc(piles, func(coins int) bool { return coins < largest })
			if i < 0 {
				return
			}
			clear(piles[:i])
			piles[i]++
		}
	}
}

func sum(piles []int) (total int) {
	for _, coins := range piles {
		total += coins
	}
	return total
}

func xor(piles []int) (total int) {
	for _, coins := range piles {
		total ^= coins
	}
	return total
}

func TestValuesAreThoseThatTheoryGives(t *testing.T) {
	cycle := func(values ...int) func([]int) int {
		return func(piles []int) int { return values[piles[0]%len(values)] }
	}
	misereNim := func(piles []int) int {
		if slices.Max(piles) <= 1 {
			return xor(piles) ^ 1
		}
		return xor(piles)
	}
	for _, c := range []struct {
		form    grundy.Form // its piles are the largest tried
		formula func(piles []int) int
	}{
		{grundy.Form{Game: "subtraction", Piles: "200", Set: "1 2 3"}, cycle(0, 1, 2, 3)},
		{grundy.Form{Game: "subtraction", Piles: "200", Set: "1 2 3", Last: "loses"}, cycle(1, 0, 2, 3)},
		{grundy.Form{Game: "subtraction", Piles: "200", Set: "1 3 4"}, cycle(0, 1, 0, 1, 2, 3, 2)},
		{grundy.Form{Game: "nim", Piles: "50 50"}, xor},
		{grundy.Form{Game: "nim", Piles: "9 9 9 9"}, xor},
		{grundy.Form{Game: "nim", Piles: "9 9 9 9", Last: "loses"}, misereNim},
		{grundy.Form{Game: "exact", Piles: "9 9 9", K: "1"}, xor},
		{grundy.Form{Game: "exact", Piles: "9 9 9", K: "3"}, slices.Min[[]int]},
		{grundy.Form{Game: "slow", Piles: "7 7 7 7", K: "1"}, func(piles []int) int { return sum(piles) % 2 }},
		{grundy.Form{Game: "imark", Piles: "16", Set: "1", Divisors: "2"}, cycle(0, 1, 0, 1, 2, 0, 2, 0, 1, 0, 1, 0, 1, 0, 1, 0, 2)},
	} {
		game := analyse(t, c.form)
		largest, _ := game.Position(c.form.Piles)
		for piles := range every(largest.Len(), largest.Pile(0)) {
			if got, want := game.Value(grundy.NewPosition(piles...)), c.formula(piles); got != want {
				t.Fatalf("%+v at %v: got %d, want %d", c.form, piles, got, want)
			}
		}
	}
}

func checkTraps(t *testing.T, game grundy.Analysis, positions iter.Seq[[]int], isTrap func([]int) bool) {
	t.Helper()
	for piles := range positions {
		if value := game.Value(grundy.NewPosition(piles...)); (value == 0) != isTrap(piles) {
			t.Fatalf("%s with k = %d gives %v the value %d", game.Name, game.K, piles, value)
		}
	}
}

func TestMooresNimIsLostWhenEveryBinaryColumnIsAMultipleOfKPlusOne(t *testing.T) {
	for k := 1; k <= 4; k++ {
		game := analyse(t, grundy.Form{Game: "moore", Piles: "7 7 7 7", K: fmt.Sprint(k)})
		checkTraps(t, game, every(4, 7), func(piles []int) bool {
			var columns [3]int
			for _, coins := range piles {
				for bit := range columns {
					columns[bit] += coins >> bit & 1
				}
			}
			return !slices.ContainsFunc(columns[:], func(ones int) bool { return ones%(k+1) != 0 })
		})
	}
}

func TestYamaAndTriangularNimAreLostWhenThePilesDifferByAtMostOne(t *testing.T) {
	for _, name := range []string{"yama", "triangular"} {
		checkTraps(t, analyse(t, grundy.Form{Game: name, Piles: "25 25"}), every(2, 25), func(piles []int) bool {
			return slices.Max(piles)-slices.Min(piles) <= 1
		})
	}
}

func TestTheNimSumIsTheXorOfThePiles(t *testing.T) {
	for piles := range every(3, 8) {
		if got := grundy.NewPosition(piles...).NimSum(); got != xor(piles) {
			t.Fatalf("the sum of %v is %d, want %d", piles, got, xor(piles))
		}
	}
}
