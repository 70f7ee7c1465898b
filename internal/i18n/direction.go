package i18n

import (
	"regexp"
	"strings"
)

// Unicode's isolates. What stands between an opening one and the closing one keeps
// its direction, in HTML and SVG alike, whatever stands around it.
const (
	OpenLeftToRight = "\u2066"
	OpenRightToLeft = "\u2067"
	OpenEitherWay   = "\u2068" // as its first letter runs, or with no letter from left to right
	CloseIsolate    = "\u2069"
)

// Direction returns the value of the dir attribute.
func (l *Language) Direction() string {
	if l.RightToLeft {
		return "rtl"
	}
	return "ltr"
}

// Isolated reports whether a text begins by giving its own direction.
func Isolated(text string) bool {
	return strings.HasPrefix(text, OpenLeftToRight) || strings.HasPrefix(text, OpenRightToLeft) || strings.HasPrefix(text, OpenEitherWay)
}

// inOwnOrder isolates a value's direction, since a right-to-left sentence would turn
// the position "3, 4, 5" into "5 ,4 ,3". One number or clock is safe as it is.
func inOwnOrder(value string) string {
	if Isolated(value) || strings.Trim(value, "0123456789:") == "" {
		return value
	}
	return OpenEitherWay + value + CloseIsolate
}

// numbersInARow matches a position or a game's takes, such as "1, 2, 3".
// It does not match a list that uses Arabic or Chinese commas.
var numbersInARow = regexp.MustCompile(`\d+(,? \d+)+`)

// keepNumbersInOrder applies [inOwnOrder] to the lists of numbers in a
// translation, so that translators need type no invisible marks.
func keepNumbersInOrder(translation string) string {
	return numbersInARow.ReplaceAllStringFunc(translation, inOwnOrder)
}

// KeepNumbersTogether stops a line from breaking within a position, such as "1, 2, 3".
func KeepNumbersTogether(text string) string {
	return numbersInARow.ReplaceAllStringFunc(text, func(numbers string) string { return strings.ReplaceAll(numbers, " ", "\u00a0") })
}
