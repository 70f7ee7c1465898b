package grundy

import (
	"math/bits"
	"regexp"
	"slices"
	"strings"

	"lastcoin/internal/typed"
)

// MaxPileSets is the most sets that Hypergraph Nim may list.
const MaxPileSets = 35

// PileSet is a choice of piles, with a bit for each.
type PileSet uint8

// Has reports whether a pile is in the set, counting piles from 0.
func (s PileSet) Has(pile int) bool { return s>>pile&1 == 1 }

func (s PileSet) String() string {
	var name string
	for pile := range maxPiles {
		if s.Has(pile) {
			name += PileName(pile)
		}
	}
	return name
}

func setNames(sets []PileSet) []string {
	names := make([]string, len(sets))
	for i, set := range sets {
		names[i] = set.String()
	}
	return names
}

var (
	// What may stand between sets, strongest first. Anything weaker stands between the piles of one set.
	setSeparators = []*regexp.Regexp{
		regexp.MustCompile(`[)\]}]`), regexp.MustCompile(`[;؛]`), regexp.MustCompile(`[,、،]`), regexp.MustCompile(`\s`),
	}
	pileJoiner = regexp.MustCompile(`\s*[-–+&]\s*`)
)

// readPileSets reads sets such as "AB, BC, D" or "{1, 2}, {2, 3}, {4}".
func readPileSets(list string) ([]PileSet, error) {
	var sets []PileSet
	for _, name := range splitPileSets(pileJoiner.ReplaceAllString(strings.ToUpper(typed.Fold(list)), "")) {
		var set PileSet
		for _, r := range name {
			pile := max(strings.IndexRune("ABCDEFG", r), strings.IndexRune("1234567", r))
			if pile < 0 {
				return nil, typed.Mistakef("%s is not a set of piles. The piles are A, B, C and so on: type sets such as AB, BC, D.", typed.Quote(name))
			}
			set |= 1 << pile
		}
		// "A,B B,C" and pasted rows divide in the wrong places, which shows as a pile named twice.
		if size := bits.OnesCount8(uint8(set)); size < len(name) || size == 1 && slices.Contains(sets, set) {
			return nil, typed.Mistakef("It is not clear how the sets divide at %s. Type each as one word, as in AB, BC, D.", typed.Quote(name))
		}
		if !slices.Contains(sets, set) {
			sets = append(sets, set)
		}
	}
	switch {
	case len(sets) == 0:
		return nil, typed.Mistakef("There is no set here. Type sets of piles such as AB, BC, D, or give their sizes instead.")
	case len(sets) > MaxPileSets:
		return nil, typed.Mistakef("That is %d sets, and the limit is %d.", len(sets), MaxPileSets)
	}
	return sets, nil
}

// splitPileSets returns each set as one word.
func splitPileSets(list string) []string {
	for _, separator := range setSeparators {
		groups := slices.DeleteFunc(separator.Split(list, -1), func(group string) bool { return len(typed.Words(group)) == 0 })
		if len(groups) < 2 {
			continue
		}
		var names []string
		for _, group := range groups {
			words := typed.Words(group)
			if name := strings.Join(words, ""); len(name) == len(words) {
				words = []string{name} // its piles were named one by one
			}
			names = append(names, words...)
		}
		return names
	}
	return typed.Words(list)
}

func checkPileSets(sets []PileSet, start Position) error {
	for _, set := range sets {
		if last := bits.Len8(uint8(set)) - 1; last >= start.Len() {
			return typed.Mistakef("The set %v needs a pile %s, but the game has only %s.", set, PileName(last), piles(start.Len()))
		}
	}
	return nil
}
