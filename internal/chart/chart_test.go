package chart

import (
	"strings"
	"testing"

	"lastcoin/internal/lesson"
	"lastcoin/internal/nim"
)

func eachVariant(do func(nim.Variant)) {
	for take := nim.MinMaxTake; take <= nim.MaxMaxTake; take++ {
		for _, rules := range []nim.Rules{{MaxTake: take}, {MaxTake: take, LastWins: true}} {
			for _, start := range rules.Starts() {
				do(nim.Variant{Rules: rules, Start: start})
			}
		}
	}
}

func TestThePilesLayoutGivesNothingAway(t *testing.T) {
	eachVariant(func(v nim.Variant) {
		columns, rows := PileGrid(v)
		if columns%v.Gap() == 0 || v.Start%columns == 1 || (v.Start+1)%columns == 1 {
			t.Errorf("%+v is laid out in rows of %d", v, columns)
		}
		// The stylesheet has classes for this range.
		if columns > 13 || rows > 6 || columns*rows <= v.Start {
			t.Errorf("%+v has a grid of %d by %d", v, columns, rows)
		}
	})
}

func TestATrayHoldsExactlyItsChips(t *testing.T) {
	for _, count := range []int{0, 1, 4, 5, 28, 29, 46, 3000} {
		tray := NewTray(count, count)
		chips := len(tray.Loose)
		for _, box := range tray.Settled {
			chips += box.Width * box.Height / (ChipSize * ChipSize)
		}
		if chips != count || len(tray.Loose)+len(tray.Settled) > 6 {
			t.Errorf("%d games drawn as %d chips: %+v", count, chips, tray)
		}
		for _, chip := range tray.Loose {
			if chip.Y < 0 || chip.X+ChipSize > tray.Width {
				t.Errorf("chip %d of %d is outside the tray", chip.Number, count)
			}
		}
	}
}

func TestStacksStayOnTheCanvasAndToScale(t *testing.T) {
	for _, games := range []int{0, 1, 46, 3000} {
		var tally lesson.Tally
		tally.Strip[1].Lost, tally.Strip[2].Won, tally.Strip[3].Won = games, games, min(games, 1)
		s := NewStrip(tally, nim.Coins.Rules, 21)
		lost, won, single := s.Columns[20], s.Columns[19], s.Columns[18]
		if lost.Depth != won.Rise || s.Top-won.Rise < countRoom-1 || s.Bottom+lost.Depth > StripHeight-countRoom+1 {
			t.Errorf("%d games: band %d to %d, rise %d, depth %d", games, s.Top, s.Bottom, won.Rise, lost.Depth)
		}
		if (single.Rise > 0) != (games > 0) {
			t.Errorf("%d games: a single turn is %d high", games, single.Rise)
		}
	}
}

func TestThePenRingsExactlyTheInksTraps(t *testing.T) {
	eachVariant(func(v nim.Variant) {
		for _, ink := range []nim.Ink{{}, v.Ink(1), v.Ink(2), v.Ink(3), v.Ink(4), v.Twist()} {
			strokes, _ := NewStrip(lesson.Tally{}, v.Rules, v.Start+1).Pen(ink)
			names, rings := map[string]bool{}, 0
			for _, stroke := range strokes {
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

func TestFitKeepsAnyPhraseInItsBox(t *testing.T) {
	for _, phrase := range []string{"mover won", strings.Repeat("W", 200), strings.Repeat("先手の勝ち", 8), strings.Repeat("la ", 66)} {
		text := Fit(phrase, 120, 200, 28)
		if len(text.Lines)*text.Leading() > 200 || strings.ReplaceAll(strings.Join(text.Lines, ""), " ", "") != strings.ReplaceAll(phrase, " ", "") {
			t.Errorf("%q was set as %+v", phrase, text)
		}
		for _, line := range text.Lines {
			if ems(line)*float64(text.Size) > 120 {
				t.Errorf("%q is too wide at size %d", line, text.Size)
			}
		}
	}
}
