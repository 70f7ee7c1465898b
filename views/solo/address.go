package solo

import (
	"errors"
	"fmt"
	"net/url"
	"strconv"
	"strings"

	"lastcoin/internal/nim"
	"lastcoin/views/ui"
)

// ErrDamaged refuses an address whose games could not have been played.
var ErrDamaged = errors.New("the games in this address could not have been played, so part of it may be missing")

// Path returns the address that holds all of a run: the rules, the record, and
// the visitor's takes in this game, from which the computer's follow.
func Path(s nim.Solo) string {
	state := url.Values{}
	if s.Past.Won > 0 {
		state.Set("won", strconv.Itoa(s.Past.Won))
	}
	if s.Past.Lost > 0 {
		state.Set("lost", strconv.Itoa(s.Past.Lost))
		state.Set("faced", join(s.Past.Faced[1:s.Variant.Start+1]))
	}
	var takes []int
	for turn := range s.Game.Turns() {
		if turn.Seat == s.Seat() {
			takes = append(takes, turn.Take)
		}
	}
	if len(takes) > 0 {
		state.Set("takes", join(takes))
	}

	switch path := ui.SoloPath(s.Variant); {
	case len(state) == 0:
		return path
	case strings.Contains(path, "?"):
		return path + "&" + state.Encode()
	default:
		return path + "?" + state.Encode()
	}
}

// Parse is the inverse of [Path]. Its errors are for the visitor to read.
func Parse(query url.Values) (nim.Solo, error) {
	variant, err := parseVariant(query)
	if err != nil {
		return nim.Solo{}, err
	}
	past, err := parseRecord(query, variant)
	if err != nil {
		return nim.Solo{}, err
	}
	takes, err := split(query.Get("takes"), variant.Start, variant.MaxTake)
	s := nim.NewSolo(variant, past)
	for _, take := range takes {
		if s, err = s.Play(take); err != nil {
			return s, ErrDamaged
		}
	}
	return s, err
}

func parseVariant(query url.Values) (v nim.Variant, err error) {
	word := func(name string) string { return strings.ToLower(strings.TrimSpace(query.Get(name))) }
	switch word("rules") {
	case "", "coins":
		return nim.Coins, nil
	case "flags":
		return nim.Flags, nil
	case "custom":
	default:
		return v, errors.New("in the address, “rules” must be coins, flags or custom")
	}
	if v.MaxTake, err = strconv.Atoi(word("max")); err != nil || v.MaxTake < nim.MinMaxTake || v.MaxTake > nim.MaxMaxTake {
		return v, fmt.Errorf("in the address, “max” is the largest take, and must be from %d to %d", nim.MinMaxTake, nim.MaxMaxTake)
	}
	if v.LastWins = word("last") == "wins"; !v.LastWins && word("last") != "loses" {
		return v, errors.New("in the address, “last” must be wins or loses")
	}
	// Any pile that can be laid out will do. A list of the lesson's own would be a list of traps.
	if v.Start, err = strconv.Atoi(word("start")); err != nil || v.Start < smallestStart || v.Start >= nim.MaxPile {
		return v, fmt.Errorf("in the address, “start” is the pile, and must be from %d to %d", smallestStart, nim.MaxPile-1)
	}
	return v, nil
}

// smallestStart is the smallest pile that any lesson starts from.
const smallestStart = 6

func parseRecord(query url.Values, v nim.Variant) (past nim.Record, err error) {
	for name, count := range map[string]*int{"won": &past.Won, "lost": &past.Lost} {
		if query.Has(name) {
			if *count, err = number(query.Get(name), nim.MaxSoloGames); err != nil {
				return past, err
			}
		}
	}
	if past.Won+past.Lost >= nim.MaxSoloGames {
		return past, ErrDamaged
	}
	faced, err := split(query.Get("faced"), v.Start, past.Lost)
	copy(past.Faced[1:], faced)
	return past, err
}

const separator = "-"

func join(numbers []int) string {
	return strings.ReplaceAll(strings.Trim(fmt.Sprint(numbers), "[]"), " ", separator)
}

// split reads a list that is no longer than length, of numbers no larger than largest.
func split(list string, length, largest int) (numbers []int, err error) {
	if list == "" {
		return nil, nil
	}
	for item := range strings.SplitSeq(list, separator) {
		n, err := number(item, largest)
		if err != nil || len(numbers) == length {
			return nil, ErrDamaged
		}
		numbers = append(numbers, n)
	}
	return numbers, nil
}

func number(text string, largest int) (int, error) {
	n, err := strconv.Atoi(text)
	if err != nil || n < 0 || n > largest {
		return 0, ErrDamaged
	}
	return n, nil
}
