package history

import (
	"strings"
	"testing"
	"time"

	"golang.org/x/text/unicode/norm"
)

func FuzzParseSearch(f *testing.F) {
	for _, seed := range []string{"Year 9", "ÉTÉ straße", "ΟΔΟΣ ılık", "100% _a_", "수학 ﬁ", "l’été", "\xf0ö"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		search, err := ParseSearch(typed)
		if err != nil {
			return
		}
		typed = strings.ToValidUTF8(typed, "") // as every title is
		for _, title := range []string{typed, "a " + typed + " z", strings.ToUpper(typed), strings.ToLower(typed), norm.NFC.String(typed)} {
			if !search.Finds(title) {
				t.Errorf("%+q does not find %+q", typed, title)
			}
		}
		if search.Finds("") != (len(search) == 0) {
			t.Errorf("%+q finds a title that has none of it", typed)
		}
	})
}

func FuzzParseDay(f *testing.F) {
	for _, seed := range []string{"2026-09-30", "2026/9/6", " 2024. 2. 29", "2026-02-30", "3/4/2026", "9999-12-31", "0001-01-01", "0000-01-01"} {
		f.Add(seed)
	}
	skipsMidnight, err := time.LoadLocation("America/Santiago")
	if err != nil {
		f.Fatal(err)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		day, err := ParseDay(typed)
		if err != nil || strings.TrimSpace(typed) == "" {
			return
		}
		from, until := Filter{First: day, Last: day}.Span(skipsMidnight)
		for _, end := range []time.Time{from, until.Add(-time.Second)} {
			if again, err := ParseDay(end.Format(time.DateOnly)); again != day {
				t.Errorf("%q is taken to include %v (%v)", typed, end, err)
			}
		}
	})
}
