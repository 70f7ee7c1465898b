package anyrule

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"lastcoin/internal/i18n"
	"lastcoin/internal/typed"
)

// TakesField is the form's field for the takes.
const TakesField = "takes"

// The takes on offer.
const fewestTakes, mostTakes, largestTake = 2, 4, 6

var publishedTakes = []int{1, 3, 4}

var (
	errUnreadable = i18n.Error("type the takes as numbers from 1 to {largest}, such as 1, 3, 4", largestTake)
	errHowMany    = i18n.Error("choose two, three or four different takes")
	errNoOne      = i18n.Error("include 1: without it, a game can stick with coins still on the table")
	errAllOdd     = i18n.Error("include an even take: with only odd ones, the pile decides who wins and nobody’s choice matters")
)

var (
	takeRange = regexp.MustCompile(`\b\d(?: *(?:[-–—−]|to) *|[ ,]*(?:\.{2,}|…)[ ,]*)\d\b`)
	// In "1-3-4" the dashes only separate the takes.
	dashedList = regexp.MustCompile(`- *\d *-`)
	// No take has two digits, so "134" is three takes. In a longer list, "12" is a mistake.
	bareDigits = regexp.MustCompile(`^\d+$`)
	// "Or" and "and" are in each of the site's languages. A single letter needs its spaces, since it may be a mistyped digit.
	takeJoiner = regexp.MustCompile(`[./+&或和]|أو|او|و|\b(or|and|oder|und|ou|et|lub|albo)\b| [oyei] `)
)

// readTakes reads "1,3,4", "1, 3 or 4", "134" or "1-3, 6". Empty text means the takes as published.
func readTakes(text string) (takes []int, err error) {
	text = typed.Keyword(text)
	if !dashedList.MatchString(text) {
		text = takeRange.ReplaceAllStringFunc(text, spellRange)
	}
	items := typed.Words(takeJoiner.ReplaceAllString(typed.Undashed(text), " "))
	switch {
	case text == "":
		return publishedTakes, nil
	case strings.Contains(text, ".."): // a range that lacks an end
		return nil, errUnreadable
	case bareDigits.MatchString(text):
		items = strings.Split(text, "")
	}
	for _, item := range items {
		take, ok := typed.Number(item, 1, largestTake)
		if !ok {
			return nil, errUnreadable
		}
		takes = append(takes, take)
	}
	slices.Sort(takes)
	takes = slices.Compact(takes)
	return takes, checkTakes(takes)
}

// spellRange rewrites "2-4" as "2 3 4". A range that runs backwards is left unreadable.
func spellRange(text string) string {
	var takes []string
	for digit := text[0]; digit <= text[len(text)-1]; digit++ {
		takes = append(takes, string(digit))
	}
	return cmp.Or(strings.Join(takes, " "), "?")
}

func checkTakes(takes []int) error {
	switch {
	case len(takes) < fewestTakes || len(takes) > mostTakes:
		return errHowMany
	case takes[0] != 1:
		return errNoOne
	case !slices.ContainsFunc(takes, func(take int) bool { return take%2 == 0 }):
		return errAllOdd
	}
	return nil
}

// TakeSets lists every set of takes that a teacher may choose.
func TakeSets() (sets [][]int) {
	for members := range 1 << largestTake {
		var takes []int
		for take := 1; take <= largestTake; take++ {
			if members>>(take-1)&1 == 1 {
				takes = append(takes, take)
			}
		}
		if checkTakes(takes) == nil {
			sets = append(sets, takes)
		}
	}
	return sets
}
