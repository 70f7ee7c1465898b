package challenge

import (
	"slices"

	"lastcoin/internal/i18n"
	"lastcoin/internal/lesson"
)

// maxCount keeps a count in a URL or a cookie to a size that fits on the card.
const maxCount = 99

// Attempt is a student's work on one puzzle. It is a value.
type Attempt struct {
	*Puzzle
	Marks  []lesson.Position // what the student takes to be traps
	Hints  int               // rungs of the pen
	Losses int               // before this game

	Seated bool // the game has begun
	Player lesson.Player
	Game   lesson.Game
}

// Begin returns an attempt with nothing done yet.
func (p *Puzzle) Begin() Attempt {
	return Attempt{Puzzle: p, Game: lesson.Game{Rules: p, Start: p.Start}}
}

// Resume brings an attempt up to the student's hints and losses so far, unless they solved it.
// A doomed game is left as it is, because e may already count it.
func (a Attempt) Resume(e Effort) Attempt {
	if !a.doomed() && !e.Solved {
		a.Hints, a.Losses = min(max(a.Hints, e.Hints), len(a.Rungs)), max(a.Losses, e.Slips)
	}
	return a
}

// Effort returns what the attempt has taken. A game counts as lost
// as soon as it is doomed, or leaving before its last move would hide the loss.
func (a Attempt) Effort() Effort {
	e := Effort{Hints: a.Hints, Slips: a.Losses, Solved: a.Won()}
	if a.doomed() {
		e.Slips++
	}
	return e
}

// Hint has the pen work back one more rung, if it has any left.
func (a Attempt) Hint() Attempt {
	a.Hints = min(a.Hints+1, len(a.Rungs))
	return a
}

// Sit starts a game. A game that was lost or given up counts as a loss.
func (a Attempt) Sit(player lesson.Player) Attempt {
	if a.Seated {
		a.Losses = min(a.Losses+1, maxCount)
	}
	a.Seated, a.Player, a.Game = true, player, a.Begin().Game
	return a.withReply()
}

// Play returns the attempt after the student's move and the computer's reply.
func (a Attempt) Play(m lesson.Move) (_ Attempt, err error) {
	if !a.Seated {
		return a, lesson.ErrIllegalMove
	}
	a.Game, err = a.Game.Play(m)
	return a.withReply(), err
}

func (a Attempt) withReply() Attempt {
	a.Game = a.Game.AgainstHouse(a.Player)
	return a
}

// Playing reports whether a game waits for the student's move.
func (a Attempt) Playing() bool { return a.Seated && !a.Game.Over() }

// Won reports whether the student has beaten the computer.
func (a Attempt) Won() bool { return a.Seated && a.Game.Over() && a.Game.Winner() == a.Player }

// Lost reports whether the computer has won.
func (a Attempt) Lost() bool { return a.Seated && a.Game.Over() && !a.Won() }

// doomed reports whether the computer has won or will, since it makes no mistakes.
func (a Attempt) doomed() bool { return a.Lost() || a.Playing() && a.IsTrap(a.Game.Position()) }

// Inked returns how many rungs the pen has drawn: one for each hint, or all of them after a win.
func (a Attempt) Inked() int {
	if a.Won() {
		return len(a.Rungs)
	}
	return a.Hints
}

// Slip returns the turn on which a lost game was thrown away. There is none if it was lost by the choice of seat.
func (a Attempt) Slip() (lesson.ReviewedTurn, bool) {
	return a.Game.Review(a.Player, true).TurningPoint()
}

// MarkedWell says how the student's marks compare with the traps.
func (a Attempt) MarkedWell() i18n.Message {
	traps := a.Traps()
	right := len(slices.DeleteFunc(slices.Clone(a.Marks), func(mark lesson.Position) bool { return !a.IsTrap(mark) }))
	found := i18n.M("You had marked {right} of the {traps} traps.", right, len(traps))
	if right == 0 {
		found = i18n.M("You had marked none of the traps. The pen has ringed them for you.")
	}
	if wrong := len(a.Marks) - right; wrong > 0 {
		return i18n.Sentences(found, i18n.M("{wrong} of your marks {wrong|was|were} no trap.", wrong))
	}
	return found
}
