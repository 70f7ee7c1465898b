package solo

import (
	"slices"

	"lastcoin/internal/lesson"
	"lastcoin/internal/lesson/manypiles"
	"lastcoin/internal/lesson/onepile"
)

// MinPiles is the fewest piles in a game of many piles.
const MinPiles = 2

// UsualPiles is where a game of many piles starts, unless the visitor chooses.
var UsualPiles = lesson.Piles(3, 4, 5)

// Setup is what a visitor chooses before playing.
type Setup struct {
	Variant onepile.Variant // the game, unless there are Piles

	Piles     lesson.Position
	LastLoses bool // of the coins in Piles

	Friend bool // takes the computer's place, on the same screen
}

// Many reports whether the game is the second lesson's.
func (s Setup) Many() bool { return s.Piles.Len() > 0 }

func (s Setup) newGame() lesson.Game {
	switch {
	case !s.Many():
		return lesson.Game{Rules: s.Variant.Rules, Start: lesson.Piles(s.Variant.Start)}
	case s.LastLoses:
		return lesson.Game{Rules: misere{}, Start: s.Piles}
	default:
		return lesson.Game{Rules: manypiles.Rules{}, Start: s.Piles}
	}
}

// Positions lists what a player can face, smallest first. The order of the
// piles makes no difference to a game, so each position is there once, sorted.
func (s Setup) Positions() []lesson.Position {
	return slices.DeleteFunc(slices.Collect(lesson.Within(s.newGame().Start.Sorted())), func(p lesson.Position) bool {
		return p.Total() == 0 || p != p.Sorted()
	})
}

// misere is Nim in which the last coin loses.
type misere struct{ manypiles.Rules }

// IsTrap uses Bouton's rule: the traps are those of plain Nim while any
// pile has more than one coin, and the opposite after that.
func (m misere) IsTrap(p lesson.Position) bool {
	onlySingles := slices.Max(p.Piles()) <= 1
	return m.Rules.IsTrap(p) != onlySingles
}
