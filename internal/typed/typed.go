// Package typed reads the lists of numbers that people type into the explorer,
// and words the refusal of anything else.
package typed

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"lastcoin/internal/fold"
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

// Words splits a list at its spaces, commas, semicolons and brackets, on any keyboard.
func Words(list string) []string { return strings.FieldsFunc(fold.Typed(list), IsSeparator) }

// IsSeparator reports whether r may stand between the items of a list.
func IsSeparator(r rune) bool {
	return unicode.IsSpace(r) || strings.ContainsRune(",;、،؛{}[]()", r)
}

// Numbers reads at least one whole number, however the list is punctuated.
func Numbers(list string) ([]int, error) {
	words := Words(list)
	if len(words) == 0 {
		return nil, Mistakef("There is no number here. Type at least one.")
	}
	// The 010 of "1,010" may be the end of a number, but not that of "001,010".
	allPadded := isPadded(words[0])
	numbers := make([]int, len(words))
	for i, word := range words {
		n, err := strconv.ParseUint(word, 10, 24)
		switch {
		case errors.Is(err, strconv.ErrRange):
			return nil, Mistakef("%s is far too large.", Quote(word))
		case err != nil && strings.IndexAny(word, "-−") == 0:
			return nil, Mistakef("%s has a minus sign. Use whole numbers with no sign.", Quote(word))
		case err != nil:
			return nil, Mistakef("%s is not a whole number. Type each number in digits, with commas or spaces between.", Quote(word))
		case len(word) == 3 && isPadded(word) && !allPadded:
			return nil, Mistakef("%s looks like the end of a number in the thousands, which is too large.", Quote(word))
		}
		numbers[i] = int(n)
	}
	return numbers, nil
}

func isPadded(number string) bool { return len(number) > 1 && number[0] == '0' }

var thousands = regexp.MustCompile(`\b[1-9]\d{0,2}(,\d{3})+\b`)

// BlameThousands explains why a list was too long or too large. "1,200" is a
// list wherever that is allowed, but where it is not, it was more likely meant as
// one number. For any other list it returns err.
func BlameThousands(list string, err error) error {
	if number := thousands.FindString(fold.Typed(list)); number != "" && !isPadded(Words(list)[0]) {
		return Mistakef("%s looks like one number in the thousands, which is too large. As a list it is past the limit too.", Quote(number))
	}
	return err
}

// Join writes numbers as [Numbers] reads them.
func Join(numbers []int) string {
	items := make([]string, len(numbers))
	for i, n := range numbers {
		items[i] = strconv.Itoa(n)
	}
	return strings.Join(items, ", ")
}
