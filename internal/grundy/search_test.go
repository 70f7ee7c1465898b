package grundy_test

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"lastcoin/internal/grundy"
	"lastcoin/internal/i18n"
)

// isMove states each game's rule afresh, as a test of a pair of positions. It
// shares nothing with the package's way of listing moves.
func isMove(r grundy.Rules, from, to []int) bool {
	var falls, rises []int
	var giver, receiver int
	var touched string
	for i := range from {
		if to[i] < from[i] {
			falls, giver = append(falls, from[i]-to[i]), i
			touched += "ABCDEFG"[i : i+1]
		} else if to[i] > from[i] {
			rises, receiver = append(rises, to[i]-from[i]), i
		}
	}
	if len(falls) == 0 {
		return false
	}
	takes, transfers := len(rises) == 0, len(falls) == 1 && len(rises) == 1
	n, m := from[0], to[0]
	switch r.Example.Game {
	case "subtraction":
		return takes && len(falls) == 1 && slices.Contains(r.Set, falls[0])
	case "slow-moore":
		return takes && len(falls) <= r.K && sum(falls) == len(falls)
	case "hypergraph":
		return takes && (slices.Contains(r.Sizes, len(falls)) || slices.Contains(strings.Fields(strings.Trim(fmt.Sprint(r.Sets), "[]")), touched))
	case "mixed-base":
		// A place's worth divides the total exactly when it divides every take.
		worth := 1
		for _, radix := range r.Base {
			worth *= radix
			if (sum(falls)%worth == 0) == slices.ContainsFunc(falls, func(take int) bool { return take%worth != 0 }) {
				return false
			}
		}
		return takes
	case "josephus":
		weight := func(piles []int) float64 { return float64(piles[0] - 2*piles[1]) }
		return takes && len(falls) == 1 && weight(from)-weight(to) <= math.Floor(weight(from)/2)
	case "imark":
		return slices.Contains(r.Set, n-m) || slices.ContainsFunc(r.Divisors, func(d int) bool { return m*d == n })
	case "division":
		return m >= 1 && (slices.Contains(r.Set, n-m) || slices.ContainsFunc(r.Divisors, func(d int) bool { return (m-1)*d < n && n <= m*d }))
	case "nim":
		return takes && len(falls) == 1
	case "wythoff":
		return takes && slices.Min(falls) == slices.Max(falls)
	case "chomp":
		// The first row that is bitten is cut to some length, and so is every longer row after it.
		first := strings.Index("ABCDEFG", touched[:1])
		for i := first; i < len(from); i++ {
			if to[i] != min(from[i], to[first]) {
				return false
			}
		}
		return takes && m > 0
	case "moore":
		return takes && len(falls) <= r.K
	case "exact":
		return takes && len(falls) == r.K
	case "slow":
		return takes && len(falls) == r.K && sum(falls) == r.K
	case "divisor":
		return takes && len(falls) == 1 && !slices.ContainsFunc(from, func(coins int) bool { return coins%falls[0] != 0 })
	case "yama":
		return transfers && falls[0] >= 2 && rises[0] == 1
	case "triangular":
		return transfers && falls[0] >= 2 && rises[0] < falls[0]
	case "sharing":
		return transfers && falls[0] == rises[0] && to[receiver] <= to[giver]
	}
	panic("no rule for " + r.Name)
}

// search solves a game by trying every position as the result of a move from every other.
type search struct {
	rules  grundy.Rules
	all    [][]int
	values map[string]int
}

func (s search) moves(from []int) [][]int {
	return slices.DeleteFunc(slices.Clone(s.all), func(to []int) bool { return !isMove(s.rules, from, to) })
}

func (s search) value(from []int) int {
	key := fmt.Sprint(from)
	if _, known := s.values[key]; !known {
		var next []int
		for _, to := range s.moves(from) {
			next = append(next, s.value(to))
		}
		if s.rules.Misere && next == nil {
			next = []int{0}
		}
		for s.values[key] = 0; slices.Contains(next, s.values[key]); {
			s.values[key]++
		}
	}
	return s.values[key]
}

