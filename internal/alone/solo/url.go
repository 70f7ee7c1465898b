package solo

import (
	"fmt"
	"net/url"
	"strconv"
	"strings"

	"lastcoin/internal/i18n"
	"lastcoin/internal/lesson"
	"lastcoin/internal/typed"
)

// ErrDamaged refuses a URL whose games could not have been played.
var ErrDamaged = i18n.Error("the games in this address could not have been played, so part of it may be missing")

// Path returns the URL that holds all of a run: the setup, the record, and
// people's moves in this game, from which the computer's follow.
func Path(r Run) string {
	state := r.fields()
	if r.Past.Won > 0 {
		state.Set("won", strconv.Itoa(r.Past.Won))
	}
	if r.Past.Lost > 0 {
		state.Set("lost", strconv.Itoa(r.Past.Lost))
	}
	if len(r.Past.Faced) > 0 {
		var counts []int
		for _, p := range r.Positions() {
			counts = append(counts, r.Past.Faced[p])
		}
		state.Set("faced", join(counts))
	}
	var takes []string
	for turn := range r.Game.Turns() {
		if r.isPerson(turn.Player) {
			takes = append(takes, r.Game.Written(turn.Move))
		}
	}
	if len(takes) > 0 {
		state.Set("takes", join(takes))
	}
	if r.Reviewing {
		state.Set("review", "1")
	}
	return (&url.URL{Path: "/solo", RawQuery: state.Encode()}).String()
}

// StartPath returns the URL at which anyone can start a run.
func StartPath(s Setup) string { return Path(New(s, Record{})) }

// Parse is the inverse of [Path]. Its errors are for the visitor to read.
func Parse(query url.Values) (Run, error) {
	setup, err := readSetup(query)
	if err != nil {
		return Run{}, err
	}
	past, err := readRecord(query, setup)
	if err != nil {
		return Run{}, err
	}
	r, err := lesson.Replay(New(setup, past), list(query, "takes"))
	if err != nil {
		return r, ErrDamaged
	}
	if query.Has("review") {
		r = r.Review()
	}
	return r, nil
}

func readRecord(query url.Values, s Setup) (past Record, err error) {
	for name, count := range map[string]*int{"won": &past.Won, "lost": &past.Lost} {
		if query.Has(name) {
			if *count, err = number(query.Get(name), MaxGames); err != nil {
				return past, err
			}
		}
	}
	losses := past.Lost
	if s.Friend {
		losses = past.Games()
	}
	counts, positions := list(query, "faced"), s.Positions()
	if past.Games() >= MaxGames || len(counts) > len(positions) {
		return past, ErrDamaged
	}
	past.Faced = map[lesson.Position]int{}
	for i, text := range counts {
		count, err := number(text, losses)
		if err != nil {
			return past, err
		}
		if count > 0 {
			past.Faced[positions[i]] = count
		}
	}
	return past, nil
}

func join[T any](items []T) string {
	return strings.ReplaceAll(strings.Trim(fmt.Sprint(items), "[]"), " ", "-")
}

// list splits what [join] wrote or people typed, in upper case. A repeated field continues the
// list: the form has one for each pile, and the page's script adds one for a move.
func list(query url.Values, name string) []string {
	return typed.Words(typed.Undashed(strings.ToUpper(strings.Join(query[name], " "))))
}

func number(text string, largest int) (int, error) {
	n, ok := typed.Number(text, 0, largest)
	if !ok {
		return 0, ErrDamaged
	}
	return n, nil
}
