package dashboard

import (
	"fmt"
	"slices"

	"lastcoin/internal/archive/history"
	"lastcoin/internal/i18n"
	"lastcoin/internal/lesson"
)

// The canvas of a session's small picture: each act's width, and the heights of 100% and 0%.
const (
	barPitch, barMargin  = 28, 5
	barCeiling, barFloor = 13, 46
)

// barLeft returns where an act's bar stands. The acts run in the direction of reading, as on the results page.
func barLeft(act, acts int, rightToLeft bool) int {
	if rightToLeft {
		act = acts - 1 - act
	}
	return act * barPitch
}

func barY(percent int) int { return barFloor - percent*(barFloor-barCeiling)/100 }

// across returns the path of a level line, a little wider than a bar.
func across(left, y int) string { return fmt.Sprintf("M%d %dh%d", left+2, y, barPitch-4) }

// hasOutcome reports whether a session's picture has a bar in it.
func hasOutcome(entry history.Entry) bool {
	return slices.ContainsFunc(entry.Acts, func(t lesson.Tally) bool { return t.Chances > 0 })
}

// outcomeText says what the picture shows.
func outcomeText(entry history.Entry) i18n.Message {
	var shares []i18n.Message
	for _, tally := range entry.Acts {
		if tally.Chances > 0 {
			shares = append(shares, i18n.M("{n}%", tally.Percent()))
		}
	}
	return i18n.M("Winning moves found, act by act: {shares}", i18n.And(shares))
}
