package session

import (
	"errors"
	"slices"

	"lastcoin/internal/lesson"
)

// MaxPaperGames is how many games a session takes on paper, undone ones included.
const MaxPaperGames = 5000

// Reasons that a game on paper is not taken. One that breaks the rules gets an [i18n.Refusal].
var (
	ErrNotBegun  = errors.New("session: the act has not begun")
	ErrPaperFull = errors.New("session: too many games on paper")
)

// PaperGame is a finished game that was played on paper, and entered by the teacher.
type PaperGame struct {
	ID     int
	Act    lesson.Act
	Takes  string // as [lesson.Game.Takes] writes them
	Undone bool
}

// PaperEntry is a [PaperGame] with its takes played.
type PaperEntry struct {
	PaperGame
	Play lesson.Game
}

func (g PaperGame) applyTo(s *Session) {
	play, _ := s.info.Plan.ReadGame(g.Act, g.Takes) // it was checked before it was written
	entry := PaperEntry{g, play}
	if g.ID == len(s.paper) {
		s.paper = append(s.paper, entry)
	} else {
		s.countPaper(s.paper[g.ID], -1)
		s.paper = slices.Clone(s.paper) // views share the old one
		s.paper[g.ID] = entry
	}
	s.countPaper(entry, +1)
	s.changes.Board = true
}

// countPaper adds a game that is not undone to its act's tally, or with -1 takes it off.
func (s *Session) countPaper(g PaperEntry, n int) {
	if !g.Undone {
		s.tallies[g.Act].Add(g.Play, lesson.NoPair, n)
		s.tallies[g.Act].OnPaper += n
	}
}

// EnterGame counts a game of any act that has begun, given its takes as the teacher
// typed them. Slips come in late, so it is possible even once the session has closed.
func (s *Session) EnterGame(act lesson.Act, typed string, m Moment) error {
	s.Settle(m)
	if act < 0 || !s.info.Reached.Reveals.Begun(act) {
		return ErrNotBegun
	}
	play, err := s.info.Plan.ReadGame(act, typed)
	switch {
	case err != nil:
		return err
	case len(s.paper) >= MaxPaperGames:
		return ErrPaperFull
	}
	s.write(PaperGame{ID: len(s.paper), Act: act, Takes: play.Takes()})
	return nil
}

// UndoGame takes a game on paper out of every count. As a correction, it is always possible, and a second time does nothing more.
func (s *Session) UndoGame(id int) error {
	if id < 0 || id >= len(s.paper) {
		return ErrNotNow
	}
	row := s.paper[id].PaperGame
	row.Undone = true
	s.write(row)
	return nil
}
