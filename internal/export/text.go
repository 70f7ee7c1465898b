package export

import (
	"regexp"
	"strings"
	"time"

	"lastcoin/internal/lesson"
)

const formulaStart = `[\s\pZ"]*[-=+@＝＋－＠]`

var (
	formula = regexp.MustCompile(`^(?:[\t\r\n]|` + formulaStart + `)`)
	// A class called 9/1 or 10-2 would become a date, and 007 a number, even in quotes.
	value = regexp.MustCompile(`(?i)^(?:true|false|` + valuePart + `*\d` + valuePart + `*)$`)
	// Opened with the wrong separator, a file is split inside its quotes.
	splitFormula = map[Separator]*regexp.Regexp{
		Comma:     regexp.MustCompile(`([;\t\r\n])(` + formulaStart + `)`),
		Semicolon: regexp.MustCompile(`([,\t\r\n])(` + formulaStart + `)`),
	}
	unfitForNames = regexp.MustCompile(`[^\pL\pM\pN]+`)
)

// valuePart matches a piece of a number, a time or an English date.
const valuePart = `(?:[\d\s\p{Sc}.,:/%()+-]|e[-+]?\d|[ap]m|jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|` +
	`aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|(?:nov|dec)(?:ember)?)`

// text returns a quoted cell, with an apostrophe before anything that a
// spreadsheet would take for a formula or a value.
func text(s string, separator Separator) string {
	s = splitFormula[separator].ReplaceAllString(s, "$1'$2")
	if formula.MatchString(s) || value.MatchString(s) {
		s = "'" + s
	}
	return `"` + strings.ReplaceAll(s, `"`, `""`) + `"`
}

// FileName names a download of several sessions, made on a day.
func (t Table) FileName(day time.Time) string { return t.fileName(day, "") }

// FileNameOf names a download of one session.
func (t Table) FileNameOf(s lesson.Session, zone *time.Location) string {
	const longest = 40
	title := []rune(strings.ToLower(s.Title))
	return t.fileName(s.Created.In(zone), string(title[:min(len(title), longest)]))
}

func (t Table) fileName(day time.Time, title string) string {
	return unfitForNames.ReplaceAllString("lastcoin "+day.Format(time.DateOnly)+" "+title+" ", "-") + t.Name
}
