// Package selfpaced takes one student through any lesson's plan, at their own pace.
//
// They play the computer in each act, and answer what the teacher would have asked.
// The package keeps nothing: a run is a value that fits in a URL's query.
package selfpaced

import (
	"maps"
	"slices"

	"lastcoin/internal/lesson"
)

const (
	// fewestGames gives the student each seat once in every act.
	fewestGames = 2
	// mostGames bounds an act, and with it the size of a run.
	mostGames = 6
)

// Run is one student's way through a plan. An action returns a new Run, or the same one if it is not possible now.
type Run struct {
	Plan     *lesson.Plan
	Step     *lesson.Step
	Checking bool // the check is shown. It follows the debrief, and Step stays on the last question

	deal     int                          // chooses the version of each question of the check
	games    map[lesson.Act][]lesson.Game // only the last of an act may be unfinished
	picks    map[string]lesson.Picks      // by poll
	handedIn map[string]bool              // by page; those answers can no longer change
}

// Begin returns a run at a plan's first step. deal may be any
// number: it chooses the version of each question.
func Begin(plan *lesson.Plan, deal uint8) Run {
	return Run{Plan: plan, Step: plan.Steps[0], deal: int(deal)}
}

// checkPage names the check, which is no step of the plan.
const checkPage = "check"

func (r Run) page() string {
	if r.Checking {
		return checkPage
	}
	return r.Step.ID
}

// Games returns the student's games in an act so far.
func (r Run) Games(act lesson.Act) []lesson.Game { return r.games[act] }

// Seat returns the student's seat in an act's nth game, counting from 0.
func Seat(nth int) lesson.Player { return lesson.Player(nth % 2) }

// Table returns the game in front of the student during an act, and its number from 0.
func (r Run) Table() (game lesson.Game, nth int) {
	games := r.games[r.Step.Act]
	if len(games) == 0 {
		return r.Plan.NewGame(r.Step.Act), 0
	}
	return games[len(games)-1], len(games) - 1
}

func (r Run) withGame(game lesson.Game, nth int) Run {
	act := r.Step.Act
	r.games = with(r.games, act, slices.Concat(r.games[act][:nth], []lesson.Game{game}))
	return r
}

// Playing reports whether a game waits for the student's move.
func (r Run) Playing() bool {
	game, _ := r.Table()
	return r.Step.Kind == lesson.Play && !game.Over()
}

// Play makes the student's move and the computer's reply.
func (r Run) Play(m lesson.Move) (Run, error) {
	game, nth := r.Table()
	game, err := game.Play(m)
	if err != nil || !r.Playing() {
		return r, lesson.ErrIllegalMove
	}
	return r.withGame(game.AgainstHouse(Seat(nth)), nth), nil
}

// Thinking returns the run as it was before the computer's move, if that was the latest.
func (r Run) Thinking() (before Run, found bool) {
	game, nth := r.Table()
	if r.Step.Kind != lesson.Play || game.Played() == 0 || game.Mover() != Seat(nth) {
		return r, false
	}
	return r.withGame(game.Undo(), nth), true
}

// OwesGame reports whether the student has finished a game, and has yet to play the other seat.
func (r Run) OwesGame() bool { return r.MayPlayAgain() && len(r.games[r.Step.Act]) < fewestGames }

// MayPlayAgain reports whether another game can start now.
func (r Run) MayPlayAgain() bool {
	return r.Step.Kind == lesson.Play && !r.Playing() && len(r.games[r.Step.Act]) < mostGames
}

// Again starts another game, in the other seat.
func (r Run) Again() Run {
	if !r.MayPlayAgain() {
		return r
	}
	nth := len(r.games[r.Step.Act])
	return r.withGame(r.Plan.NewGame(r.Step.Act).AgainstHouse(Seat(nth)), nth)
}

// MayGoOn reports whether the student has done what the page asks before [Run.Next].
func (r Run) MayGoOn() bool {
	return r.Step.Kind != lesson.End && !r.Playing() && !slices.ContainsFunc(r.Answers(), func(a Answer) bool { return a.Picks == 0 })
}

// Next does the next thing: it starts the game that is owed, hands in the answers, or turns the page.
func (r Run) Next() Run {
	switch {
	case !r.MayGoOn():
		return r
	case r.OwesGame():
		return r.Again()
	case r.Asking():
		r.handedIn = with(r.handedIn, r.page(), true)
		if r.Step.Kind != lesson.Predict { // which the next act marks
			return r
		}
	}
	if r.Checking = !r.Checking && r.Step.Next().Kind == lesson.End; !r.Checking {
		r.Step = r.Step.Next()
	}
	return r
}

// Back shows the page before. It takes back no move and no answer.
func (r Run) Back() Run {
	switch {
	case r.Checking:
		r.Checking = false
	case r.Step.Previous() != nil:
		r.Step, r.Checking = r.Step.Previous(), r.Step.Kind == lesson.End
	}
	return r
}

// Started reports whether the student has gone past the first page.
func (r Run) Started() bool { return r.Step.Previous() != nil || len(r.games) > 0 }

// Finished reports whether the student has handed in the check, which is the last thing to do.
func (r Run) Finished() bool { return r.handedIn[checkPage] }

// Progress counts the pages before this one, and all pages before the last.
func (r Run) Progress() (done, all int) {
	if r.Checking || r.Step.Kind == lesson.End {
		done = 1
	}
	return done + r.Step.Index, len(r.Plan.Steps)
}

// with returns a copy of m that has one more entry.
func with[K comparable, V any](m map[K]V, key K, value V) map[K]V {
	more := make(map[K]V, len(m)+1)
	maps.Copy(more, m)
	more[key] = value
	return more
}
