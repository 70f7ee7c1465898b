package lesson

import (
	"errors"
	"iter"
	"strconv"

	"lastcoin/internal/grundy"
)

// Rules define a lesson's game. Players take turns to take from one pile, until no coin is left.
type Rules interface {
	// Allows reports whether take coins may be taken from a pile that holds at least that many.
	Allows(take int) bool
	// IsTrap reports whether p loses for the player to move, against
	// perfect play. For the empty position, that decides who has won.
	IsTrap(p Position) bool
}

// Position is the piles that a player faces.
type Position = grundy.Position

// Piles returns the position with so many coins in each pile.
func Piles(coins ...int) Position { return grundy.NewPosition(coins...) }

// Move takes coins from one pile, counting piles from 0. The zero value is no move.
type Move struct{ Pile, Take int }

// ErrIllegalMove refuses a move that the rules or the piles do not allow.
var ErrIllegalMove = errors.New("lesson: that many cannot be taken")

// ParseMove reads a move as forms send it: "B2", or only "2" for the first pile.
func ParseMove(text string) (Move, error) {
	var m Move
	if text != "" && text[0] >= 'A' && text[0] <= 'Z' {
		m.Pile, text = int(text[0]-'A'), text[1:]
	}
	var err error
	m.Take, err = strconv.Atoi(text)
	return m, err
}

// String is the inverse of [ParseMove].
func (m Move) String() string { return grundy.PileName(m.Pile) + strconv.Itoa(m.Take) }

// From returns the position that the move leaves.
func (m Move) From(p Position) Position { return p.With(m.Pile, p.Pile(m.Pile)-m.Take) }

// Legal reports whether a move can be made from p.
func Legal(r Rules, p Position, m Move) bool {
	return m.Pile >= 0 && m.Pile < p.Len() && m.Take >= 1 && m.Take <= p.Pile(m.Pile) && r.Allows(m.Take)
}

// Moves yields every legal move from p, by pile and then by size.
func Moves(r Rules, p Position) iter.Seq[Move] {
	return func(yield func(Move) bool) {
		for pile := range p.Len() {
			for take := 1; take <= p.Pile(pile); take++ {
				if r.Allows(take) && !yield(Move{pile, take}) {
					return
				}
			}
		}
	}
}

// WinningMove returns the first move from p that leaves a trap.
func WinningMove(r Rules, p Position) (m Move, found bool) {
	for m := range Moves(r, p) {
		if r.IsTrap(m.From(p)) {
			return m, true
		}
	}
	return Move{}, false
}

// HouseMove is the computer's move: a winning one, or else the smallest take from
// the largest pile that allows one, which leaves the other player the most room to slip.
func HouseMove(r Rules, p Position) Move {
	best, found := WinningMove(r, p)
	if found {
		return best
	}
	for m := range Moves(r, p) {
		if best.Take == 0 || p.Pile(m.Pile) > p.Pile(best.Pile) {
			best = m
		}
	}
	return best
}

// Forced reports whether the only move from p is to take the last coin, and lose.
func Forced(r Rules, p Position) bool { return p.Total() == 1 && r.IsTrap(p) }
