package explore

import (
	"fmt"
	"math/bits"
	"slices"
	"strings"

	"lastcoin/internal/grundy"
	"lastcoin/internal/i18n"
	"lastcoin/internal/words"
)

// SumKind is what a position's value is a sum of.
type SumKind int

// The kinds of sum.
const (
	NoSum     SumKind = iota
	BinarySum         // Nim's piles
	MixedSum          // the piles, in the game's base
	PartsSum          // the values of parts that no move can join
)

// SumKind returns the kind of sum that explains the position shown.
func (v *Visit) SumKind() SumKind {
	switch p := v.Piles; {
	case p == nil && len(v.Graph.Parts()) > 1:
		return PartsSum
	case p == nil:
		return NoSum
	case p.game.Family == grundy.Nim:
		return BinarySum
	case p.game.Base != nil:
		return MixedSum
	case p.game.Family == grundy.Subtraction && p.Now.Len() > 1 && !p.game.Misere:
		return PartsSum
	default:
		return NoSum
	}
}

// Sum is an addition without carrying, laid out in columns.
type Sum struct {
	Places []int // the worth of each column, largest first
	Terms  []Term
	Total  Term
	Story  []string
}

// Term is one row of a sum.
type Term struct {
	Name   string
	Number int
	Digits []int
}

// Sum returns the sum that explains the position shown, which must have one.
func (v *Visit) Sum() Sum {
	var s Sum
	var numbers []int
	add := func(name string, n int) {
		s.Terms, numbers = append(s.Terms, Term{Name: name, Number: n}), append(numbers, n)
	}
	kind, base := v.SumKind(), grundy.Binary
	if v.Graph != nil {
		for _, part := range v.Graph.Parts() {
			add(strings.Join(v.Graph.Graph.NamesOf(part.Vertices), " "), part.Value)
		}
	} else {
		for pile, coins := range v.Piles.Now.Piles() {
			if kind == PartsSum {
				add(fmt.Sprint(grundy.PileName(pile), ": ", words.Count(coins, "coin")), v.Piles.game.Value(grundy.NewPosition(coins)))
			} else {
				add(grundy.PileName(pile), coins)
			}
		}
	}
	if kind == MixedSum {
		base = v.Piles.game.Base
	}
	s.Places = base.Places(slices.Max(numbers))
	slices.Reverse(s.Places)
	s.Total = Term{Name: "Sum", Number: base.Sum(numbers)}
	for place := len(s.Places) - 1; place >= 0; place-- {
		for i, term := range s.Terms {
			s.Terms[i].Digits = append(s.Terms[i].Digits, base.Digit(term.Number, place))
		}
		s.Total.Digits = append(s.Total.Digits, base.Digit(s.Total.Number, place))
	}
	switch kind {
	case BinarySum:
		s.Story = v.Piles.nimStory(len(s.Places))
	case MixedSum:
		s.Story = []string{fmt.Sprintf("The sum, %d, is the position’s value, so a sum of 0 is a trap.", s.Total.Number)}
	default:
		s.Story = []string{fmt.Sprintf("A move changes only one part, so each part plays like a Nim pile of its value. The nim-sum of %s is %d.",
			i18n.And(numbers), s.Total.Number)}
	}
	return s
}

// nimStory says what the binary sum shows. When the last coin loses, that
// depends on how many piles hold more than one.
func (p *Piles) nimStory(digits int) []string {
	large := len(slices.DeleteFunc(p.Now.Piles(), func(coins int) bool { return coins < 2 }))
	switch {
	case !p.game.Misere:
		return []string{p.balancing(digits)}
	case large >= 2:
		return []string{
			p.balancing(digits),
			"The last coin loses, but that changes nothing while two or more piles hold more than one coin. " +
				"Once only one does, the sum no longer gives the move.",
		}
	case large == 1:
		return []string{
			"The sum is not 0, and this is not a trap. But the last coin loses, so making the sum 0 would now lose.",
			fmt.Sprintf("Only one pile holds more than one coin. Leave an odd number of single coins instead. %s.",
				pileMove(p.game.Reply(p.Now)).Order()),
		}
	default:
		return []string{
			"No pile holds more than one coin and the last coin loses, so the usual rule is reversed. " +
				"A sum of 1, an odd number of coins, is a trap. A sum of 0 is not.",
		}
	}
}

// balancing is the usual argument: a sum of 0 is a trap, and any other can be made 0.
func (p *Piles) balancing(digits int) string {
	sum := p.Now.NimSum()
	switch {
	case p.Over():
		return "With no coins left the sum is 0: a trap."
	case sum == 0:
		return "Every column holds an even number of 1s, so the sum is 0: a trap. Any move changes one pile, and so makes some column odd."
	}
	move := p.game.Reply(p.Now)
	taken, _ := move.Changes()
	pile := taken[0].Pile
	return fmt.Sprintf("The leftmost odd column is the %ds, and pile %s has a 1 there. Flip its digit in every odd column: "+
		"%0*b becomes %0*b, and the sum becomes 0. %s. That always makes the pile smaller, because its leftmost change is from 1 to 0.",
		1<<(bits.Len(uint(sum))-1), grundy.PileName(pile), digits, move.From.Pile(pile), digits, move.To.Pile(pile), pileMove(move).Order())
}
