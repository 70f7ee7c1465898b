// Package session is one class's run of any lesson's plan, as a deterministic state machine.
//
// Time, randomness and who is connected arrive as a [Moment]; the package reads no
// clock and does no I/O. A command either returns an error and changes nothing,
// or writes [Row] values. Rows are the only way state changes, so [Restore]
// given the rows rebuilds the same session. Each audience has its own view type,
// which has no field for what that audience must not see.
//
// A Session is not safe for concurrent use. Its views are immutable.
package session

import (
	"errors"
	"math/rand/v2"
	"slices"
	"time"

	"lastcoin/internal/lesson"
	"lastcoin/internal/words"
)

// Refusals shared by several commands.
var (
	ErrStale     = errors.New("session: the action answers something that has passed")
	ErrNotNow    = errors.New("session: the action is not possible now")
	ErrNoStudent = errors.New("session: no such student")
	ErrNoSession = errors.New("session: no such session")
)

// Moment is everything from outside that a command may depend on.
type Moment struct {
	Now       time.Time     // whole milliseconds, as stored
	Doubt     time.Duration // how far ahead Now may be, if the system's clock has jumped
	Rand      *rand.Rand
	Connected func(StudentID) bool
}

// Session is all that has happened in one class.
type Session struct {
	info     Info
	words    *words.Book
	students []*student
	pairs    []*pair
	games    []*game
	series   []*series
	paper    []PaperEntry

	receipts map[StudentID]Receipts // by sender
	seated   map[Key]*student       // students who have not been dropped
	tallies  []lesson.Tally         // by act
	alarm    time.Duration          // no pair's timer is due before this play time
	heldAt   time.Time              // zero unless the clock is held; see [Session.Hold]

	changes    Changes
	touchedAll bool // stands for listing everyone in changes
}

type student struct {
	Student
	since    *lesson.Step // [Student.Since] in the plan
	pair     *pair        // nil before the draw
	games    []*game
	attempts []lesson.Attempts // by act, up to the latest with a finished game
	answers  map[string]Answer // by poll
}

type pair struct {
	Pair
	game        *game // the latest
	finished    int   // games, across all acts
	stalled     bool  // the mover has kept their partner waiting too long
	changedOver bool  // a shared device is ready for the next move
}

type game struct {
	Game
	pair   *pair
	series *series // nil against the house
	play   lesson.Game
	since  time.Duration // play time of the latest move, or of the deal
}

// Changes is what commands have done since it was last taken.
type Changes struct {
	Rows []Row // to store, in order

	Board    bool        // the board, the console or the door may look different
	Students []StudentID // and so may these phones
}

// Restore rebuilds a session from its info and its other rows, which must
// come after the rows they refer to and, within a kind, in the order written.
func Restore(info Info, rows []Row) *Session {
	s := &Session{seated: map[Key]*student{}, receipts: map[StudentID]Receipts{}, tallies: make([]lesson.Tally, len(info.Plan.Acts))}
	info.applyTo(s)
	for _, row := range rows {
		row.applyTo(s)
	}
	return s
}

// Info returns the session's own row.
func (s *Session) Info() Info { return s.info }

// TakeChanges returns the changes made since the last call.
func (s *Session) TakeChanges() Changes {
	s.keepAtRest()
	changes := s.changes
	s.changes = Changes{}
	if s.touchedAll {
		changes.Board, changes.Students = true, make([]StudentID, len(s.students))
		for i := range changes.Students {
			changes.Students[i] = StudentID(i)
		}
	}
	s.touchedAll = false
	slices.Sort(changes.Students)
	changes.Students = slices.Compact(changes.Students)
	return changes
}

// Student returns the row of a student whom [Changes] named.
func (s *Session) Student(id StudentID) Student { return s.students[id].Student }

func (s *Session) write(row Row) {
	row.applyTo(s)
	s.changes.Rows = append(s.changes.Rows, row)
}

// update writes the session's row as edit leaves it.
func (s *Session) update(edit func(*Info)) {
	info := s.info
	edit(&info)
	if info.Shown != s.info.Shown {
		info.leaveStep()
	}
	s.write(info)
}

func (s *Session) student(id StudentID) (*student, error) {
	if id < 0 || int(id) >= len(s.students) || s.students[id].Dropped {
		return nil, ErrNoStudent
	}
	return s.students[id], nil
}

func (s *Session) touch(p *pair) {
	for _, id := range p.Students {
		if id != House {
			s.changes.Students = append(s.changes.Students, id)
		}
	}
}
