package typed

import (
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// Words splits a list at its spaces, commas, semicolons and brackets, on any keyboard.
func Words(list string) []string { return strings.FieldsFunc(Fold(list), isSeparator) }

func isSeparator(r rune) bool {
	return unicode.IsSpace(r) || strings.ContainsRune(",;、。،؛{}[]()", r)
}

var joiningDash = regexp.MustCompile(`([\pL\d])(?: - |-)`)

// Undashed rewrites a list such as "3-4-5" with spaces, for a field in which
// that cannot be a range. A dash that begins a word is a minus sign, and stays.
func Undashed(list string) string { return joiningDash.ReplaceAllString(Fold(list), "$1 ") }

// Emails returns the email addresses in a list, without the names beside them. It does not check them.
func Emails(list string) []string {
	if list = Fold(list); strings.Count(list, "@") < 2 {
		return []string{strings.Trim(list, " ,;、。،؛")} // which may have spaces around its @
	}
	return slices.DeleteFunc(Words(list), func(word string) bool { return !strings.Contains(word, "@") })
}

// Number parses one whole number, and reports whether it is valid and from least to most.
func Number(text string, least, most int) (int, bool) {
	numbers, err := Numbers(text)
	if err != nil || len(numbers) > 1 || numbers[0] < least || numbers[0] > most {
		return 0, false
	}
	return numbers[0], true
}

// Numbers reads at least one whole number, however the list is punctuated.
func Numbers(list string) ([]int, error) {
	words := Words(list)
	if len(words) == 0 {
		return nil, Mistakef("There is no number here. Type at least one.")
	}
	// In "1,010" the 010 may be the end of one number, but in "001,010" it is a padded number of its own.
	allPadded := isPadded(words[0])
	numbers := make([]int, len(words))
	for i, word := range words {
		n, err := strconv.ParseUint(strings.TrimPrefix(word, "+"), 10, 24)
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
	if number := thousands.FindString(Fold(list)); number != "" && !isPadded(Words(list)[0]) {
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
