// Package challenge is a path of puzzles and proofs that a student works through alone.
//
// An attempt lives in its page's URL. The record of what each
// challenge took is in a cookie, or in a student's homework.
package challenge

import (
	"slices"

	"lastcoin/internal/i18n"
	"lastcoin/internal/lesson"
)

// Challenge is one stop on the path. It is either a puzzle or a proof.
type Challenge struct {
	ID    string // in its URL and in the cookie, so it never changes
	Title i18n.Message
	// Moral is what to take from it, and gives its answer away.
	Moral i18n.Message

	Puzzle *Puzzle
	Proof  *Proof
}

// Path lists the challenges in the order in which they are meant to be done.
var Path = []*Challenge{{
	ID: "from-22", Title: i18n.M("From 22"),
	Puzzle: newPuzzle(lesson.Piles(22), lastLoses, 1, 2, 3),
	Moral:  i18n.M("It was never the seat. Leave your partner a trap."),
}, {
	ID: "from-30", Title: i18n.M("From 30"),
	Puzzle: newPuzzle(lesson.Piles(30), lastLoses, 1, 2, 3),
	Moral:  i18n.M("Traps are counted from the end, so a larger pile only adds more of them."),
}, {
	ID: "take-four", Title: i18n.M("Take up to four"),
	Puzzle: newPuzzle(lesson.Piles(26), lastLoses, 1, 2, 3, 4),
	Moral:  i18n.M("Traps stand one further apart than the largest take."),
}, {
	ID: "last-wins", Title: i18n.M("The last one wins"),
	Puzzle: newPuzzle(lesson.Piles(24), lastWins, 1, 2, 3),
	Moral:  i18n.M("A new ending moves the first trap, and all the others follow it."),
}, {
	ID: "one-three-four", Title: i18n.M("Take 1, 3 or 4"),
	Puzzle: newPuzzle(lesson.Piles(20), lastWins, 1, 3, 4),
	Moral:  i18n.M("The gaps are no longer equal, but working back from the end still finds every trap."),
}, {
	ID: "two-piles", Title: i18n.M("Two piles"),
	Puzzle: newPuzzle(lesson.Piles(4, 6), lastWins),
	Moral:  i18n.M("Make the piles equal, then copy your partner."),
}, {
	ID: "why-copy", Title: i18n.M("Why copying works"),
	Proof: copying,
	Moral: i18n.M("That is a proof: every move leaves the pattern, one move always returns to it, and the end belongs to it."),
}, {
	ID: "three-piles", Title: i18n.M("Three piles"),
	Puzzle: newPuzzle(lesson.Piles(2, 3, 4), lastWins),
	Moral:  i18n.M("Split each pile into groups of 4, 2 and 1. In a trap, every group has a twin."),
}, {
	ID: "why-twins", Title: i18n.M("Why it can always be mended"),
	Proof: mending,
	Moral: i18n.M("The same argument holds for any number of piles, with groups of 8, 16 and so on. Charles Bouton published it in 1901."),
}, {
	ID: "last-loses", Title: i18n.M("Three piles, and the last coin loses"),
	Puzzle: newPuzzle(lesson.Piles(1, 4, 5), lastLoses),
	Moral:  i18n.M("Play as before, until a move would leave only single coins. Then leave an odd number of them."),
}}

// Find returns the challenge with an ID, or nil.
func Find(id string) *Challenge {
	if i := slices.IndexFunc(Path, func(c *Challenge) bool { return c.ID == id }); i >= 0 {
		return Path[i]
	}
	return nil
}

// Number returns the challenge's place on the path, from 1. It is 0 for nil.
func (c *Challenge) Number() int { return slices.Index(Path, c) + 1 }
