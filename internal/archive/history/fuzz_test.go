package history

import (
	"testing"
	"time"
)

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
		if err != nil || day == (Day{}) {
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
