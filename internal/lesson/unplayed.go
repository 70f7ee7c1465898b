package lesson

import "slices"

// unplayedStarts is how many are offered.
const unplayedStarts = 6

// Unplayed returns a few starts like the last act's that none of the class's games
// can have passed through, the most alike first. One at least is a trap, so that neither
// seat is always right. Several piles are all different, or the win would be obvious.
func (p *Plan) Unplayed() (starts []Position) {
	last := p.Acts[len(p.Acts)-1].Start.Sorted()
	for largest := last.Pile(last.Len() - 1); len(starts) < unplayedStarts || !slices.ContainsFunc(starts, p.Rules.IsTrap); largest++ {
		starts = beyond(last, largest)
	}
	slices.SortStableFunc(starts, func(a, b Position) int { return distance(a, last) - distance(b, last) })
	if trap := slices.IndexFunc(starts, p.Rules.IsTrap); trap >= unplayedStarts {
		starts[1] = starts[trap]
	}
	return starts[:unplayedStarts]
}

// beyond lists the positions that cannot arise from a sorted start, and whose piles rise to at most largest.
func beyond(start Position, largest int) (found []Position) {
	for p := range Within(Piles(slices.Repeat([]int{largest}, start.Len())...)) {
		rising, larger, previous := true, false, 0
		for i, pile := range p.Piles() {
			rising, larger, previous = rising && pile > previous, larger || pile > start.Pile(i), pile
		}
		if rising && larger {
			found = append(found, p)
		}
	}
	return found
}

// distance counts the coins to add and remove to turn one position into another with as many piles.
func distance(a, b Position) (coins int) {
	for i, pile := range a.Piles() {
		coins += max(pile-b.Pile(i), b.Pile(i)-pile)
	}
	return coins
}
