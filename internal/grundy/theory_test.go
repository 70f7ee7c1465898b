package grundy_test

import (
	"fmt"
	"iter"
	"math"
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
		{grundy.Form{Game: "slow-moore", Piles: "7 7 7 7", K: "1"}, func(piles []int) int { return sum(piles) % 2 }},
		{grundy.Form{Game: "hypergraph", Piles: "6 6 6", Sets: "AB, C"}, func(piles []int) int { return min(piles[0], piles[1]) ^ piles[2] }},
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

func TestSeveralPilesOfSubtractionAreWorthTheXorOfTheirValues(t *testing.T) {
	game, period := analyse(t, grundy.Form{Game: "subtraction", Piles: "15 15 15", Set: "1 3 4"}), []int{0, 1, 0, 1, 2, 3, 2}
	for piles := range every(3, 15) {
		want := period[piles[0]%7] ^ period[piles[1]%7] ^ period[piles[2]%7]
		if got := game.Value(grundy.NewPosition(piles...)); got != want {
			t.Fatalf("at %v: got %d, want %d", piles, got, want)
		}
	}
}

func TestMixedBaseNimIsWorthThePilesAddedWithoutCarrying(t *testing.T) {
	for _, c := range []struct {
		base           string
		radices        []int
		count, largest int
	}{
		{"3, 2, 5", []int{3, 2, 5, 5}, 2, 31},
		{"3, 2, 5", []int{3, 2, 5}, 3, 8},
		{"2, 3", []int{2, 3, 3}, 4, 6},
		{"10", []int{10, 10}, 2, 25},
		{"2", []int{2, 2, 2}, 3, 7},
	} {
		game := analyse(t, grundy.Form{Game: "mixed-base", Piles: "1 1", Base: c.base})
		for piles := range every(c.count, c.largest) {
			want, worth := 0, 1
			for _, radix := range c.radices {
				column := 0
				for _, coins := range piles {
					column += coins / worth
				}
				want, worth = want+column%radix*worth, worth*radix
			}
			if got, added := game.Value(grundy.NewPosition(piles...)), game.Base.Sum(piles); got != want || added != want {
				t.Fatalf("base %s at %v: the value is %d and the sum %d, want %d", c.base, piles, got, added, want)
			}
		}
	}
}

func TestJosephusNimIsLostAtTheSurvivorOfTheRing(t *testing.T) {
	survivor := func(people int) int {
		var ring []int
		for person := range people {
			ring = append(ring, person+1)
		}
		for len(ring) > 1 {
			ring = append(ring[2:], ring[0])
		}
		return ring[0]
	}
	for x, y := range []int{0, 0, 1, 0, 1, 2, 3, 0, 1, 2, 3, 4, 5, 6, 7, 0} {
		if got := survivor(x + 1); got != 2*y+1 {
			t.Fatalf("the survivor of %d is %d, want %d", x+1, got, 2*y+1)
		}
	}
	checkTraps(t, analyse(t, grundy.Form{Game: "josephus", Piles: "50 50"}), every(2, 50), func(piles []int) bool {
		return 2*piles[1]+1 == survivor(piles[0]+1)
	})
}

func TestTheJenkynsMayberryFormulaHoldsForSomeSymmetricHypergraphs(t *testing.T) {
	for _, c := range []struct {
		piles, sizes string
		holds        bool
	}{
		{"8 8 8", "1 2", true}, {"5 5 5 5", "2", true}, {"5 5 5 5", "1 2 3", true}, {"3 3 3 3 3", "2 3", true},
		{"4 4 4 4", "1 3", false}, {"4 4 4", "1", false},
	} {
		game := analyse(t, grundy.Form{Game: "hypergraph", Piles: c.piles, Sizes: c.sizes})
		heights := map[grundy.Position]int{}
		var height func(grundy.Position) int // the most moves that a game can last
		height = func(p grundy.Position) int {
			p = p.Sorted()
			if _, known := heights[p]; !known {
				heights[p] = 0
				for next := range game.Moves(p) {
					heights[p] = max(heights[p], height(next)+1)
				}
			}
			return heights[p]
		}
		largest, _ := game.Position(c.piles)
		holds := true
		for piles := range every(largest.Len(), largest.Pile(0)) {
			p, m := grundy.NewPosition(piles...), slices.Min(piles)
			for i := range piles {
				piles[i] -= m
			}
			y := height(grundy.NewPosition(piles...)) + 1
			formula := height(p)
			if triangle := y * (y - 1) / 2; m > triangle {
				formula = triangle + (m-triangle-1)%y
			}
			holds = holds && formula == game.Value(p)
		}
		if holds != c.holds {
			t.Errorf("for %d piles with sizes %s, the formula holds: %t", largest.Len(), c.sizes, holds)
		}
	}
}

func TestWythoffsTrapsFollowTheGoldenRatio(t *testing.T) {
	game := analyse(t, grundy.Form{Game: "wythoff", Piles: "50 50"})
	for piles := range every(2, 50) {
		small, large := slices.Min(piles), slices.Max(piles)
		if got, want := game.Value(grundy.NewPosition(piles...)) == 0, small == int(float64(large-small)*math.Phi); got != want {
			t.Errorf("%v is a trap: %t", piles, got)
		}
	}
}

func TestChompIsWonFromARectangleAndLostWithOneSquareOverTwoRows(t *testing.T) {
	game, limits := analyse(t, grundy.Chomp.Example), grundy.Chomp.Limits
	for rows := limits.Fewest; rows <= limits.Most(); rows++ {
		for columns := 1; columns <= limits.Largest(rows); columns++ {
			if game.Value(grundy.NewPosition(slices.Repeat([]int{columns}, rows)...)) == 0 {
				t.Errorf("%d rows of %d are a trap", rows, columns)
			}
		}
	}
	for first := 1; first <= limits.Largest(2); first++ {
		for second := range first + 1 {
			if got := game.Value(grundy.NewPosition(first, second)) == 0; got != (first == second+1) {
				t.Errorf("%d, %d is a trap: %t", first, second, got)
			}
		}
	}
}
