package history

import (
	"slices"
	"strings"
	"time"

	"lastcoin/internal/typed"
)

// Scope says whose sessions a teacher is looking at. It is written in URLs.
type Scope string

// The scopes.
const (
	Mine   Scope = ""       // those that they own or co-teach
	School Scope = "school" // those whose results are shared with the school
	All    Scope = "all"    // both
)

// ParseScope reads a scope. Unknown text gives [Mine], the narrowest.
func ParseScope(text string) Scope {
	if scope := Scope(text); scope == School || scope == All {
		return scope
	}
	return Mine
}

// Filter picks out sessions for a teacher. The zero value picks all that they run.
type Filter struct {
	Scope       Scope
	Search      typed.Search
	First, Last Day
	IDs         []int64 // if any, only these
}

// Finds reports whether the search finds a session. If it is a colleague's, their email address counts as
// part of its title. A whole school shares the domain, so that counts only for a search with an @ in it.
func (f Filter) Finds(title, colleague string) bool {
	if colleague == "" {
		return f.Search.Finds(title)
	}
	if !slices.ContainsFunc(f.Search, func(word string) bool { return strings.Contains(word, "@") }) {
		colleague, _, _ = strings.Cut(colleague, "@")
	}
	return f.Search.Finds(title + " " + colleague)
}

// Span returns the times between which a session must have been created in
// zone, the second excluded. It does not matter which day was given first.
func (f Filter) Span(zone *time.Location) (from, until time.Time) {
	first, last := f.First.date, f.Last.date
	if last.IsZero() {
		last = time.Date(9999, time.December, 31, 0, 0, 0, 0, time.UTC)
	}
	if first.After(last) {
		first, last = last, first
	}
	return startOf(first, zone), startOf(last.AddDate(0, 0, 1), zone)
}

func startOf(date time.Time, zone *time.Location) time.Time {
	start := time.Date(date.Year(), date.Month(), date.Day(), 0, 0, 0, 0, zone)
	if start.Day() != date.Day() { // the clocks skipped midnight
		_, start = start.ZoneBounds()
	}
	return start
}

// Day is a date in no particular time zone. The zero value sets no limit.
type Day struct{ date time.Time }

// ParseDay reads a date. Empty text sets no limit.
func ParseDay(text string) (Day, error) {
	date, err := typed.Date(text)
	return Day{date}, err
}
