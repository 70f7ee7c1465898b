// Package typed reads what people type or paste, on any keyboard and in any of the site's
// languages: lists, numbers, clocks, dates, join codes and searches. Each reader gives
// what was meant, or an error that names the cause.
package typed

import (
	"fmt"

	"lastcoin/internal/i18n"
)

// Mistakef returns an [i18n.Refusal] in English, the explorer's only language, formatted as by fmt.Sprintf.
func Mistakef(format string, values ...any) error {
	return i18n.Refuse(i18n.Verbatim(fmt.Sprintf(format, values...)))
}

// Quote returns enough of a word to find it by, in quotation marks.
func Quote(word string) string {
	const enough = 16
	if letters := []rune(word); len(letters) > enough {
		word = string(letters[:enough]) + "…"
	}
	return "“" + word + "”"
}
