package onepile

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"lastcoin/internal/lesson/onepile"
	"lastcoin/internal/words"
	"lastcoin/views/figure"
	"lastcoin/views/figure/strip"
)

func eachVariant(do func(onepile.Variant)) {
	for take := onepile.MinMaxTake; take <= onepile.MaxMaxTake; take++ {
		for _, rules := range []onepile.Rules{{MaxTake: take}, {MaxTake: take, LastWins: true}} {
			for _, start := range rules.Starts() {
				do(onepile.Variant{Rules: rules, Start: start})
			}
		}
	}
}

func TestThePilesLayoutGivesNothingAway(t *testing.T) {
	eachVariant(func(v onepile.Variant) {
		h := heap(v)
		columns, rows := h.Columns, h.Rows
		if columns%v.Gap() == 0 || v.Start%columns == 1 || (v.Start+1)%columns == 1 {
			t.Errorf("%+v is laid out in rows of %d", v, columns)
		}
		// The stylesheet has classes for this range.
		if columns > 13 || rows > 6 || columns*rows <= v.Start {
			t.Errorf("%+v has a grid of %d by %d", v, columns, rows)
		}
	})
}

func TestThePenRingsExactlyTheInksTraps(t *testing.T) {
	eachVariant(func(v onepile.Variant) {
		for _, ink := range []onepile.Ink{{}, v.Ink(onepile.ActOne, 1), v.Ink(onepile.ActOne, 2), v.Ink(onepile.ActOne, 3), v.Ink(onepile.ActOne, 4), v.Ink(onepile.ActTwo, 4)} {
			book := words.Stock(v.Plan().Wording)
			drawn := pen{strip.New(figure.Chart{Plan: v.Plan(), Act: onepile.ActTwo, Words: book}), book}
			drawn.work(ink)
			names, rings := map[string]bool{}, 0
			for _, stroke := range drawn.Strokes {
				names[stroke.Name] = true
				if strings.HasPrefix(stroke.Name, "ring-") {
					rings++
				}
				if strings.ContainsAny(stroke.Path, "%!N") {
					t.Errorf("%+v: bad path %s", v, stroke.Path)
				}
			}
			if want := len(ink.Rings) + len(ink.Winning) + len(ink.Losing) + len(ink.Climb); len(names) != want || rings != len(ink.Rings) {
				t.Errorf("%+v: %d strokes and %d rings for %+v", v, len(names), rings, ink)
			}
		}
	})
}

func TestEveryPileInSoloHasAGrid(t *testing.T) {
	for most := onepile.MinMaxTake; most <= onepile.MaxMaxTake; most++ {
		for start := onepile.MinStart; start < onepile.MaxPile; start++ {
			if h := heap(onepile.Variant{Rules: onepile.Rules{MaxTake: most}, Start: start}); h.Columns > 13 || h.Rows > 6 {
				t.Errorf("%d coins, take up to %d: the stylesheet has no grid of %d by %d", start, most, h.Columns, h.Rows)
			}
		}
	}
}

// Anywhere else, "win" would seem to label a trap.
func TestThePenWritesWinOverThePilesThatWin(t *testing.T) {
	plan := onepile.Coins.Plan()
	c := figure.Chart{Plan: plan, Words: words.Stock(plan.Wording), Rungs: onepile.Rungs}
	var svg strings.Builder
	if err := (Views{}).Chart(c).Shapes.Render(t.Context(), &svg); err != nil {
		t.Fatal(err)
	}
	if want := fmt.Sprintf(`text-anchor="middle"><tspan x="%d" y="\d+">win<`, strip.New(c).X(7)); !regexp.MustCompile(want).MatchString(svg.String()) {
		t.Errorf("it is not centred on 6, 7 and 8: no %s", want)
	}
}
