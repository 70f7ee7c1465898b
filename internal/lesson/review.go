package lesson

import "slices"

// Verdict is the solver's opinion of a turn.
type Verdict int

// A turn starts on a trap, leaves one, or could have left one and did not.
const (
	Trapped Verdict = iota + 1
	LeftTrap
	Missed
)

// Judge returns the solver's opinion of a turn.
func Judge(r Rules, t Turn) Verdict {
	switch {
	case r.IsTrap(t.Faced):
		return Trapped
	case r.IsTrap(t.Left()):
		return LeftTrap
	default:
		return Missed
	}
}

// Review is a game as one of its players looks back on it.
type Review struct {
	Player   Player
	Finished bool
	Won      bool
	Judged   bool

	game Game
}

// ReviewedTurn is a turn and, if the review is judged, what the solver makes of it.
type ReviewedTurn struct {
	Turn
	Verdict Verdict
	Best    Move // what would have left a trap, if the chance was missed
}

// Review returns a player's part in the game. Unless judged, it gives no trap away.
func (g Game) Review(p Player, judged bool) Review {
	return Review{Player: p, Finished: g.Over(), Won: g.Over() && g.Winner() == p, Judged: judged, game: g}
}

// Notation returns the game's notation.
func (r Review) Notation() *Notation { return r.game.Notation() }

// Turns returns the player's own turns. They are worked out when asked for, since every phone's view keeps its reviews.
func (r Review) Turns() []ReviewedTurn {
	turns := make([]ReviewedTurn, 0, (r.game.Played()+1)/2)
	for turn := range r.game.Turns() {
		if turn.Player != r.Player {
			continue
		}
		own := ReviewedTurn{Turn: turn}
		if r.Judged {
			own.Verdict = Judge(r.game.Rules, turn)
		}
		if own.Verdict == Missed {
			own.Best, _ = WinningMove(r.game.Rules, turn.Faced)
		}
		turns = append(turns, own)
	}
	return turns
}

// TurningPoint returns where a finished game was decided: in a win, the turn from which the
// player left a trap every time; in a loss, the last chance they missed. There is none if the
// opponent gave the win away on the last move, or if the loser never had a chance.
func (r Review) TurningPoint() (point ReviewedTurn, found bool) {
	for _, turn := range slices.Backward(r.Turns()) {
		switch {
		case r.Won && turn.Verdict == LeftTrap:
			point, found = turn, true
		case r.Won:
			return point, found
		case turn.Verdict == Missed:
			return turn, true
		}
	}
	return point, found
}

// Chances counts the turns on which a trap could be left, and those on which it was.
func (r Review) Chances() (taken, all int) {
	for _, turn := range r.Turns() {
		if turn.Verdict == LeftTrap {
			taken++
		}
		if turn.Verdict == LeftTrap || turn.Verdict == Missed {
			all++
		}
	}
	return taken, all
}
