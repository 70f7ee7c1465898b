package i18n

import (
	"slices"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
)

// pluralsOf returns the CLDR forms that whole numbers take in a language. Every one turns up by 100.
func pluralsOf(tag language.Tag) []plural.Form {
	used := map[plural.Form]bool{}
	for n := range 101 {
		used[pluralOf(tag, n)] = true
	}
	all := []plural.Form{plural.Zero, plural.One, plural.Two, plural.Few, plural.Many, plural.Other}
	return slices.DeleteFunc(all, func(form plural.Form) bool { return !used[form] })
}

func pluralOf(tag language.Tag, n int) plural.Form {
	return plural.Cardinal.MatchPlural(tag, max(n, -n), 0, 0, 0, 0)
}

// Plurals returns how many forms a placeholder lists in the language.
func (l *Language) Plurals() int { return len(l.plurals) }

// formFor returns the index of the plural form for a value, among the given
// number of forms. Two forms work in any language, as singular and plural.
func (l *Language) formFor(value any, forms int) int {
	n, isNumber := value.(int)
	switch {
	case isNumber && forms == len(l.plurals):
		return slices.Index(l.plurals, pluralOf(l.tag, n))
	case isNumber && n == 1:
		return 0
	default:
		return forms - 1
	}
}
