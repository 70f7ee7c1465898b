package lesson

import (
	"slices"
	"testing"
)

func TestSankIgnoresOrderAndDistrustsFewTurns(t *testing.T) {
	sunk := Sank(Piles(3, 4, 5), Tally{Faced: map[Position]Count{
		Piles(3, 4, 5): {Won: 21, Lost: 39},
		Piles(1, 2, 3): {Won: 7, Lost: 7},
		Piles(3, 1, 2): {Lost: 4},
		Piles(2, 2, 5): {Lost: 2},
		Piles(1, 1, 1): {Won: 5, Lost: 5},
		Piles(2, 0, 2): {Lost: 9},
		Piles(0, 0, 4): {Lost: 1},
	}})
	two := []Fared{{Piles(2, 2), Count{Lost: 9}}}
	three := []Fared{{Piles(1, 2, 3), Count{Won: 7, Lost: 11}}, {Piles(2, 2, 5), Count{Lost: 2}}}
	if !slices.Equal(sunk.TwoPiles, two) || !slices.Equal(sunk.ThreePiles, three) {
		t.Errorf("got %v", sunk)
	}
}

func TestThePositionAskedAboutLeadsWhetherOrNotItSank(t *testing.T) {
	asked := Piles(1, 2, 3)
	for _, count := range []Count{{}, {Won: 5, Lost: 1}, {Won: 1, Lost: 5}} {
		tally := Tally{Faced: map[Position]Count{Piles(3, 1, 2): count}}
		want := []Fared{{asked, count}}
		for coins := 2; coins <= 5; coins++ {
			other := Fared{Piles(1, 1, coins), Count{Lost: 10 - coins}}
			tally.Faced[other.Position] = other.Count
			want = append(want, other)
		}
		if got := Sank(Piles(3, 4, 5), tally).LedBy(asked, tally).ThreePiles; !slices.Equal(got, want[:MostSunk]) {
			t.Errorf("with %+v: got %v", count, got)
		}
	}
}
