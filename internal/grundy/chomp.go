package grundy

import (
	"fmt"
	"iter"

	"lastcoin/internal/typed"
)

// Chomp is played on a bar of squares. Its piles are the rows, longest first.
// Nobody eats the poison, so whoever is left with only that has no move, and loses.
var Chomp = &Family{
	Name: "Chomp", Example: Form{Game: "chomp", Piles: "5, 5, 5"}, Limits: Limits{Fewest: 2, Coins: []int{12, 12, 12, 12, 9, 8}},
	move:   "Eat a square, with every square to its right in its own row and the rows below. The top left square is poison.",
	end:    "Whoever is left with only the poison loses.",
	Credit: "David Gale’s game, after Frederik Schuh’s game of divisors.",
	moves:  Rules.chompMoves, foul: Rules.chompFoul, shape: checkBar,
}

// Bite returns a bar without the square in a row and column, counted from 0, or any that is below it or to its right.
func (p Position) Bite(row, column int) Position {
	for ; row < p.Len(); row++ {
		p = p.With(row, min(p.Pile(row), column))
	}
	return p
}

func (r Rules) chompMoves(p Position) iter.Seq[Position] {
	return func(yield func(Position) bool) {
		for row := range p.Len() {
			for column := range p.Pile(row) {
				if row+column > 0 && !yield(p.Bite(row, column)) {
					return
				}
			}
		}
	}
}

func (r Rules) chompFoul(m Move) string {
	taken, added := m.Changes()
	switch {
	case len(added) > 0:
		return r.nimFoul(m)
	case m.To.Pile(0) == 0:
		return "You ate the poison, which is not a move."
	}
	row := taken[0].Pile
	return fmt.Sprintf("A bite that leaves %d in row %s leaves %v, not %v.", m.To.Pile(row), PileName(row), m.From.Bite(row, m.To.Pile(row)), m.To)
}

func checkBar(p Position) error {
	for row := 1; row < p.Len(); row++ {
		if p.Pile(row) > p.Pile(row-1) {
			return typed.Mistakef("A row of %d comes after a row of %d. Give the longest row first.", p.Pile(row), p.Pile(row-1))
		}
	}
	if p.Pile(0) == 0 {
		return typed.Mistakef("The first row needs at least 1 square, which is the poison.")
	}
	return nil
}
