package export

import (
	"regexp"
	"strings"
	"time"

	"lastcoin/internal/session"
)

const formulaStart = `[\s\pZ"]*[-=+@＝＋－＠]`

var (
	formula = regexp.MustCompile(`^(?:[\t\r\n]|` + formulaStart + `)`)
	// Opened with the wrong separator, a file is split inside its quotes.
	splitFormula = map[Separator]*regexp.Regexp{
		Comma:     regexp.MustCompile(`([;\t\r\n])(` + formulaStart + `)`),
		Semicolon: regexp.MustCompile(`([,\t\r\n])(` + formulaStart + `)`),
	}
	unfitForNames = regexp.MustCompile(`[^\pL\pM\pN]+`)
)

// text returns a quoted cell, with an apostrophe before anything that a
// spreadsheet would take for a formula or a value.
func text(s string, separator Separator) string {
	s = splitFormula[separator].ReplaceAllString(s, "$1'$2")
	if formula.MatchString(s) || readsAsValue(s) {
		s = "'" + s
	}
	return `"` + strings.ReplaceAll(s, `"`, `""`) + `"`
}

// FileName names a download of several sessions, made on a day.
func (t Table) FileName(day time.Time) string { return filePrefix(day, "") + t.Name }

// FilePrefix starts the name of every download of one session, with its date and title.
func FilePrefix(info session.Info, zone *time.Location) string {
	const longest = 40
	title := []rune(strings.ToLower(info.Title))
	return filePrefix(info.Created.In(zone), string(title[:min(len(title), longest)]))
}

func filePrefix(day time.Time, title string) string {
	return unfitForNames.ReplaceAllString("lastcoin "+day.Format(time.DateOnly)+" "+title+" ", "-")
}
