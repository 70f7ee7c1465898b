package history

import (
	"regexp"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"lastcoin/internal/i18n"
)

// MaxSearch is the most characters that a search may have.
const MaxSearch = 200

// Refusals of what was typed into a filter.
var (
	ErrLongSearch = i18n.Error("that is longer than any title")
	ErrBadDate    = i18n.Error("write a real date as year, month and day, such as 2026-09-30")
)

// Scope says whose sessions a teacher is looking at. It is written in addresses.
type Scope string

// The scopes.
const (
	Mine   Scope = ""       // those that they own or co-teach
	School Scope = "school" // those whose results are shared with the school
	All    Scope = "all"    // both
)

// ParseScope reads a scope. What it does not know is the narrowest.
func ParseScope(text string) Scope {
	if scope := Scope(text); scope == School || scope == All {
		return scope
	}
	return Mine
}

// Filter picks out sessions for a teacher. The zero value picks all that they run.
type Filter struct {
	Scope       Scope
	Search      Search
	First, Last Day
	IDs         []int64 // if any, only these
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

var dateSeparators = regexp.MustCompile(`[-/.\s]+`)

// ParseDay reads a date with the year first, since 3/4/2026 could be either of two days.
func ParseDay(typed string) (Day, error) {
	typed = strings.TrimSpace(typed)
	if typed == "" {
		return Day{}, nil
	}
	date, err := time.Parse("2006-1-2", dateSeparators.ReplaceAllString(typed, "-"))
	if err != nil || date.Year() < 1000 { // the first day of year 1 would mean no limit
		return Day{}, ErrBadDate
	}
	return Day{date}, nil
}

// Search is words that a title must all contain, in any order, case or accents.
type Search []string

// ParseSearch reads a search. No character in it has a special meaning.
func ParseSearch(typed string) (Search, error) {
	if utf8.RuneCountInString(typed) > MaxSearch {
		return nil, ErrLongSearch
	}
	return strings.Fields(fold(strings.ToValidUTF8(typed, ""))), nil
}

// Finds reports whether title answers the search.
func (s Search) Finds(title string) bool {
	title = fold(title)
	for _, word := range s {
		if !strings.Contains(title, word) {
			return false
		}
	}
	return true
}

// plainer covers what Unicode does not decompose, and what phones' keyboards substitute.
var plainer = map[rune]string{
	'ß': "ss", 'æ': "ae", 'œ': "oe", 'ø': "o", 'ł': "l", 'đ': "d", 'ħ': "h",
	'‘': "'", '’': "'", '“': `"`, '”': `"`, '–': "-", '—': "-",
}

func fold(text string) string {
	var folded strings.Builder
	folded.Grow(len(text))
	for _, r := range norm.NFKD.String(text) {
		r = unicode.ToLower(unicode.ToUpper(r)) // by way of upper case, ς meets σ and ı meets i
		switch {
		case r < utf8.RuneSelf:
			folded.WriteByte(byte(r))
		case plainer[r] != "":
			folded.WriteString(plainer[r])
		case !unicode.In(r, unicode.Mn, unicode.Cf):
			folded.WriteRune(r)
		}
	}
	return folded.String()
}
