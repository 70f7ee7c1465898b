package challenge

import (
	"iter"
	"slices"

	"lastcoin/internal/grundy"
	"lastcoin/internal/i18n"
	"lastcoin/internal/lesson"
)

const lastLoses, lastWins = false, true

// Puzzle is a game in which to find the traps, choose a seat and beat the computer. It implements [lesson.Rules].
type Puzzle struct {
	Start    lesson.Position
	Takes    []int // empty if any number may be taken
	LastWins bool

	// Cells lists every position that a game can reach, from the empty one up.
	Cells []lesson.Position
	// Rungs holds the traps in the order in which the pen finds them: those of one size together.
	Rungs [][]lesson.Position
	traps map[lesson.Position]bool
}

func newPuzzle(start lesson.Position, lastWins bool, takes ...int) *Puzzle {
	p := &Puzzle{Start: start, Takes: takes, LastWins: lastWins, Cells: slices.Collect(lesson.Within(start)), traps: map[lesson.Position]bool{}}
	solver := grundy.NewSolver(grundy.Game[lesson.Position]{Moves: p.following, Misere: !lastWins})
	bySize := make([][]lesson.Position, start.Total()+1)
	for _, cell := range p.Cells {
		if solver.Value(cell) == 0 {
			p.traps[cell] = true
			bySize[cell.Total()] = append(bySize[cell.Total()], cell)
		}
	}
	p.Rungs = slices.DeleteFunc(bySize, func(traps []lesson.Position) bool { return len(traps) == 0 })
	return p
}

// Allows reports whether a move may take so many.
func (p *Puzzle) Allows(take int) bool { return len(p.Takes) == 0 || slices.Contains(p.Takes, take) }

// IsTrap reports whether a position loses for the player to move.
func (p *Puzzle) IsTrap(position lesson.Position) bool { return p.traps[position] }

// Traps lists the traps that a player can face, which leaves out the empty position.
func (p *Puzzle) Traps() []lesson.Position {
	return slices.DeleteFunc(slices.Concat(p.Rungs...), func(trap lesson.Position) bool { return trap.Total() == 0 })
}

// HowToPlay says what a move is, and who wins.
func (p *Puzzle) HowToPlay() i18n.Message {
	move, end := i18n.M("On your turn, take as many as you like from one pile."), i18n.M("Whoever takes the last coin loses.")
	if len(p.Takes) > 0 {
		move = i18n.M("On your turn, take {takes}.", i18n.Or(p.Takes))
	}
	if p.LastWins {
		end = i18n.M("Whoever takes the last coin wins.")
	}
	return i18n.Sentences(move, end)
}

// Ink is what the pen has shown of a position.
type Ink int

// A position is unmarked, ringed as a trap, or one move from a ring.
const (
	Blank Ink = iota
	Ringed
	Winning
)

// InkAt returns what the pen has drawn on a position after so many rungs.
func (p *Puzzle) InkAt(position lesson.Position, rungs int) Ink {
	ringed := slices.Concat(p.Rungs[:rungs]...)
	if slices.Contains(ringed, position) {
		return Ringed
	}
	for next := range p.following(position) {
		if slices.Contains(ringed, next) {
			return Winning
		}
	}
	return Blank
}

// PenNote explains the latest of so many rungs.
func (p *Puzzle) PenNote(rungs int) i18n.Message {
	switch {
	case rungs == 0:
		return i18n.Message{}
	case rungs > 1:
		return i18n.M("Every move from {trap} lands on a winner, so it is a trap too.", p.Rungs[rungs-1][0])
	case p.LastWins:
		return i18n.M("With no coins left, you have lost. Whatever can reach that wins.")
	default:
		return i18n.M("With one coin left, you must take it. Whatever can reach that wins.")
	}
}

func (p *Puzzle) following(position lesson.Position) iter.Seq[lesson.Position] {
	return func(yield func(lesson.Position) bool) {
		for m := range lesson.Moves(p, position) {
			if !yield(m.From(position)) {
				return
			}
		}
	}
}
