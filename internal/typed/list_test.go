package typed_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"lastcoin/internal/typed"
)

func TestZerosInFrontAreThousandsOnlyIfTheFirstNumberHasNone(t *testing.T) {
	for list, want := range map[string]string{
		"001,010,011": "[1 10 11]",
		"01 002":      "[1 2]",
		"1,100":       "[1 100]",
		"1,000":       "“000” looks like the end of a number in the thousands",
		"1 050":       "“050” looks like the end of a number in the thousands",
	} {
		if got := fmt.Sprint(typed.Numbers(list)); !strings.Contains(got, want) {
			t.Errorf("%q: got %s, want %s", list, got, want)
		}
	}
}

func TestListsAreSplitOnEveryKeyboard(t *testing.T) {
	for list, want := range map[string]string{"3-5-7": "[3 5 7]", "٣،٥،٧": "[3 5 7]", "３，５、７。": "[3 5 7]", "3 - 5": "[3 5]", "-3,5": "minus sign", "3,-5": "minus sign"} {
		if got := fmt.Sprint(typed.Numbers(typed.Undashed(list))); !strings.Contains(got, want) {
			t.Errorf("%q: got %s, want %s", list, got, want)
		}
	}
	for _, list := range []string{"a@x.example，b@x.example。", "a＠x.example、b＠x.example", "a@x.example، b@x.example؛", "Ann (a@x.example); Bo b@x.example"} {
		if got := typed.Emails(list); !slices.Equal(got, []string{"a@x.example", "b@x.example"}) {
			t.Errorf("%q holds the addresses %q", list, got)
		}
	}
}

func TestANumberIsOneWithinItsBounds(t *testing.T) {
	for text, want := range map[string]int{" ٢١ ": 21, "+5": 5, "３０": 30, "31": 0, "0": 0, "2 1": 0, "2.5": 0, "-3": 0, "": 0} {
		if got, ok := typed.Number(text, 1, 30); got != want || ok != (want > 0) {
			t.Errorf("Number(%q) = %d, %t", text, got, ok)
		}
	}
}

func FuzzNumbers(f *testing.F) {
	for _, seed := range []string{"1, 2 3", "{１、２}", "1,000", "1,500", "-3", "1.5", "99999999999", "007"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, list string) {
		numbers, err := typed.Numbers(list)
		if err != nil {
			if err := typed.BlameThousands(list, err); len(err.Error()) > 200 {
				t.Errorf("the refusal repeats too much: %v", err)
			}
			return
		}
		if len(numbers) == 0 || slices.Min(numbers) < 0 {
			t.Fatalf("%q is read as %v", list, numbers)
		}
		for _, twin := range []string{typed.Join(numbers), "[ " + list + " ];"} {
			if got, err := typed.Numbers(twin); !slices.Equal(got, numbers) {
				t.Errorf("%q is %v, but %q is %v, %v", list, numbers, twin, got, err)
			}
		}
	})
}
