package words

import (
	"slices"
	"testing"
)

func TestSamples(t *testing.T) {
	book := NewBook(Game{Sets: OnePile}, map[string]string{"act.one": "{pile} {pile|darn|darnau}"})
	from := Samples{
		Quantities: map[Quantity]any{ActOnePile: 21, ActTwoPile: 22, ActTwoTake: 1, ActTwoTrap: 21, LargestTake: 3},
		Planned:    []Phrase{TraysCount.With(16)},
	}
	for key, want := range map[Key][]string{
		YourTurn:    {"Your turn"},
		TraysCount:  {"12 finished games from 16 coins.", "1 finished game from 16 coins."},
		ActOneTitle: {"21 darnau", "1 darn"},
		YouTook:     {"You took 3", "You took 1"},
		LobbyJoined: {"24 joined", "1 joined"},
		TurnsLostAt: {"Thrown away at 22: you took 3. Taking 1 would have left 21."},
	} {
		if got := book.Samples(key, from); !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
