package onepile

import "lastcoin/internal/lesson"

// Rungs is the number of stages in which the pen works back to the start.
const Rungs = 4

// Ink is what the pen has drawn. The zero value is an unmarked strip.
type Ink struct {
	Rings   []int        // traps, smallest first
	Winning []lesson.Arc // moves that leave a trap
	Losing  []lesson.Arc // every move from one trap
	Climb   []lesson.Arc // from each trap to the one below it
}

// Ink returns what stands on an act's strip after so many rungs. Rings stay
// once drawn; arcs stay only while they make the argument.
func (v Variant) Ink(act lesson.Act, rungs int) Ink {
	start := v.Pile(act)
	traps := v.Traps(start)
	switch {
	case act == ActTwo && rungs == Rungs: // the same traps, and the move that hands one over
		return Ink{Rings: traps, Winning: []lesson.Arc{{From: start, To: start - v.WinningTake(start)}}}
	case act == ActTwo, rungs == 0:
		return Ink{}
	case rungs == 1:
		return Ink{Rings: traps[:1]}
	case rungs == 2:
		return Ink{Rings: traps[:1], Winning: v.movesTo(traps[0])}
	case rungs == 3:
		return Ink{Rings: traps[:2], Winning: v.movesTo(traps[0]), Losing: v.movesFrom(traps[1])}
	}
	ink := Ink{Rings: traps, Winning: v.movesTo(traps[1])}
	for i, trap := range traps[1:] {
		ink.Climb = append(ink.Climb, lesson.Arc{From: trap, To: traps[i]})
	}
	return ink
}

func (r Rules) movesTo(pile int) []lesson.Arc {
	var arcs []lesson.Arc
	for _, from := range r.Above(pile) {
		arcs = append(arcs, lesson.Arc{From: from, To: pile})
	}
	return arcs
}

func (r Rules) movesFrom(pile int) []lesson.Arc {
	var arcs []lesson.Arc
	for to := range r.below(pile) {
		arcs = append(arcs, lesson.Arc{From: pile, To: to})
	}
	return arcs
}
