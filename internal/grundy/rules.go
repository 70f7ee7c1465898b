package grundy

import (
	"cmp"
	"fmt"
	"iter"
	"slices"
	"strings"

	"lastcoin/internal/i18n"
	"lastcoin/internal/typed"
)

// Rules are a family with its numbers chosen.
type Rules struct {
	*Family
	Set      []int     // what may be subtracted, smallest first
	Divisors []int     // smallest first
	K        int       // how many piles a move takes from
	Sets     []PileSet // which piles a move may take from together
	Sizes    []int     // or, with no Sets, how many
	Base     Base
	Misere   bool // the last move loses
}

// Moves yields every position one move from p, each once.
func (r Rules) Moves(p Position) iter.Seq[Position] { return r.moves(r, p) }

// Choices yields every move that a player can choose at p. Two choices may lead
// to one position, as taking 2 from 4 and halving it do.
func (r Rules) Choices(p Position) iter.Seq[Move] {
	return func(yield func(Move) bool) {
		if steps := r.Steps(p); steps != nil {
			for _, step := range steps {
				if step.Legal && !yield(step.Move) {
					return
				}
			}
			return
		}
		r.Moves(p)(func(next Position) bool { return yield(Move{From: p, To: next}) })
	}
}

// Over reports whether there is no move from p.
func (r Rules) Over(p Position) bool {
	for range r.Moves(p) {
		return false
	}
	return true
}

// Ordered reports whether the rules tell one pile from another.
func (r Rules) Ordered() bool { return r.PileNotes != nil || r.shape != nil || len(r.Sets) > 0 }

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
func (s Setup) Lines() (move, end string) {
	pile := "one pile"
	if s.Start.Len() == 1 {
		pile = "the pile"
	}
	move = strings.NewReplacer(
		"{set}", either(s.Set), "{pile}", pile, "{divisors}", either(s.Divisors), "{k}", piles(s.K),
		"{sets}", s.allowedSets(), "{base}", typed.Join(s.Base),
	).Replace(s.move)
	switch {
	case !s.Misere:
		return move, cmp.Or(s.end, "Whoever cannot move loses.")
	case s.Family == Nim || slices.Contains(s.Set, 1):
		return move, "Whoever takes the last coin loses."
	default:
		return move, "Whoever makes the last move loses, even if coins are left."
	}
}

// allowedSets words the piles that a move of Hypergraph Nim may take from.
func (r Rules) allowedSets() string {
	switch len(r.Sizes) {
	case 0:
		return "the piles " + either(setNames(r.Sets))
	case 1:
		return "any " + piles(r.Sizes[0])
	default:
		return "any " + either(r.Sizes) + " piles"
	}
}

func either[T any](choices []T) string { return i18n.Or(choices).String() }

func piles(n int) string {
	if n == 1 {
		return "1 pile"
	}
	return fmt.Sprint(n, " piles")
}
