package lesson

import (
	"time"

	"lastcoin/internal/nim"
	"lastcoin/internal/words"
)

// Settings is what a teacher may change before act one.
type Settings struct {
	Variant nim.Variant
	Clocks  Clocks
	// AutoPair pairs students who are playing the house, between their games.
	AutoPair bool
	// Words holds the teacher's own phrases by ID. It is replaced, never modified.
	Words map[string]string
}

// Clocks are the lesson's adjustable waits.
type Clocks struct {
	Act1, Act2, Predict time.Duration
	Stall               time.Duration // before a waiting student is offered the house
}

// DefaultSettings returns the lesson as published.
func DefaultSettings() Settings {
	return Settings{
		Variant: nim.Coins,
		Clocks: Clocks{
			Act1:    5 * time.Minute,
			Act2:    4 * time.Minute,
			Predict: 45 * time.Second,
			Stall:   time.Minute,
		},
	}
}

// Wording returns what the default phrases depend on.
func (s Settings) Wording() words.Game {
	return words.Game{LastWins: s.Variant.LastWins, Flags: s.Variant.Flags}
}

// Book returns the session's wording.
func (s Settings) Book() *words.Book { return words.NewBook(s.Wording(), s.Words) }

// StartOf returns the pile from which the act is played under v.
func StartOf(v nim.Variant, act Act) int { return v.Start + int(act) }

func (c Clocks) of(step Step) time.Duration {
	switch step {
	case Act1:
		return c.Act1
	case Act2:
		return c.Act2
	default:
		return c.Predict
	}
}
