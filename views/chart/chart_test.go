package chart

import (
	"strings"
	"testing"
)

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

func TestPunctuationBeginsNoLine(t *testing.T) {
	for phrase, want := range map[string]string{"le piège\u00a0?": "le|piège\u00a0?", "留下陷阱，就赢": "留下陷阱，|就赢"} {
		if lines, _ := wrap(phrase, 4); strings.Join(lines, "|") != want {
			t.Errorf("%q is broken as %q", phrase, lines)
		}
	}
}
