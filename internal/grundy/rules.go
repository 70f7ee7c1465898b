package grundy

import (
	"fmt"
	"iter"
	"slices"
	"strings"
)

// Rules are a family with its numbers chosen.
type Rules struct {
	*Family
	Set      []int // what may be subtracted, smallest first
	Divisors []int // smallest first
	K        int   // how many piles a move takes from
	Misere   bool  // the last move loses
}

// Moves yields every position one move from p.
func (r Rules) Moves(p Position) iter.Seq[Position] { return r.moves(r, p) }

// Over reports whether there is no move from p.
func (r Rules) Over(p Position) bool {
	for range r.Moves(p) {
		return false
	}
	return true
}

// Reach returns the most coins that each pile holds, now or after any one move.
func (r Rules) Reach(p Position) Position {
	reach := p
	for next := range r.Moves(p) {
		for i := range p.Len() {
			reach.piles[i] = max(reach.piles[i], next.piles[i])
		}
	}
	return reach
}

// Lines returns the rules as two lines: what a move is, and who wins.
func (r Rules) Lines() (move, end string) {
	move = strings.NewReplacer("{set}", either(r.Set), "{divisors}", either(r.Divisors), "{k}", piles(r.K)).Replace(r.move)
	switch {
	case !r.Misere:
		return move, "Whoever cannot move loses."
	case r.Family == Nim || slices.Contains(r.Set, 1):
		return move, "Whoever takes the last coin loses."
	default:
		return move, "Whoever makes the last move loses, even if coins are left."
	}
}

// either writes numbers as a choice, such as "1, 2 or 3".
func either(numbers []int) string {
	last := len(numbers) - 1
	if last < 1 {
		return join(numbers)
	}
	return fmt.Sprint(join(numbers[:last]), " or ", numbers[last])
}

func piles(n int) string {
	if n == 1 {
		return "1 pile"
	}
	return fmt.Sprint(n, " piles")
}
