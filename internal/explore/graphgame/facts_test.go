package graphgame_test

import (
	"cmp"
	"fmt"
	"strings"
	"testing"

	"lastcoin/internal/explore/graphgame"
)

func read(t *testing.T, form graphgame.Form) *graphgame.Game {
	t.Helper()
	game, wrong := graphgame.Find(form.Game).Read(form)
	if wrong.Any() {
		t.Fatalf("%+v was refused: %+v", form, wrong)
	}
	return game
}

func verdict(t *testing.T, name, graph string) graphgame.Verdict {
	t.Helper()
	game := read(t, graphgame.Form{Game: name, Graph: graph})
	return game.Judge(game.Start)
}

func TestValuesAreThoseThatAreKnown(t *testing.T) {
	for _, c := range []struct {
		game, graph string
		smallest    int
		values      []int
	}{
		{"grim", "path", 1, []int{0, 1, 2, 0, 1, 2, 3, 1, 2, 3, 4, 0, 3, 4}},
		{"grim", "complete", 1, []int{0, 1, 0, 1, 0, 1, 0, 1}},
		{"kayles", "path", 1, []int{1, 1, 2, 0, 3, 1, 1, 0, 3, 3, 2, 2, 4, 0}},
		{"edge-nim", "cycle", 3, []int{1, 0, 1, 0, 1, 0}},
		{"edge-nim", "complete", 2, []int{1, 1, 1, 1, 1}},
		{"transversal", "cycle", 3, []int{2, 3, 3, 4, 5, 5, 6, 7, 7}},
	} {
		for i, want := range c.values {
			graph := fmt.Sprint(c.graph, ":", c.smallest+i)
			if got := verdict(t, c.game, graph).Value; got != want {
				t.Errorf("%s on %s: got %d, want %d", c.game, graph, got, want)
			}
		}
	}
}

func TestOutcomesAreThoseThatAreKnown(t *testing.T) {
	for _, c := range []struct {
		game, graph string
		want        graphgame.Outcome
	}{
		{"triangle", "complete:3", graphgame.Draw}, {"triangle", "complete:4", graphgame.Draw}, {"triangle", "complete:5", graphgame.Win},
		{"loops", "cycle:3", graphgame.Draw}, {"loops", "cycle:26", graphgame.Draw}, {"loops", "AA", graphgame.Draw},
		{"loops", "path:25", graphgame.Lose}, {"loops", "path:26", graphgame.Win},
	} {
		if got := verdict(t, c.game, c.graph).Outcome; got != c.want {
			t.Errorf("%s on %s: got %d, want %d", c.game, c.graph, got, c.want)
		}
	}
}

func TestAPositionIsWorthTheNimSumOfItsParts(t *testing.T) {
	game := read(t, graphgame.Form{Game: "kayles", Graph: "path:3 + path:5 + path:13"})
	var got []string
	for _, part := range game.Parts(game.Start) {
		got = append(got, fmt.Sprint(part.Vertices.Len(), ":", part.Value))
	}
	if value := game.Judge(game.Start).Value; strings.Join(got, " ") != "3:2 5:3 13:4" || value != 2^3^4 {
		t.Errorf("the parts are %v, and the value %d", got, value)
	}
}

// Each form is the hardest of those that its family says will fit.
func TestWhatIsSaidToFitDoes(t *testing.T) {
	for _, form := range []graphgame.Form{
		{Game: "grim", Graph: "complete:14"}, {Game: "grim", Graph: "cycle:26"}, {Game: "kayles", Graph: "cycle:26"},
		{Game: "edge-nim", Graph: "complete:6"}, {Game: "edge-nim", Graph: "cycle:3", Weights: "9"}, {Game: "edge-nim", Graph: "star:4", Weights: "9"},
		{Game: "vertex-nim", Graph: "complete:12"}, {Game: "vertex-nim", Graph: "complete:3", Weights: "9"},
		{Game: "geography", Graph: "complete:12"}, {Game: "loops", Graph: "complete:14"},
		{Game: "triangle", Graph: "path:11"}, {Game: "transversal", Graph: "complete:14"}, {Game: "parity", Graph: "complete:7"},
	} {
		read(t, form)
	}
}

func TestEveryGraphOnOfferCanBePlayed(t *testing.T) {
	for _, family := range graphgame.Families {
		for _, graph := range append([]string{family.Example.Graph}, family.Graphs...) {
			game := read(t, graphgame.Form{Game: family.Example.Game, Graph: graph})
			if len(game.Options(game.Start)) == 0 || game.Form().Graph != graph {
				t.Errorf("%s has no move on %q, or spells it %q", family.Name, graph, game.Form().Graph)
			}
		}
	}
}

func TestAMistakeNamesItsCause(t *testing.T) {
	for form, want := range map[graphgame.Form]string{
		{Game: "grim", Graph: "complete:15"}:                       "more than the limit of 20,000 positions and 130,000 moves",
		{Game: "triangle", Graph: "complete:6"}:                    "the complete graph on 5 points",
		{Game: "edge-nim", Graph: "complete:8"}:                    "That is 28 edges, and the limit is 26",
		{Game: "grim", Graph: "AB, BC3"}:                           "“BC3” gives an edge a weight, but edges have none in this game",
		{Game: "edge-nim", Graph: "path:4", Weights: "1 2"}:        "That is 2 numbers for 3 edges",
		{Game: "vertex-nim", Graph: "path:4", Weights: "1 2 3"}:    "That is 3 numbers for 4 vertices",
		{Game: "vertex-nim", Graph: "path:4", Weights: "0"}:        "0 is too small",
		{Game: "vertex-nim", Graph: "path:4", Weights: "10"}:       "10 is too large: the limit is 9",
		{Game: "geography", Graph: "path:4", Start: "E"}:           "The graph has no vertex “E”",
		{Game: "geography", Graph: "path:4", Start: "A B"}:         "Type just one",
		{Game: "parity", Graph: "path:4"}:                          "D has no arrow out of it",
		{Game: "parity", Graph: "cycle:4", Odd: "B, Z"}:            "The graph has no vertex “Z”",
		{Game: "parity", Graph: "cycle:4", Numbers: "1, 2, 3, 4x"}: "“4x” is not a whole number",
	} {
		_, wrong := graphgame.Find(form.Game).Read(form)
		if got := fmt.Sprint(cmp.Or(wrong.Graph, wrong.Weights, wrong.Numbers, wrong.Odd, wrong.Start)); !strings.Contains(got, want) {
			t.Errorf("%+v: got %q, want %q", form, got, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	for i, family := range graphgame.Families {
		e := family.Example
		f.Add(uint8(i), e.Graph, e.Weights, e.Numbers, e.Odd, e.Start)
	}
	f.Fuzz(func(t *testing.T, i uint8, graph, weights, numbers, odd, start string) {
		family := graphgame.Families[int(i)%len(graphgame.Families)]
		game, wrong := family.Read(graphgame.Form{Graph: graph, Weights: weights, Numbers: numbers, Odd: odd, Start: start})
		if wrong.Any() {
			return
		}
		if again := read(t, game.Form()); again.Form() != game.Form() || again.Start != game.Start {
			t.Errorf("%+v is read as %+v", game.Form(), again.Form())
		}
		game.Places()
		game.Board(game.Start)
	})
}
