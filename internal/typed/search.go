package typed

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"lastcoin/internal/i18n"
)

// MaxSearch is the most characters that a search may have.
const MaxSearch = 200

// ErrLongSearch refuses a search that is longer.
var ErrLongSearch = i18n.Error("that is longer than any title")

// Search is words that a title must all contain, in any order, case or accents.
type Search []string

// ParseSearch reads a search. Nothing in it is a wildcard or an operator.
func ParseSearch(text string) (Search, error) {
	if utf8.RuneCountInString(text) > MaxSearch {
		return nil, ErrLongSearch
	}
	words := Words(searchable(strings.ToValidUTF8(text, "")))
	for i, word := range words {
		// Arabic joins "the" to its noun, and a title may have the noun without it.
		if noun, found := strings.CutPrefix(word, "ال"); found && utf8.RuneCountInString(noun) > 1 {
			words[i] = noun
		}
	}
	return words, nil
}

// Finds reports whether title matches the search.
func (s Search) Finds(title string) bool {
	title = searchable(title)
	for _, word := range s {
		if !strings.Contains(title, word) {
			return false
		}
	}
	return true
}

// plainer covers what Unicode does not decompose, and what phones' keyboards substitute.
var plainer = map[rune]string{
	'ß': "ss", 'æ': "ae", 'œ': "oe", 'ø': "o", 'ł': "l", 'đ': "d", 'ħ': "h",
	'‘': "'", '’': "'", '“': `"`, '”': `"`, '–': "-", '—': "-",
	// Arabic letters that are written for one another, on Persian keyboards too, and the stroke that stretches a word.
	'ة': "ه", 'ى': "ي", 'ی': "ي", 'ک': "ك", 'ٱ': "ا", 'ـ': "",
}

// respelt joins two Arabic spellings of one word: مسئول with مسؤول, and عبد الله with عبدالله. It expects decomposed text.
var respelt = strings.NewReplacer("ي\u0654و", "وو", "عبد ال", "عبدال")

// searchable returns text in lower case, with no accents and with ASCII digits.
func searchable(text string) string {
	var folded strings.Builder
	folded.Grow(len(text))
	for _, r := range respelt.Replace(norm.NFKD.String(text)) {
		r = unicode.ToLower(unicode.ToUpper(r)) // by way of upper case, ς meets σ and ı meets i
		if r < utf8.RuneSelf {
			folded.WriteByte(byte(r))
		} else if plain, found := plainer[r]; found {
			folded.WriteString(plain)
		} else if !unicode.In(r, unicode.Mn, unicode.Cf) {
			folded.WriteRune(foldRune(r))
		}
	}
	return folded.String()
}
