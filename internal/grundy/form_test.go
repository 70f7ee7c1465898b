package grundy_test

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	"lastcoin/internal/grundy"
)

func TestListsReadTheSameHoweverTheyArePunctuated(t *testing.T) {
	for _, typed := range []string{
		"1,3,4", " 1 3  4 ", "1;3; 4;", "{1, 3, 4}", "[1,3,4]", "(1 3 4)", "｛１，３；４｝", "１、３　４", "1\u00a03\t4", "01,03,04",
	} {
		set, _ := grundy.Form{Game: "subtraction", Piles: "9", Set: typed + " 3"}.Read()
		piles, _ := grundy.Form{Game: "nim", Piles: typed}.Read()
		if set.Form().Set != "1, 3, 4" || piles.Form().Piles != "1, 3, 4" {
			t.Errorf("%q was read as the set %v and the piles %v", typed, set.Set, piles.Start)
		}
	}
}

func TestSetsOfPilesReadTheSameHoweverTheyAreSpelled(t *testing.T) {
	for _, typed := range []string{
		"AB,BC,D", "ab bc d", "{A,B},{B,C},{D}", "{{1,2}, {2,3}, {4}}", "{AB, BC, D}", "A B, B C, D", "a,b; c,b; d", "A+B B-C D", "ＡＢ、ＢＣ、Ｄ", "BA BC, AB D",
	} {
		setup, wrong := grundy.Form{Game: "hypergraph", Piles: "1 2 3 4", Sets: typed}.Read()
		if got := setup.Form().Sets; got != "AB, BC, D" {
			t.Errorf("%q was read as %q: %v", typed, got, wrong.Sets)
		}
	}
}

func TestAMistakeNamesItsCause(t *testing.T) {
	set := func(typed string) grundy.Form { return grundy.Form{Game: "subtraction", Piles: "9", Set: typed} }
	for form, want := range map[grundy.Form]string{
		set("{}"):                            "There is no number here",
		set("1.5"):                           "“1.5” is not a whole number",
		set("1-3"):                           "“1-3” is not a whole number",
		set("2²"):                            "“2²” is not a whole number",
		set("1, two"):                        "“two” is not a whole number",
		set("1, -2"):                         "“-2” has a minus sign",
		set("0, 1"):                          "To take 0 is not a move",
		set("1,500"):                         "“1,500” looks like one number in the thousands",
		set("201"):                           "201 is too large: the limit is 200",
		set(strings.Repeat("9", 99)):         "“9999999999999999…” is far too large",
		set("1 2 3 4 5 6 7 8 9 10 11 12 13"): "That is 13 numbers, and the limit is 12",

		{Game: "chess"}:                                            "no game called “chess”",
		{Game: "nim", Piles: "1,000"}:                              "number in the thousands",
		{Game: "nim", Piles: "1,500"}:                              "“1,500” looks like one number in the thousands",
		{Game: "imark", Piles: "1,100", Set: "1", Divisors: "2"}:   "“1,100” looks like one number in the thousands",
		{Game: "nim", Piles: "001,100,011"}:                        "A pile of 100 is too large",
		{Game: "hypergraph", Piles: "1 2", Sets: "AB, BC"}:         "The set BC needs a pile C, but the game has only 2 piles",
		{Game: "hypergraph", Piles: "1 2", Sets: "AB, BX"}:         "“BX” is not a set of piles",
		{Game: "hypergraph", Piles: "1 2", Sets: "AB", Sizes: "1"}: "both sets and sizes",
		{Game: "hypergraph", Piles: "1 2", Sizes: "1 3"}:           "cannot take from 3 piles",
		{Game: "hypergraph", Piles: "1 2"}:                         "There is no set here",
		{Game: "hypergraph", Piles: "1 2 12", Sets: "AB"}:          "with 3 piles the limit is 11",
		{Game: "mixed-base", Piles: "1 2", Base: "3 1"}:            "Nothing can be written in base 1",
		{Game: "nim", Piles: "1 2 32"}:                             "A pile of 32 is too large: with 3 piles the limit is 31",
		{Game: "nim", Piles: "259"}:                                "A pile of 259 is too large",
		{Game: "nim", Piles: "1 1 1 1 1 1 1 1"}:                    "That is 8 piles, but this game is played here with 1 to 7 piles",
		{Game: "nim", Piles: "1", Last: "draws"}:                   "“draws” is neither",
		{Game: "sharing", Piles: "1 2"}:                            "That is 2 piles, but this game is played here with 3 piles",
		{Game: "yama", Piles: "25 26"}:                             "That is 51 coins in all, and the limit is 50",
		{Game: "yama", Piles: "2 5", Last: "loses"}:                "Only Subtraction and Nim",
		{Game: "exact", Piles: "2 5", K: "3"}:                      "cannot take from 3 piles when the game has only 2",
		{Game: "exact", Piles: "2 5", K: "0"}:                      "at least 1 pile",
		{Game: "exact", Piles: "2 5", K: "1 2"}:                    "Type just one",
		{Game: "imark", Piles: "9", Set: "1", Divisors: "1"}:       "To divide by 1 is not a move",
		{Game: "division", Piles: "0", Set: "1", Divisors: "2"}:    "Play ends at 1",
	} {
		_, wrong := form.Read()
		got := fmt.Sprint(cmp.Or(wrong.Game, wrong.Piles, wrong.Set, wrong.Divisors, wrong.K, wrong.Sets, wrong.Sizes, wrong.Base, wrong.Last))
		if !strings.Contains(got, want) {
			t.Errorf("%+v: got %q, want %q", form, got, want)
		}
	}
}

