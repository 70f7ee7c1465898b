// Package challenge is the pages of the challenges: the path, each stop on it, the card and the worksheet.
package challenge

import (
	"net/url"
	"slices"
	"strconv"

	"lastcoin/internal/alone/challenge"
	"lastcoin/internal/grundy"
	"lastcoin/internal/i18n"
	"lastcoin/internal/lesson"
	"lastcoin/views/ui"
)

// AnswersPath is the path of the worksheet's answers.
const AnswersPath = ui.ChallengesPath + "/answers"

// Student is a record, and where its student takes the challenges: on the public pages, or as homework.
type Student struct {
	Record challenge.Record
	Home   string // the path of the page that lists them
}

// PathOf returns the path at which a challenge starts.
func (s Student) PathOf(c *challenge.Challenge) string { return s.Home + "/" + c.ID }

// CardPath returns the path of the student's card.
func (s Student) CardPath() string { return s.Home + "/card" }

// Stop is one challenge, as a student meets it.
type Stop struct {
	*challenge.Challenge
	Student
}

// At returns the URL that holds the work in query.
func (s Stop) At(query url.Values) string { return ui.WithQuery(s.PathOf(s.Challenge), query) }

// Styles are the stylesheets of any page that shows challenges.
var Styles = []string{"figures", "challenges"}

func head(title string) ui.Head {
	return ui.Head{Title: title, Styles: Styles}
}

// sheets lays a puzzle's positions out. One pile runs from the start down, as the
// lesson's strip does. Three piles have a grid for each size of the first.
func sheets(p *challenge.Puzzle) [][]lesson.Position {
	switch p.Start.Len() {
	case 1:
		cells := slices.Clone(p.Cells)
		if !p.LastWins {
			cells = cells[1:] // the pen starts from the last coin
		}
		slices.Reverse(cells)
		return [][]lesson.Position{cells}
	case 2:
		return [][]lesson.Position{p.Cells}
	default:
		return slices.Collect(slices.Chunk(p.Cells, len(p.Cells)/(p.Start.Pile(0)+1)))
	}
}

// chartKey says how to read what [sheets] lays out.
func chartKey(p *challenge.Puzzle) i18n.Message {
	box := i18n.M("Each box is the coins left in each pile, A first.")
	switch p.Start.Len() {
	case 1:
		return i18n.M("Each box is a number of coins left.")
	case 2:
		return i18n.Sentences(box, i18n.M("A grows down the grid, and B across it."))
	default:
		return i18n.Sentences(box, i18n.M("Each size of A has its own grid, in which B grows down and C across."))
	}
}

// sheetClass gives a grid a column for each size of the last pile. The
// stylesheet wraps a strip at a width that does not line its traps up.
func sheetClass(p *challenge.Puzzle) string {
	if p.Start.Len() == 1 {
		return "cells line"
	}
	return "cells c" + strconv.Itoa(p.Start.Pile(p.Start.Len()-1)+1)
}

var inkClasses = map[challenge.Ink]string{challenge.Ringed: "ringed", challenge.Winning: "winning"}

var inkNames = map[challenge.Ink]i18n.Message{challenge.Ringed: i18n.M("a trap"), challenge.Winning: i18n.M("a winner")}

// moveName is what stands for a move in a sentence.
func moveName(from lesson.Position, m lesson.Move) i18n.Message {
	if from.Len() == 1 {
		return i18n.Verbatim(m.Take)
	}
	return i18n.M("{take} from {pile}", m.Take, grundy.PileName(m.Pile))
}

// lastRound says what the student and then the computer have just taken.
func lastRound(a challenge.Attempt) (round i18n.Message) {
	for turn := range a.Game.Turns() {
		if move := moveName(turn.Faced, turn.Move); turn.Player == a.Player {
			round = i18n.M("You took {move}.", move)
		} else {
			round = i18n.Sentences(round, i18n.M("The computer took {move}.", move))
		}
	}
	return round
}

// whyLost says where a lost game was thrown away.
func whyLost(a challenge.Attempt) i18n.Message {
	slip, found := a.Slip()
	if !found {
		return i18n.M("You faced a trap on every turn, so no move could have saved you. It was lost when you chose your seat.")
	}
	return i18n.M("Thrown away at {position}: you took {move}. Taking {best} would have left {trap}.",
		slip.Faced, moveName(slip.Faced, slip.Move), moveName(slip.Faced, slip.Best), slip.Best.From(slip.Faced))
}

// inFocus returns the position that the chart points to: where the game stands, or where it was thrown away.
func inFocus(a challenge.Attempt) lesson.Position {
	if slip, found := a.Slip(); found && a.Lost() {
		return slip.Faced
	}
	if a.Playing() {
		return a.Game.Position()
	}
	return a.Start
}

// solution says which seat to choose, and how to begin.
func solution(p *challenge.Puzzle) i18n.Message {
	if m, found := lesson.WinningMove(p, p.Start); found {
		return i18n.M("Move first, and take {move}.", moveName(p.Start, m))
	}
	return i18n.M("Move second: the start is a trap.")
}

// effort says what a solved challenge took.
func effort(c *challenge.Challenge, e challenge.Effort) i18n.Message {
	switch {
	case e.Hints == 0 && e.Slips == 0:
		return i18n.M("At the first try")
	case c.Proof != nil:
		return i18n.M("After {slips} wrong {slips|answer|answers}", e.Slips)
	case e.Hints == 0:
		return i18n.M("After {losses} lost {losses|game|games}", e.Slips)
	case e.Slips == 0:
		return i18n.M("With {hints} {hints|hint|hints}", e.Hints)
	default:
		return i18n.M("With {hints} {hints|hint|hints}, after {losses} lost {losses|game|games}", e.Hints, e.Slips)
	}
}
