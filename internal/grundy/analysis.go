package grundy

import (
	"iter"
	"slices"
)

// Analysis answers questions about one game, solving no more of it than they
// need. It is not safe for concurrent use.
type Analysis struct {
	Rules
	solver *Solver[Position]
}

// Analyse returns an analysis that knows nothing yet.
func (r Rules) Analyse() Analysis {
	game := Game[Position]{Moves: r.Moves, Misere: r.Misere}
	if !r.Ordered() {
		// The solver then needs to see only one order of each position.
		game.Moves = func(p Position) iter.Seq[Position] {
			return func(yield func(Position) bool) {
				r.Moves(p)(func(next Position) bool { return yield(next.Sorted()) })
			}
		}
	}
	return Analysis{Rules: r, solver: NewSolver(game)}
}

// Value is [Solver.Value].
func (a Analysis) Value(p Position) int {
	if !a.Ordered() {
		p = p.Sorted()
	}
	return a.solver.Value(p)
}

// Winning returns every move from p that leaves a trap.
func (a Analysis) Winning(p Position) []Move {
	var winning []Move
	for move := range a.Choices(p) {
		if a.Value(move.To) == 0 {
			winning = append(winning, move)
		}
	}
	return winning
}

// Reply returns the computer's move from p, where there must be one. It is the
// winning move that leaves the fewest coins or, from a trap, the move that leaves
// the most, and so the most room to slip.
func (a Analysis) Reply(p Position) Move {
	byCoinsLeft := func(m, n Move) int { return m.To.Total() - n.To.Total() }
	if winning := a.Winning(p); len(winning) > 0 {
		return slices.MinFunc(winning, byCoinsLeft)
	}
	return slices.MaxFunc(slices.Collect(a.Choices(p)), byCoinsLeft)
}

// However small the position, a picture goes far enough to show a pattern.
const (
	shortestStrip = 29
	smallestGrid  = 8
)

// Cell is a position in a picture, with its value.
type Cell struct {
	Position
	Value int // or Impossible
}

// Impossible is the value of a cell whose piles are no position of the game.
const Impossible = -1

// Strip returns the values of a single pile, from the smallest up to at least p.
func (a Analysis) Strip(p Position) []Cell { return a.along(p, 0, shortestStrip) }

// Grid returns a row for each size of p's first pile, and in it a cell for each
// size of the second. Any other piles stay as they are.
func (a Analysis) Grid(p Position) [][]Cell {
	least := min(smallestGrid, a.Bounds().Largest(p.Len()))
	var rows [][]Cell
	for _, row := range a.along(p, 0, least) {
		rows = append(rows, a.along(row.Position, 1, least))
	}
	return rows
}

func (a Analysis) along(p Position, pile, least int) []Cell {
	var cells []Cell
	for coins := a.floor; coins <= max(p.Pile(pile), least); coins++ {
		cell := Cell{p.With(pile, coins), Impossible}
		if a.checkShape(cell.Position) == nil {
			cell.Value = a.Value(cell.Position)
		}
		cells = append(cells, cell)
	}
	return cells
}

// NimSum adds the piles in binary without carrying.
func (p Position) NimSum() int {
	sum := 0
	for _, coins := range p.piles {
		sum ^= int(coins)
	}
	return sum
}