func TestNoMoveLeadsPastTheLimits(t *testing.T) {
	for _, family := range grundy.Families {
		game := analyse(t, family.Example)
		limits := game.Bounds()
		for count := max(limits.Fewest, len(game.Sets)+1); count <= limits.Most(); count++ {
			piles := slices.Repeat([]int{limits.Largest(count)}, count)
			if limits.InAll || family.Example.Game == "sharing" {
				piles[0] = 0
			}
			for next := range game.Moves(grundy.NewPosition(piles...)) {
				if _, err := game.Position(next.String()); err != nil {
					t.Fatalf("%s moves from %v to %v: %v", family.Name, piles, next, err)
				}
			}
		}
	}
}

func TestAFoulNamesTheRuleThatItBreaks(t *testing.T) {
	// Each move is made from its game's example.
	for _, c := range []struct {
		game string
		to   []int
		want string
	}{
		{"subtraction", []int{17}, "From 21 you can leave 20, 19 or 18, but not 17."},
		{"nim", []int{3, 4, 5}, "You changed nothing, and you may not pass."},
		{"nim", []int{2, 3, 5}, "You took from 2 piles, but a move takes from only one."},
		{"nim", []int{2, 5, 5}, "You added coins, but a move in this game only takes them."},
		{"moore", []int{0, 0, 0, 7}, "You took from 3 piles, but a move takes from at most 2."},
		{"exact", []int{0, 4, 5, 7}, "You took from 1 pile, but a move takes from exactly 2."},
		{"slow", []int{2, 2, 6}, "You took 2 from one pile, but a move takes only 1 from each."},
		{"slow-moore", []int{2, 3, 5}, "You took from 3 piles, but a move takes from at most 2."},
		{"hypergraph", []int{2, 5, 3, 2}, "You took from AC, but a move takes from AB, BC or D."},
		{"mixed-base", []int{3, 5, 10}, "You took 3 in all. In this base its final zeros number 1, but one of your takes has only 0."},
		{"josephus", []int{8, 3}, "What you took weighs 4, but half the total weight, rounded down, is 3."},
		{"divisor", []int{4, 4, 10}, "You took 4, which does not divide the pile of 10."},
		{"yama", []int{7, 9}, "You took 1, but a move takes at least 2."},
		{"yama", []int{6, 5}, "You added nothing to the other pile, but a move adds exactly 1."},
		{"triangular", []int{8, 7}, "You took 3 and added 3, but a move adds at least 1, and fewer than it takes."},
		{"sharing", []int{2, 4, 8}, "You took 2 and added 1, but a move adds as many as it takes."},
		{"sharing", []int{1, 8, 6}, "The pile you added to would have 8, which is more than the 6 left in the pile you took from."},
	} {
		setup, _ := grundy.Find(c.game).Example.Read()
		if got := setup.Check(grundy.Move{From: setup.Start, To: grundy.NewPosition(c.to...)}); fmt.Sprint(got) != c.want {
			t.Errorf("%s to %v: got %q, want %q", c.game, c.to, got, c.want)
		}
	}
}

func TestTwoMovesToOnePositionAreBothListed(t *testing.T) {
	game := analyse(t, grundy.Form{Game: "division", Piles: "2", Set: "1", Divisors: "2 3"})
	from, to := grundy.NewPosition(2), grundy.NewPosition(1)
	want := []grundy.Move{{From: from, To: to}, {From: from, To: to, Divisor: 2}, {From: from, To: to, Divisor: 3}}
	if got := game.Winning(from); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestSetsThatDivideInTheWrongPlacesAreRefused(t *testing.T) {
	for _, sets := range []string{"A,B B,C", "A\tB B\tC"} {
		if _, wrong := (grundy.Form{Game: "hypergraph", Piles: "1 2 3", Sets: sets}).Read(); wrong.Sets == nil {
			t.Errorf("%q was accepted", sets)
		}
	}
}
