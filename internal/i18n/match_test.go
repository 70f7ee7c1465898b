package i18n_test

import (
	"fmt"
	"testing"

	"lastcoin/internal/i18n"
)

func TestAHeaderMatchesTheSameLanguageEveryTime(t *testing.T) {
	wanted := map[string]*i18n.Language{
		"":                        nil,
		"not a header;;":          nil,
		"ko-KR,ko;q=0.9":          nil,
		"en-GB,en;q=0.9":          i18n.English,
		"de-AT,de;q=0.9,en;q=0.8": i18n.Find("de"),
		"ko,fr;q=0.9,en;q=0.8":    i18n.Find("fr"),
		"pl,zz;q=0.5":             i18n.Find("pl"),
		"zz,de;q=0.4,pl;q=0.5":    i18n.Find("pl"),
		"fr;q=high, ,es;q=0.1":    i18n.Find("es"),
		"de;q=0,zz":               nil,
		"en;q=0.5,fr":             i18n.Find("fr"),
	}
	for _, others := range []int{0, 1000, 0} { // enough to make it forget
		for header, want := range wanted {
			if got := i18n.Match(header); got != want {
				t.Errorf("Match(%q) = %v, want %v", header, got, want)
			}
		}
		for i := range others {
			i18n.Match(fmt.Sprintf("es;q=0.%d", i))
		}
	}
}

func TestAHeaderThatWasSeenIsNotParsedAgain(t *testing.T) {
	if n := testing.AllocsPerRun(100, func() { i18n.Match("de-DE,de;q=0.9,en-US;q=0.8,en;q=0.7") }); n > 0 {
		t.Errorf("matching it again took %v allocations", n)
	}
}
