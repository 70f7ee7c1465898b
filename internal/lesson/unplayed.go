package lesson

import "slices"

// unplayedStarts is how many are offered. With one pile, that many in a row always include a trap.
const unplayedStarts = 6

// Unplayed returns a few starts like the last act's that none of the class's games
// can have passed through, smallest first. Several piles are all different, or the win would be obvious.
func (p *Plan) Unplayed() (starts []Position) {
	last := p.Acts[len(p.Acts)-1].Start.Sorted()
	largest := last.Pile(last.Len() - 1)
	if last.Len() == 1 {
		largest += unplayedStarts
	}
	for start := range Within(Piles(slices.Repeat([]int{largest}, last.Len())...)) {
		rising, beyond, previous := true, false, 0
		for i, pile := range start.Piles() {
			rising, beyond, previous = rising && pile > previous, beyond || pile > last.Pile(i), pile
		}
		if rising && beyond {
			starts = append(starts, start)
		}
	}
	slices.SortStableFunc(starts, func(a, b Position) int { return a.Total() - b.Total() })
	return starts[:min(len(starts), unplayedStarts)]
}
