package typed_test

import (
	"errors"
	"testing"
	"time"

	"lastcoin/internal/typed"
)

func TestADateIsReadWithItsYearFirst(t *testing.T) {
	for _, text := range []string{"2026-09-06", " 2026/9/6", "2026. 9. 6.", "٢٠٢٦/٩/٦", "2026年9月6日"} {
		if got, err := typed.Date(text); got.Format(time.DateOnly) != "2026-09-06" {
			t.Errorf("Date(%q) = %v, %v", text, got, err)
		}
	}
	for _, text := range []string{"3/4/2026", "2026-02-30", "26-03-04", "0001-01-01", "yesterday"} {
		if _, err := typed.Date(text); !errors.Is(err, typed.ErrDate) {
			t.Errorf("Date(%q) gave %v", text, err)
		}
	}
}
