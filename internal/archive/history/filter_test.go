package history

import (
	"errors"
	"strings"
	"testing"
	"time"
)

func TestSearchIgnoresCaseAccentsAndOrder(t *testing.T) {
	for _, test := range []struct {
		typed, title string
		found        bool
	}{
		{"  MATHS  10 ", "Year 10 maths", true},
		{"maths 11", "Year 10 maths", false},
		{"eleves", "Élèves de 3ème", true},
		{"e\u0301le\u0300ves", "ELEVES", true},
		{"STRASSE", "Hauptstraße", true},
		{"lodz", "Łódź", true},
		{"ΤΑΞΗΣ", "της τάξης", true},
		{"емкость", "ЁМКОСТЬ", true},
		{"ışık", "IŞIK", true},
		{"izmir", "İzmir", true},
		{"lop dai so", "Lớp Đại số", true},
		{"3年", "３年Ｂ組", true},
		{"مدرسة", "مَدْرَسَة", true},
		{"monday's", "Monday’s set", true},
		{"%", "Top set", false},
		{"100%", "100% effort", true},
		{"9_b", "9ab", false},
		{"9_b", "9_B", true},
	} {
		search, err := ParseSearch(test.typed)
		if err != nil || search.Finds(test.title) != test.found {
			t.Errorf("%q in %q: want %t (error %v)", test.typed, test.title, test.found, err)
		}
	}
	if _, err := ParseSearch(strings.Repeat("é", MaxSearch+1)); !errors.Is(err, ErrLongSearch) {
		t.Errorf("a long search: %v", err)
	}
}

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
	for _, typed := range []string{"3/4/2026", "2026-02-30", "26-03-04", "yesterday"} {
		if _, err := ParseDay(typed); !errors.Is(err, ErrBadDate) {
			t.Errorf("%q: %v", typed, err)
		}
	}
}
