package solo

import (
	"maps"
	"math/rand/v2"
	"net/url"
	"reflect"
	"slices"
	"testing"

	"lastcoin/internal/lesson"
	"lastcoin/internal/lesson/manypiles"
	"lastcoin/internal/lesson/onepile"
)

func TestEveryRunSurvivesItsAddress(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	toss := func() bool { return rng.IntN(2) == 0 }
	var setups []Setup
	for most := onepile.MinMaxTake; most <= onepile.MaxMaxTake; most++ {
		for start := onepile.MinStart; start < onepile.MaxPile; start++ {
			v := onepile.Variant{Rules: onepile.Rules{MaxTake: most, LastWins: toss()}, Start: start}
			setups = append(setups, Setup{Variant: v, Friend: toss()})
		}
	}
	for range 100 {
		piles := []int{1 + rng.IntN(manypiles.MaxPile), 1 + rng.IntN(manypiles.MaxPile), 1 + rng.IntN(manypiles.MaxPile)}
		setups = append(setups, Setup{Piles: lesson.Piles(piles[rng.IntN(2):]...), LastLoses: toss(), Friend: toss()})
	}
	for _, setup := range setups {
		run := New(setup, Record{})
		for range 30 {
			switch moves := slices.Collect(lesson.Moves(run.Game.Rules, run.Game.Position())); {
			case len(moves) > 0:
				run, _ = run.Play(moves[rng.IntN(len(moves))])
			case toss():
				run = run.Review()
			default:
				run = run.Next()
			}
			survivesItsAddress(t, run)
		}
	}
}

func survivesItsAddress(t *testing.T, r Run) {
	t.Helper()
	address, err := url.Parse(Path(r))
	if err != nil {
		t.Fatal(err)
	}
	read, err := Parse(address.Query())
	if maps.Equal(read.Past.Faced, r.Past.Faced) { // one may be nil, and the other empty
		read.Past.Faced = r.Past.Faced
	}
	if err != nil || !reflect.DeepEqual(read, r) {
		t.Fatalf("%s is read as %+v, %v, want %+v", address, read, err, r)
	}
}

func TestPilesAreReadAsInTheExplorer(t *testing.T) {
	for text, want := range map[string]lesson.Position{
		"3-5-7": lesson.Piles(3, 5, 7), "٣,٥,٧": lesson.Piles(3, 5, 7), "（3，5）": lesson.Piles(3, 5), "-3,5": {}, "3,-5": {},
	} {
		run, err := Parse(url.Values{"rules": {ManyPiles}, "piles": {text}})
		if run.Piles != want || (err != nil) != (want.Len() == 0) {
			t.Errorf("%q was read as %v, %v", text, run.Piles, err)
		}
	}
}
