package manypiles

import (
	"slices"

	"lastcoin/internal/lesson"
)

// GridRungs is the number of stages in which the pen works back across act one's grid.
const GridRungs = 4

// Ink is what the pen has drawn on the grid. The zero value is an unmarked grid.
// Rings stay once drawn; the rest stays only while it makes the argument.
type Ink struct {
	Rings   []lesson.Position // traps, nearest the end first
	Winners []lesson.Position // the rings whose row and column are marked as winning
	Losing  []lesson.Arrow    // every move from the newest ring
	Copying []lesson.Arrow    // a move from the start, and its copy
}

// GridInk returns what stands on act one's grid after so many rungs.
func GridInk(rungs int) Ink {
	all := slices.DeleteFunc(slices.Collect(lesson.Within(starts[ActOne])), func(p lesson.Position) bool { return !traps[p] })
	switch {
	case rungs == 0:
		return Ink{}
	case rungs == 1:
		return Ink{Rings: all[:1], Winners: all[:1]}
	case rungs < GridRungs:
		return Ink{Rings: all[:rungs], Winners: all[:rungs-1], Losing: arrowsFrom(all[rungs-1])}
	default:
		return Ink{Rings: all, Copying: copied(lesson.Move{Take: 3})}
	}
}

// Reaching lists the cells of the grid from which a move in one pile leaves p.
func Reaching(p lesson.Position, pile int) (cells []lesson.Position) {
	for coins := p.Pile(pile) + 1; coins <= starts[ActOne].Pile(pile); coins++ {
		cells = append(cells, p.With(pile, coins))
	}
	return cells
}

// copied plays a move from the start, and replies with the same take from the other pile.
func copied(m lesson.Move) []lesson.Arrow {
	left, answer := m.From(starts[ActOne]), lesson.Move{Pile: 1 - m.Pile, Take: m.Take}
	return []lesson.Arrow{{From: starts[ActOne], To: left}, {From: left, To: answer.From(left)}}
}

func arrowsFrom(p lesson.Position) (arrows []lesson.Arrow) {
	for next := range following(p) {
		arrows = append(arrows, lesson.Arrow{From: p, To: next})
	}
	return arrows
}
