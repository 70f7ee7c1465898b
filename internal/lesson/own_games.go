package lesson

import (
	"slices"

	"lastcoin/internal/nim"
)

// OwnGame is a past game as one of its players saw it.
type OwnGame struct {
	Act      Act
	Seat     nim.Seat
	House    bool
	Finished bool
	Won      bool
	Turns    []OwnTurn
}

// OwnTurn is one of a student's turns. Verdict and Best are zero until the pen has drawn.
type OwnTurn struct {
	Pile, Take int
	Verdict    nim.Verdict
	Best       int // the take that leaves a trap, if there is one
}

func (g *game) own(id StudentID, judged bool) OwnGame {
	own := OwnGame{Act: g.Act, Seat: g.seatOf(id), House: g.pair.house(), Finished: g.play.Over()}
	own.Won = own.Finished && g.play.Winner() == own.Seat
	for turn := range g.play.Turns() {
		if turn.Seat != own.Seat {
			continue
		}
		mine := OwnTurn{Pile: turn.Pile, Take: turn.Take}
		if judged {
			mine.Verdict, mine.Best = g.play.Rules.Judge(turn), g.play.Rules.WinningTake(turn.Pile)
		}
		own.Turns = append(own.Turns, mine)
	}
	return own
}

// TurningPoint returns where a finished game was decided: in a win, the turn
// from which the student left a trap every time; in a loss, the last chance they
// missed. There is none in a win that was handed over, or a loss with no chance.
func (g OwnGame) TurningPoint() (point OwnTurn, found bool) {
	for _, turn := range slices.Backward(g.Turns) {
		switch {
		case g.Won && turn.Verdict == nim.LeftTrap:
			point, found = turn, true
		case g.Won:
			return point, found
		case turn.Verdict == nim.Missed:
			return turn, true
		}
	}
	return point, found
}

// Chances counts the student's turns from a winning pile, and those that left a trap.
func (v PhoneView) Chances() (taken, all int) {
	for _, g := range v.Games {
		for _, turn := range g.Turns {
			if turn.Best > 0 {
				all++
			}
			if turn.Verdict == nim.LeftTrap {
				taken++
			}
		}
	}
	return taken, all
}
