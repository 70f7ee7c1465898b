package typed

import (
	"regexp"
	"strings"
	"time"

	"lastcoin/internal/i18n"
)

// ErrDate refuses a date.
var ErrDate = i18n.Error("write a real date as year, month and day, such as 2026-09-30")

var dateSeparators = regexp.MustCompile(`[-/.\s年月日]+`)

// Date reads a date with the year first, since 3/4/2026 could be either of two days. Empty text is the zero time.
func Date(text string) (time.Time, error) {
	if text = strings.TrimSpace(Fold(text)); text == "" {
		return time.Time{}, nil
	}
	date, err := time.Parse("2006-1-2", strings.TrimSuffix(dateSeparators.ReplaceAllString(text, "-"), "-"))
	if err != nil || date.Year() < 1000 { // the first day of year 1 is the zero time
		return time.Time{}, ErrDate
	}
	return date, nil
}
