package lesson

import (
	"cmp"
	"slices"
)

// Fared is a position, whatever the order of its piles, and how its movers fared.
type Fared struct {
	Position Position // without empty piles, smallest first
	Count
}

// Sunk is the positions from which movers lost most, deepest first.
type Sunk struct{ TwoPiles, ThreePiles []Fared }

// MostSunk is the most positions of each kind that [Sank] returns.
const MostSunk = 4

// Sank ranks the positions of an act that lost more often than they
// won. It leaves out the start, which the trays already cover.
func Sank(start Position, tally Tally) (sunk Sunk) {
	for _, row := range merged(tally) {
		switch piles := row.Position.Len(); {
		case row.Lost <= row.Won || row.Position == InPlay(start):
		case piles == 2 && len(sunk.TwoPiles) < MostSunk:
			sunk.TwoPiles = append(sunk.TwoPiles, row)
		case piles == 3 && len(sunk.ThreePiles) < MostSunk:
			sunk.ThreePiles = append(sunk.ThreePiles, row)
		}
	}
	return sunk
}

// LedBy puts a position of three piles first, whether or not it sank.
func (s Sunk) LedBy(p Position, tally Tally) Sunk {
	first := Fared{Position: InPlay(p)}
	for _, row := range merged(tally) {
		if row.Position == first.Position {
			first = row
		}
	}
	rows := []Fared{first}
	for _, row := range s.ThreePiles {
		if row != first && len(rows) < MostSunk {
			rows = append(rows, row)
		}
	}
	return Sunk{TwoPiles: s.TwoPiles, ThreePiles: rows}
}

// merged adds up the positions that differ only in order, and ranks them.
func merged(tally Tally) []Fared {
	counts := map[Position]Count{}
	for p, count := range tally.Faced {
		counts[InPlay(p)] = counts[InPlay(p)].Plus(count)
	}
	rows := make([]Fared, 0, len(counts))
	for p, count := range counts {
		rows = append(rows, Fared{p, count})
	}
	slices.SortFunc(rows, func(a, b Fared) int {
		return cmp.Or(cmp.Compare(b.rank(), a.rank()), slices.Compare(a.Position.Piles(), b.Position.Piles()))
	})
	return rows
}

// rank is the share of turns lost, as if two more had been won and two more lost, so that a few
// turns count for little. A position with only one or two turns ranks below all others.
func (r Fared) rank() float64 {
	turns := r.Won + r.Lost
	share := float64(r.Lost+2) / float64(turns+4)
	if turns <= 2 {
		return share - 1
	}
	return share
}
