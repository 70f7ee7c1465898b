package session

import (
	"maps"
	"time"

	"lastcoin/internal/lesson"
)

// Row is an [Info], [Student], [Pair], [Game], [Turn], [PaperGame], [Answer] or [Receipts].
// A row replaces any earlier one of its kind with the same identity.
type Row interface{ applyTo(*Session) }

// StudentID numbers a session's students from 0, in order of joining.
type StudentID int

// House stands in for the second student of a pair that plays the computer.
const House StudentID = -1

// Key is how a phone proves that a seat is its own. It means nothing in any other session.
type Key [16]byte

// Student is one seat in the room.
type Student struct {
	ID        StudentID
	Key       Key
	Since     string // the ID of the earliest step that the student was there for
	Dropped   bool
	MayReturn bool     // dropped as unused: the phone may join again, even if joining is closed
	Guest     bool     // the second student on a device
	Handover  Handover // of the device that the student shares as its host
}

// Origin says how a pair came about, which its phones are told.
type Origin string

// The origins of pairs of students, and then of pairs with the house.
const (
	Drawn     Origin = "drawn"
	Rematched Origin = "rematched" // both had been left without a partner
	Sharing   Origin = "sharing"   // the two are on one device

	Odd      Origin = "odd"
	Late     Origin = "late"
	Accepted Origin = "accepted" // the student gave up on a partner
	Stranded Origin = "stranded" // the partner's seat was dropped
	Deserted Origin = "deserted" // the partner gave up on the student
)

// Pair is two players who play game after game.
type Pair struct {
	ID       int
	Students [2]StudentID
	Origin   Origin
	Ended    bool
}

// Outcome is where a game stands. One still Playing after its act's bell is unfinished.
type Outcome string

// The outcomes.
const (
	Playing   Outcome = "playing"
	Finished  Outcome = "finished"
	Abandoned Outcome = "abandoned"
)

// Game is one game of a pair's.
type Game struct {
	ID      int
	PairID  int
	Act     lesson.Act
	Opener  int           // index into the pair's Students of the first mover
	Dealt   time.Duration // play time
	Outcome Outcome
	LeftOut bool // of every count, by the teacher
}

// Turn is one move.
type Turn struct {
	GameID int
	Number int // from 0
	Faced  lesson.Position
	lesson.Move
	At time.Duration // play time
}

// Answer is what a student has picked in one poll.
type Answer struct {
	Student StudentID
	Poll    string // its ID
	Picks   lesson.Picks
}

func (info Info) applyTo(s *Session) {
	if s.words == nil || info.Wording() != s.info.Wording() || !maps.Equal(info.Words, s.info.Words) {
		s.words = info.Book()
	}
	s.info = info
	s.touchedAll = true
}

func (st Student) applyTo(s *Session) {
	if int(st.ID) == len(s.students) {
		s.students = append(s.students, &student{answers: map[string]Answer{}})
	}
	live := s.students[st.ID]
	live.Student, live.since = st, s.info.Plan.Step(st.Since, 0)
	if st.Dropped {
		delete(s.seated, st.Key)
	} else {
		s.seated[st.Key] = live
	}
	s.changes.Board = true
	s.touchDevice(s.students[st.ID])
}

func (p Pair) applyTo(s *Session) {
	if p.ID == len(s.pairs) {
		s.pairs = append(s.pairs, &pair{})
		for _, id := range p.Students {
			if id != House {
				s.students[id].pair = s.pairs[p.ID]
			}
		}
	}
	s.pairs[p.ID].Pair = p
	s.changes.Board = true
	s.touch(s.pairs[p.ID])
}

func (g Game) applyTo(s *Session) {
	p := s.pairs[g.PairID]
	if g.ID == len(s.games) {
		previous := p.game
		p.game = &game{Game: g, pair: p, since: g.Dealt, play: s.info.Plan.NewGame(g.Act)}
		s.games = append(s.games, p.game)
		s.addToSeries(p.game, previous)
		for _, id := range p.Students {
			if id != House {
				s.students[id].games = append(s.students[id].games, p.game)
			}
		}
	}
	live := s.games[g.ID]
	s.countGame(live, -1)
	live.Game = g
	s.countGame(live, +1)
	s.moved(p)
}

func (t Turn) applyTo(s *Session) {
	g := s.games[t.GameID]
	g.play, _ = g.play.Play(t.Move) // it was checked before it was written
	g.since = t.At
	if g.play.Over() {
		g.pair.finished++
		s.countGame(g, +1)
		if g.series != nil {
			g.series.noteFinished(g.play.Played(), t.At-g.Dealt)
		}
	}
	s.moved(g.pair)
}

func (a Answer) applyTo(s *Session) {
	st := s.students[a.Student]
	st.answers[a.Poll] = a
	s.changes.Board = true
	s.touchDevice(s.students[st.ID])
}

// moved restarts a pair's timer and marks its phones for an update.
func (s *Session) moved(p *pair) {
	p.stalled, p.changedOver = false, false
	s.alarm = min(s.alarm, s.due(p))
	s.touch(p)
}
