package figure

import (
	"strings"
	"unicode"

	"lastcoin/internal/i18n"
	"lastcoin/internal/words"
	"lastcoin/views/chart"
)

// Hand returns the typeface in which the pen can write all of book, with stand-ins for where it is not loaded.
func Hand(book *words.Book) string {
	switch script := book.Language().Script; {
	case script == i18n.Arabic:
		return "'Aref Ruqaa', 'Segoe UI', Arial, sans-serif"
	case script == i18n.Chinese:
		return "'Kaiti SC', STKaiti, KaiTi, sans-serif"
	case book.Vietnamese():
		return "'Patrick Hand', Arial, sans-serif"
	default:
		return "Caveat, 'Segoe Print', 'Bradley Hand', cursive"
	}
}

// Write is [chart.Fit] for the pen. Its Latin hands are a quarter narrower than print.
// Those of other scripts reach further up and down, so they are set smaller.
func Write(book *words.Book, phrase string, width, height, size int) chart.Text {
	if book.Language().Script != i18n.Latin || strings.ContainsFunc(phrase, isForeign) {
		return chart.Fit(phrase, width, height, size*4/5)
	}
	return chart.Fit(phrase, width*4/3, height, size)
}

func isForeign(r rune) bool { return unicode.IsLetter(r) && !unicode.Is(unicode.Latin, r) }
