package history

import (
	"errors"
	"testing"
	"time"
)

func TestADateRangeCoversWholeLocalDays(t *testing.T) {
	for _, test := range []struct{ zone, first, last, want string }{
		{"Asia/Tokyo", "2026-03-04", "2026-03-04", "2026-03-03 15:00:00 2026-03-04 15:00:00"},
		{"UTC", " 2026/3/9 ", "2026.3.4", "2026-03-04 00:00:00 2026-03-10 00:00:00"},
		{"Europe/London", "2026-03-29", "2026-03-29", "2026-03-29 00:00:00 2026-03-29 23:00:00"},
		{"America/Havana", "2026-03-08", "2026-03-08", "2026-03-08 05:00:00 2026-03-09 04:00:00"},
	} {
		zone, badZone := time.LoadLocation(test.zone)
		first, badFirst := ParseDay(test.first)
		last, badLast := ParseDay(test.last)
		if err := errors.Join(badZone, badFirst, badLast); err != nil {
			t.Fatal(err)
		}
		from, until := Filter{First: first, Last: last}.Span(zone)
		if got := from.UTC().Format(time.DateTime) + " " + until.UTC().Format(time.DateTime); got != test.want {
			t.Errorf("%+v: got %s", test, got)
		}
	}
}
