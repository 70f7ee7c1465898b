package typed

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"lastcoin/internal/i18n"
)

// The shortest and the longest that a clock may be set to.
const (
	MinClock = time.Second
	MaxClock = time.Hour
)

// Why a clock was refused. Each is a message for the teacher.
var (
	ErrClockUnread   = i18n.Error("this is not a length of time: write it like 5:00, 5 min or 90 s")
	ErrClockShort    = i18n.Error("a clock must run for at least 1 second")
	ErrClockLong     = i18n.Error("a clock can run for at most 60 minutes")
	ErrClockNoUnit   = i18n.Error("this could be minutes or seconds: add a unit, as in 1.5 min, or write 1:30")
	ErrClockColon    = i18n.Error("after a colon, write two digits from 00 to 59, as in 1:05")
	ErrClockDecimals = i18n.Error("the digits after the point or comma could be read in two ways: use a colon, as in 2:30")
	ErrClockFraction = i18n.Error("a clock counts whole seconds")
)

// The units are those of every language that the site speaks.
const (
	amount  = `(\d+(?:[.,]\d+)?|[.,]\d+)`
	hours   = `(?:hours?|hrs?|h|stunden?|std|heures?|horas?|godzin[ayę]?|godz|个?小时|小時|ساعات|ساع[ةه])`
	minutes = `(?:minut(?:e[sn]?|os?|[ayę])?|mins?|mn|m|['’′]|分[钟鐘]?|دقيق[ةه]|دقا[ئي]ق|د)`
	seconds = `(?:se[ck](?:onds?|ondes?|und(?:en?|[ayę])?|s)?|seg(?:undos?)?|s|["”″]|''|秒[钟鐘]?|ثاني[ةه]|ثوان[يٍ]?|ث)`
	andThen = `[.,]? ?(?:(?:and|und|et|y|e|i) |[و零] ?)?`
)

// inFigures rewrites Arabic's decimal point, and its words for one and two of a unit.
var inFigures = strings.NewReplacer(
	"٫", ".", "ساعة واحدة", "1h", "دقيقة واحدة", "1m", "دقيقتان", "2m", "دقيقتين", "2m", "ثانية واحدة", "1s", "ثانيتان", "2s", "ثانيتين", "2s",
)

// Both ways of writing a length of time capture its hours, minutes and seconds.
var (
	withColons = regexp.MustCompile(`^(?:(\d+) ?: ?)?(\d*) ?: ?(\d+) ?(?:` + minutes + `|` + seconds + `)?\.?$`)
	withUnits  = regexp.MustCompile(`^(?:` + amount + ` ?` + hours + andThen + `)?(?:` + amount + ` ?` + minutes + andThen + `)?` +
		`(?:` + amount + ` ?` + seconds + `?\.?)?$`)

	bareMinutes = regexp.MustCompile(hours + andThen + amount + `$`)
	sixtieths   = regexp.MustCompile(`^[0-5]\d$`)
	unitless    = regexp.MustCompile(`^\d*(?:[., ]+\d+)+$`)
	// 2.30 may be 2:30, and 1,200 may be twelve hundred.
	twoReadings = regexp.MustCompile(`[.,](?:0[1-9]|[1345]\d|2[0-46-9]|\d{3})$`)
)

// Clock reads a length of time as people write it. A bare number is seconds.
func Clock(text string) (time.Duration, error) {
	parts, err := clockParts(inFigures.Replace(strings.Join(strings.Fields(Keyword(text)), " ")))
	if err != nil {
		return 0, err
	}
	var total float64
	for _, part := range parts {
		// An absent part reads as zero, and an enormous one as infinity.
		n, _ := strconv.ParseFloat(strings.Replace(part, ",", ".", 1), 64)
		total = total*60 + n
	}
	switch whole := math.Round(total); {
	case total < MinClock.Seconds():
		return 0, ErrClockShort
	case total > MaxClock.Seconds():
		return 0, ErrClockLong
	case math.Abs(total-whole) > 1e-6:
		return 0, ErrClockFraction
	default:
		return time.Duration(whole) * time.Second, nil
	}
}

// clockParts returns the hours, minutes and seconds in text. Any may be empty.
func clockParts(text string) ([]string, error) {
	if match := withColons.FindStringSubmatch(text); match != nil {
		if !sixtieths.MatchString(match[3]) || match[1] != "" && !sixtieths.MatchString(match[2]) {
			return nil, ErrClockColon
		}
		return match[1:], nil
	}
	if bareMinutes.MatchString(text) {
		text += "m"
	}
	match := withUnits.FindStringSubmatch(text)
	switch {
	case unitless.MatchString(text):
		return nil, ErrClockNoUnit
	case match == nil || text == "":
		return nil, ErrClockUnread
	case slices.ContainsFunc(match[1:], twoReadings.MatchString):
		return nil, ErrClockDecimals
	}
	return match[1:], nil
}
