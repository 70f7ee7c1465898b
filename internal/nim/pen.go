package nim

// Rungs is the number of stages in which the pen works back to the start.
const Rungs = 4

// Arc is a move, from one pile to a smaller one.
type Arc struct{ From, To int }

// Ink is what the pen has drawn. The zero value is an unmarked strip.
type Ink struct {
	Rings   []int // traps, smallest first
	Winning []Arc // moves that leave a trap
	Losing  []Arc // every move from one trap
	Climb   []Arc // from each trap to the one below it
}

// Ink returns what stands on the strip after the given rung, from 1 to [Rungs].
// Rings stay once drawn; arcs stay only while they make the argument.
func (v Variant) Ink(rung int) Ink {
	traps := v.Traps(v.Start)
	switch rung {
	case 1:
		return Ink{Rings: traps[:1]}
	case 2:
		return Ink{Rings: traps[:1], Winning: v.movesTo(traps[0])}
	case 3:
		return Ink{Rings: traps[:2], Winning: v.movesTo(traps[0]), Losing: v.movesFrom(traps[1])}
	}
	ink := Ink{Rings: traps, Winning: v.movesTo(traps[1])}
	for i, trap := range traps[1:] {
		ink.Climb = append(ink.Climb, Arc{From: trap, To: traps[i]})
	}
	return ink
}

// Twist returns the marks on act two's strip: the same traps, and the move that
// hands the first of them over.
func (v Variant) Twist() Ink {
	start := v.Start + 1
	return Ink{Rings: v.Traps(start), Winning: []Arc{{From: start, To: start - v.WinningTake(start)}}}
}

func (r Rules) movesTo(pile int) []Arc {
	var arcs []Arc
	for take := 1; take <= r.MaxTake; take++ {
		arcs = append(arcs, Arc{From: pile + take, To: pile})
	}
	return arcs
}

func (r Rules) movesFrom(pile int) []Arc {
	var arcs []Arc
	for next := range r.moves(pile) {
		arcs = append(arcs, Arc{From: pile, To: next})
	}
	return arcs
}
