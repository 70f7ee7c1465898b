package anyrule

import (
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
	takeRange = regexp.MustCompile(`^(\d) *(?:[-–−]|\.\.|to) *(\d)$`)
	// No take has two digits, so "134" is three takes. In a longer list, "12" is a mistake.
	bareDigits = regexp.MustCompile(`^\d+$`)
	takeJoiner = regexp.MustCompile(`[./+&]|\b(or|and)\b`)
)

// readTakes reads "1,3,4", "1, 3 or 4", "134" or "1-3". Empty text means the takes as published.
func readTakes(text string) (takes []int, err error) {
	text = typed.Keyword(text)
	items := typed.Words(takeJoiner.ReplaceAllString(typed.Undashed(text), " "))
	switch ends := takeRange.FindStringSubmatch(text); {
	case text == "":
		return publishedTakes, nil
	case ends != nil:
		items = nil
		for digit := ends[1][0]; digit <= ends[2][0]; digit++ {
			items = append(items, string(digit))
		}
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
