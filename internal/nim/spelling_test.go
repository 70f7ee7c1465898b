package nim_test

import (
	"errors"
	"net/url"
	"testing"

	"lastcoin/internal/nim"
)

func TestEveryVariantIsReadAsItWasWritten(t *testing.T) {
	variants := []nim.Variant{nim.Flags}
	for most := nim.MinMaxTake; most <= nim.MaxMaxTake; most++ {
		for _, rules := range []nim.Rules{{MaxTake: most}, {MaxTake: most, LastWins: true}} {
			for _, start := range rules.Starts() {
				variants = append(variants, nim.Variant{Rules: rules, Start: start})
			}
		}
	}
	for _, v := range variants {
		if read, err := nim.ReadVariant(v.Fields()); read != v || err != nil {
			t.Errorf("%+v was read as %+v, %v", v, read, err)
		}
	}
}

func TestARefusedFieldLeavesTheOthersRead(t *testing.T) {
	read, err := nim.ReadVariant(url.Values{"rules": {" Custom"}, "max": {"9"}, "last": {"WINS "}, "start": {"24"}})
	if want := (nim.Variant{Rules: nim.Rules{MaxTake: 3, LastWins: true}, Start: 24}); read != want || !errors.Is(err, nim.ErrMaxTake) {
		t.Errorf("read %+v, %v", read, err)
	}
}
