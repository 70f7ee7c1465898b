package typed

import (
	"strings"
	"unicode"

	"golang.org/x/text/width"
)

// Fold undoes the differences between keyboards. It narrows full-width characters, writes
// every script's digits in ASCII, and drops what cannot be seen, such as direction marks.
func Fold(text string) string { return strings.Map(foldRune, width.Fold.String(text)) }

// Keyword returns a word in the form in which it is compared: folded, trimmed and in lower case.
func Keyword(text string) string { return strings.ToLower(strings.TrimSpace(Fold(text))) }

func foldRune(r rune) rune {
	switch {
	case unicode.IsDigit(r):
		// Unicode lays digits out in runs of ten, from zero.
		zero := r
		for unicode.IsDigit(zero - 1) {
			zero--
		}
		return '0' + (r-zero)%10
	case unicode.Is(unicode.Cf, r):
		return -1
	default:
		return r
	}
}
