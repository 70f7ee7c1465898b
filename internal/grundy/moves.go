package grundy

import (
	"iter"
	"math"
	"math/bits"
	"slices"
)

// Every function here yields each move once.

func (r Rules) nimMoves(p Position) iter.Seq[Position]       { return takes(p, 1, 1, math.MaxInt) }
func (r Rules) mooreMoves(p Position) iter.Seq[Position]     { return takes(p, 1, r.K, math.MaxInt) }
func (r Rules) exactMoves(p Position) iter.Seq[Position]     { return takes(p, r.K, r.K, math.MaxInt) }
func (r Rules) slowMoves(p Position) iter.Seq[Position]      { return takes(p, r.K, r.K, 1) }
func (r Rules) slowMooreMoves(p Position) iter.Seq[Position] { return takes(p, 1, r.K, 1) }

// takes yields every way to take from between fewest and most piles, with no
// more than deepest coins from each.
func takes(start Position, fewest, most, deepest int) iter.Seq[Position] {
	return func(yield func(Position) bool) {
		// extend takes from one more pile, at index first or later.
		// touched counts the piles taken from, including this one.
		var extend func(p Position, first, touched int) bool
		extend = func(p Position, first, touched int) bool {
			for i := first; i < p.Len()-max(fewest-touched, 0); i++ {
				for take := range min(deepest, p.Pile(i)) {
					next := p.plus(i, -take-1)
					if touched >= fewest && !yield(next) || touched < most && !extend(next, i+1, touched+1) {
						return false
					}
				}
			}
			return true
		}
		extend(start, 0, 1)
	}
}

func (r Rules) wythoffMoves(p Position) iter.Seq[Position] {
	return func(yield func(Position) bool) {
		for take := 1; take <= min(p.Pile(0), p.Pile(1)); take++ {
			if !yield(p.plus(0, -take).plus(1, -take)) {
				return
			}
		}
		r.nimMoves(p)(yield)
	}
}

func (r Rules) hypergraphMoves(p Position) iter.Seq[Position] {
	return func(yield func(Position) bool) {
		for _, set := range r.Sets {
			if !takeFromEach(p, set, yield) {
				return
			}
		}
		for _, size := range r.Sizes {
			for next := range takes(p, size, size, math.MaxInt) {
				if !yield(next) {
					return
				}
			}
		}
	}
}

// takeFromEach yields every way to take from all the piles of a set, and reports whether to go on.
func takeFromEach(p Position, set PileSet, yield func(Position) bool) bool {
	if set == 0 {
		return yield(p)
	}
	pile := bits.TrailingZeros8(uint8(set))
	for coins := range p.Pile(pile) {
		if !takeFromEach(p.With(pile, coins), set&^(1<<pile), yield) {
			return false
		}
	}
	return true
}

func (r Rules) mixedBaseMoves(p Position) iter.Seq[Position] {
	return func(yield func(Position) bool) {
		// Dividing anew for every move would cost more than the rest of the search.
		zeros := make([]int, p.Total()+1)
		for n := 1; n < len(zeros); n++ {
			zeros[n] = r.Base.finalZeros(n)
		}
		for next := range takes(p, 1, p.Len(), math.MaxInt) {
			total, fewest := 0, math.MaxInt
			for i := range p.Len() {
				if take := p.Pile(i) - next.Pile(i); take > 0 {
					total, fewest = total+take, min(fewest, zeros[take])
				}
			}
			if zeros[total] == fewest && !yield(next) {
				return
			}
		}
	}
}

// stoneWeights are what one stone weighs in each pile of Josephus Nim.
var stoneWeights = [2]int{1, -2}

// halfWeight rounds down, as a shift does and a division of a negative number does not.
func halfWeight(p Position) int { return (p.Pile(0)*stoneWeights[0] + p.Pile(1)*stoneWeights[1]) >> 1 }

func (r Rules) josephusMoves(p Position) iter.Seq[Position] {
	return func(yield func(Position) bool) {
		for pile, weight := range stoneWeights {
			for take := 1; take <= p.Pile(pile); take++ {
				if take*weight <= halfWeight(p) && !yield(p.plus(pile, -take)) {
					return
				}
			}
		}
	}
}

func (r Rules) subtractionMoves(p Position) iter.Seq[Position] {
	return func(yield func(Position) bool) {
		for pile := range p.Len() {
			for _, take := range r.Set {
				if take <= p.Pile(pile) && !yield(p.plus(pile, -take)) {
					return
				}
			}
		}
	}
}

// Step is a subtraction or a division in a game of one pile, whether or not it can be made.
type Step struct {
	Move
	By    int
	Legal bool
}

// Steps lists the subtractions and divisions of a game that has a set and one
// pile, and is otherwise nil. Two of them may lead to the same position.
func (r Rules) Steps(p Position) []Step {
	if p.Len() > 1 {
		return nil
	}
	var steps []Step
	n := p.Pile(0)
	for _, s := range r.Set {
		steps = append(steps, Step{Move{From: p, To: p.With(0, max(n-s, 0))}, s, n-s >= r.floor})
	}
	for _, d := range r.Divisors {
		steps = append(steps, Step{Move{p, p.With(0, (n+d-1)/d), d}, d, n > r.floor && (r.roundsUp || n%d == 0)})
	}
	return steps
}

func (r Rules) stepMoves(p Position) iter.Seq[Position] {
	var moves []Position
	for _, step := range r.Steps(p) {
		if step.Legal && !slices.Contains(moves, step.To) {
			moves = append(moves, step.To)
		}
	}
	return slices.Values(moves)
}

func (r Rules) yamaMoves(p Position) iter.Seq[Position] {
	return transfers(p, func(take, _, _ int) (int, int) { return 1, min(1, take-1) })
}

func (r Rules) triangularMoves(p Position) iter.Seq[Position] {
	return transfers(p, func(take, _, _ int) (int, int) { return 1, take - 1 })
}

func (r Rules) sharingMoves(p Position) iter.Seq[Position] {
	return transfers(p, func(take, giver, receiver int) (int, int) { return take, min(take, giver-take-receiver) })
}

// transfers yields every way to take from one pile and add to another. Given the
// take and the two piles as they were, adds says how many may be added.
func transfers(p Position, adds func(take, giver, receiver int) (least, most int)) iter.Seq[Position] {
	return func(yield func(Position) bool) {
		for from := range p.Len() {
			for to := range p.Len() {
				for take := 1; from != to && take <= p.Pile(from); take++ {
					least, most := adds(take, p.Pile(from), p.Pile(to))
					for add := least; add <= most; add++ {
						if !yield(p.plus(from, -take).plus(to, add)) {
							return
						}
					}
				}
			}
		}
	}
}

func (r Rules) divisorMoves(p Position) iter.Seq[Position] {
	return func(yield func(Position) bool) {
		common := 0
		for i := range p.Len() {
			common = gcd(common, p.Pile(i))
		}
		for take := 1; take <= common; take++ {
			for i := 0; common%take == 0 && i < p.Len(); i++ {
				if p.Pile(i) > 0 && !yield(p.plus(i, -take)) {
					return
				}
			}
		}
	}
}

func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}
