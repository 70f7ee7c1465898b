package lesson

import "iter"

// Within yields every position that a game from start can reach, from the empty
// one up to start itself. The last pile changes fastest.
func Within(start Position) iter.Seq[Position] {
	return func(yield func(Position) bool) {
		p := Piles(make([]int, start.Len())...)
		for yield(p) && p != start {
			pile := start.Len() - 1
			for ; p.Pile(pile) == start.Pile(pile); pile-- {
				p = p.With(pile, 0)
			}
			p = p.With(pile, p.Pile(pile)+1)
		}
	}
}

// InPlay returns the piles of p that are not empty, smallest first.
func InPlay(p Position) Position {
	piles := p.Sorted().Piles()
	for len(piles) > 0 && piles[0] == 0 {
		piles = piles[1:]
	}
	return Piles(piles...)
}

// Arrow is a move, as a pen draws it from one position to another.
type Arrow struct{ From, To Position }

// Take returns how many coins the move takes.
func (a Arrow) Take() int { return a.From.Total() - a.To.Total() }

// Arc is an [Arrow] in a game with one pile.
type Arc struct{ From, To int }
