package lesson

import (
	"regexp"
	"strconv"

	"lastcoin/internal/grundy"
	"lastcoin/internal/i18n"
	"lastcoin/internal/words"
)

// Notation is how a game's piles and moves are named, typed and said. A game on one
// pile has one notation, and a game on several has another. A lesson may have acts of both kinds.
type Notation struct {
	NamesPiles bool
	// PileName is the letter that a pile goes by, or "" if it needs none.
	PileName func(pile int) string
	// Say returns what stands for a move in a phrase, such as "You took {take}".
	Say func(Move) any

	Example, InputMode string    // for a field in which takes are typed
	Marking            words.Key // tells students how to mark a slip
	RecordKey          words.Key // and how to read their own turns

	take       *regexp.Regexp // finds each take in what was typed; anything else separates them
	unfinished func(Game) i18n.Message
}

var onePile = &Notation{
	PileName: func(int) string { return "" },
	Say:      func(m Move) any { return m.Take },
	Example:  "3 1 2", InputMode: "numeric", Marking: words.SlipsMark, RecordKey: words.RecordKey,
	take: regexp.MustCompile(`\d|\pL`), // no take is as large as ten, so each digit is one
	unfinished: func(g Game) i18n.Message {
		return i18n.M("The game is unfinished: after take {nth} there {left|is|are} still {left} left. Enter every take, the last one too.",
			g.Played(), g.Position().Total())
	},
}

var severalPiles = &Notation{
	NamesPiles: true,
	PileName:   grundy.PileName,
	Say:        func(m Move) any { return words.PilesMove.With(m.Take, grundy.PileName(m.Pile)) },
	Example:    "B2 A1", InputMode: "text", Marking: words.SlipsPiles, RecordKey: words.PilesRecordKey,
	take: regexp.MustCompile(`\pL[^\pL\d]*\d+|\d+[^\pL\d]*\pL|\d+|\pL`),
	unfinished: func(g Game) i18n.Message {
		return i18n.M("The game is unfinished: after take {nth} there are still {piles} left. Enter every take, the last one too.",
			g.Played(), g.Position())
	},
}

// NotationOf returns the notation of games in which p can arise.
func NotationOf(p Position) *Notation {
	if p.Len() == 1 {
		return onePile
	}
	return severalPiles
}

// Notation returns the game's notation.
func (g Game) Notation() *Notation { return NotationOf(g.Start) }

// Written returns a move as people write it: "B2", or "2" if there is only one pile.
func (g Game) Written(m Move) string { return g.Notation().PileName(m.Pile) + strconv.Itoa(m.Take) }

// Spoken returns what stands for a position in a phrase. A single pile is a number, so that a plural can follow it.
func Spoken(p Position) any {
	if NotationOf(p).NamesPiles {
		return p
	}
	return p.Total()
}
