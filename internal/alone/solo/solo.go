// Package solo is a visitor's games against the computer, or against a friend on the same screen.
//
// A run's URL holds all there is to know, so the server keeps nothing.
package solo

import (
	"cmp"
	"maps"
	"slices"

	"lastcoin/internal/lesson"
)

// MaxGames is how many games a [Run] counts before its record starts afresh.
const MaxGames = 999

// Run is a visitor's run of games. It is a value.
type Run struct {
	Setup
	Past Record // of the games before this one
	Game lesson.Game
	// Reviewing is set once the loser has asked where the game went. Nothing else names a trap.
	Reviewing bool
}

// Record is what finished games add up to.
type Record struct {
	Won, Lost int                     // by the visitor
	Faced     map[lesson.Position]int // in how many lost games a person faced each of [Setup.Positions]
}

// Games returns how many games the record holds.
func (r Record) Games() int { return r.Won + r.Lost }

// MostFaced returns at most n positions, with those that were faced in most losses first.
func (r Record) MostFaced(n int) []lesson.Position {
	faced := slices.SortedFunc(maps.Keys(r.Faced), func(a, b lesson.Position) int {
		return cmp.Or(r.Faced[b]-r.Faced[a], a.Total()-b.Total(), slices.Compare(a.Piles(), b.Piles()))
	})
	return faced[:min(n, len(faced))]
}

// New deals the game that follows past. If it is the computer's to open, it has done so.
func New(s Setup, past Record) Run {
	return Run{Setup: s, Past: past, Game: s.newGame()}.withReply()
}

// Player returns which player the visitor is: first in the first game, and alternating after it.
func (r Run) Player() lesson.Player { return lesson.Player(r.Past.Games() % 2) }

func (r Run) isPerson(p lesson.Player) bool { return r.Friend || p == r.Player() }

// Play returns the run after a person's move, and after the computer's reply if it is playing.
func (r Run) Play(m lesson.Move) (Run, error) {
	var err error
	r.Game, err = r.Game.Play(m)
	return r.withReply(), err
}

func (r Run) withReply() Run {
	if !r.Friend {
		r.Game = r.Game.AgainstHouse(r.Player())
	}
	return r
}

// Thinking returns the run as it stood before the latest move, if that was the computer's.
func (r Run) Thinking() (before Run, found bool) {
	if r.Reviewing || r.Game.Played() == 0 || r.isPerson(r.Game.Mover().Other()) {
		return r, false
	}
	r.Game = r.Game.Undo()
	return r, true
}

// ChangingOver reports whether one friend's move has handed the turn to the other.
func (r Run) ChangingOver() bool { return r.Friend && r.Game.Played() > 0 && !r.Game.Over() }

// Loss returns the game as its loser looks back on it, if it is over and a person lost it.
func (r Run) Loss() (review lesson.Review, found bool) {
	if !r.Game.Over() || !r.isPerson(r.Game.Winner().Other()) {
		return review, false
	}
	return r.Game.Review(r.Game.Winner().Other(), true), true
}

// Review opens the review of a lost game. Any other game has none, and stays as it is.
func (r Run) Review() Run {
	_, r.Reviewing = r.Loss()
	return r
}

// Record counts every finished game, including this one if it is over.
func (r Run) Record() Record {
	record := r.Past
	switch {
	case !r.Game.Over():
	case r.Game.Winner() == r.Player():
		record.Won++
	default:
		record.Lost++
	}
	loss, _ := r.Loss()
	record.Faced = map[lesson.Position]int{}
	maps.Copy(record.Faced, r.Past.Faced)
	for _, turn := range loss.Turns() {
		record.Faced[turn.Faced.Sorted()]++
	}
	return record
}

// Next deals the game after this one, which must be over.
func (r Run) Next() Run {
	record := r.Record()
	if record.Games() >= MaxGames {
		record = Record{}
	}
	return New(r.Setup, record)
}
