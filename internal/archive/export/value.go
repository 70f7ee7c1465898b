package export

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/goodsign/monday"

	"lastcoin/internal/typed"
)

var (
	word   = regexp.MustCompile(`[\pL\pM]+`)
	number = regexp.MustCompile(`^` + numberPart + `*\d` + numberPart + `*$`)
)

// numberPart matches a piece of a number, a time or a date in figures.
const numberPart = `(?:[\d\s\pZ\p{Sc}.,:/%()+-]|e[-+]?\d)`

// booleans are what spreadsheets call true and false, in their languages.
var booleans = strings.Fields(`true false  vrai faux  wahr falsch  verdadero falso  verdadeiro  vero  waar onwaar
	sant falskt  sand falsk  sann usann  tosi epätosi  prawda fałsz  pravda nepravda  igaz hamis
	doğru yanlış yanliş  истина ложь  істина хибність  αληθές ψευδές`)

// dateWords holds every month's names, long and short, and the words that join the parts of a date.
var dateWords = sync.OnceValue(func() map[string]bool {
	names := []string{"sept am pm de del г 年 月 日 년 월 일"}
	for _, locale := range monday.ListLocales() {
		for month := time.January; month <= time.December; month++ {
			// After a day, a month's name may take another case.
			for _, layout := range []string{"Jan", "January", "2 Jan", "2 January"} {
				names = append(names, monday.Format(time.Date(2000, month, 1, 0, 0, 0, 0, time.UTC), layout, locale))
			}
		}
	}
	words := map[string]bool{}
	for _, name := range word.FindAllString(strings.ToLower(strings.Join(names, " ")), -1) {
		words[name] = true
	}
	return words
})

// readsAsValue reports whether a spreadsheet, in any language, would turn s into a
// number, a date or a boolean. Quotes do not stop it: a class called 9/1 becomes a date.
func readsAsValue(s string) bool {
	s = typed.Keyword(s)
	figures := word.ReplaceAllStringFunc(s, func(w string) string {
		if dateWords()[w] {
			return " "
		}
		return w
	})
	return number.MatchString(figures) || slices.Contains(booleans, s)
}
