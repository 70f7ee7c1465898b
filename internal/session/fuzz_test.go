package session

import (
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"
)

func FuzzParseTitle(f *testing.F) {
	for _, seed := range []string{" Year  9\r\n", "数学\u3000１", "a \x00 b\xff", "\ufeff", strings.Repeat("é", MaxTitle+1)} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		title, err := ParseTitle(typed)
		if tooLong := utf8.RuneCountInString(title) > MaxTitle; tooLong != (err != nil) {
			t.Errorf("%q: %v", title, err)
		}
		breaks := func(r rune) bool { return unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp) }
		if !utf8.ValidString(title) || strings.ContainsFunc(title, breaks) || title != strings.TrimSpace(title) {
			t.Errorf("%q is not one tidy line", title)
		}
		if again, _ := ParseTitle(title); again != title {
			t.Errorf("%q becomes %q when it is saved again", title, again)
		}
		letters := func(s string) string {
			return strings.Join(strings.FieldsFunc(s, func(r rune) bool { return !unicode.In(r, unicode.L, unicode.M, unicode.N) }), "")
		}
		if letters(title) != letters(typed) {
			t.Errorf("%q has lost letters of %q", title, typed)
		}
	})
}