func TestEveryGameAgreesWithAnExhaustiveSearch(t *testing.T) {
	searched := map[*grundy.Family]bool{}
	// Each form's piles are the largest tried.
	for _, form := range []grundy.Form{
		{Game: "subtraction", Piles: "40", Set: "2 5 7"},
		{Game: "subtraction", Piles: "40", Set: "2 5 7", Last: "loses"},
		{Game: "subtraction", Piles: "9 9", Set: "1 3 4"},
		{Game: "subtraction", Piles: "4 4 4", Set: "1 3", Last: "loses"},
		{Game: "slow-moore", Piles: "4 4 4", K: "2"},
		{Game: "hypergraph", Piles: "3 3 3 3", Sets: "AB BC D"},
		{Game: "hypergraph", Piles: "4 4 4", Sets: "ABC A BC"},
		{Game: "hypergraph", Piles: "3 3 3 3", Sizes: "2 3"},
		{Game: "mixed-base", Piles: "12 12", Base: "3 2 5"},
		{Game: "mixed-base", Piles: "4 4 4", Base: "2 3 4"},
		{Game: "josephus", Piles: "12 12"},
		{Game: "nim", Piles: "4 4 4"},
		{Game: "nim", Piles: "4 4 4", Last: "loses"},
		{Game: "wythoff", Piles: "15 15"},
		{Game: "chomp", Piles: "6 6 6"},
		{Game: "chomp", Piles: "4 4 4 4"},
		{Game: "moore", Piles: "4 4 4", K: "2"},
		{Game: "exact", Piles: "4 4 4", K: "2"},
		{Game: "exact", Piles: "2 2 2 2 2", K: "3"},
		{Game: "slow", Piles: "5 5 5", K: "2"},
		{Game: "imark", Piles: "60", Set: "1 4", Divisors: "2 3"},
		{Game: "division", Piles: "60", Set: "1", Divisors: "2"},
		{Game: "division", Piles: "60", Set: "3 4", Divisors: "3 7"},
		{Game: "yama", Piles: "12 12"},
		{Game: "triangular", Piles: "12 12"},
		{Game: "sharing", Piles: "6 6 6"},
		{Game: "divisor", Piles: "12 12"},
		{Game: "divisor", Piles: "6 6 6"},
	} {
		game := analyse(t, form)
		searched[game.Family] = true
		largest, _ := game.Position(form.Piles)
		s := search{game.Rules, slices.Collect(every(largest.Len(), largest.Pile(0))), map[string]int{}}
		for _, from := range s.all {
			leavesTheSearch := game.Limits.InAll && sum(from) > largest.Pile(0)
			if _, err := game.Position(fmt.Sprint(from)); err == nil && !leavesTheSearch {
				s.compare(t, game, from)
			}
		}
	}
	if len(searched) != len(grundy.Families) {
		t.Errorf("%d of the %d families were searched", len(searched), len(grundy.Families))
	}
}

func (s search) compare(t *testing.T, game grundy.Analysis, from []int) {
	t.Helper()
	p, moves := grundy.NewPosition(from...), s.moves(from)
	where := fmt.Sprintf("%s at %v", game.Name, p)
	if got, want := game.Value(p), s.value(from); got != want {
		t.Fatalf("%s: the value is %d, want %d", where, got, want)
	}
	if got := len(slices.Collect(game.Moves(p))); got != len(moves) {
		t.Fatalf("%s: %d moves, want %v", where, got, moves)
	}
	for _, to := range s.all {
		err := game.Check(grundy.Move{From: p, To: grundy.NewPosition(to...)})
		if _, foul := errors.AsType[*i18n.Refusal](err); foul == isMove(s.rules, from, to) {
			t.Fatalf("%s: the move to %v gave %v", where, to, err)
		}
	}
	if len(moves) == 0 {
		return
	}
	traps := slices.DeleteFunc(moves, func(to []int) bool { return s.value(to) != 0 })
	won := map[grundy.Position]bool{}
	for _, move := range game.Winning(p) {
		won[move.To] = true
	}
	if len(won) != len(traps) || slices.ContainsFunc(traps, func(to []int) bool { return !won[grundy.NewPosition(to...)] }) {
		t.Fatalf("%s: the winning moves lead to %v, want %v", where, won, traps)
	}
	reply := game.Reply(p).To.Piles()
	if !isMove(s.rules, from, reply) || len(traps) > 0 && s.value(reply) != 0 {
		t.Fatalf("%s: the computer moves to %v, and the traps are %v", where, reply, traps)
	}
}
