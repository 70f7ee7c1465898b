// Package paper is what a teacher needs for games played on paper: slips to
// print, and the desk at which their games are entered.
package paper

import (
	"errors"
	"fmt"
	"slices"

	"lastcoin/internal/i18n"
	"lastcoin/internal/lesson"
	"lastcoin/internal/session"
	"lastcoin/views/figure"
	"lastcoin/views/ui"
)

// View is the desk.
type View struct {
	*session.ConsoleView
	Path string     // which its forms post to
	Act  lesson.Act // whose slips are being entered
}

// acts lists the acts that have begun, whose slips can be entered.
func (v View) acts() []lesson.ActPlan {
	if !v.Progress.Drawn() {
		return nil
	}
	return v.Board.Plan.Acts[:v.Progress.Reached.Act+1]
}

// chosen returns the act whose slips are being entered. One that has not begun gives way to the latest.
func (v View) chosen() lesson.Act {
	if v.Act < 0 {
		return v.Progress.Reached.Act
	}
	return min(v.Act, v.Progress.Reached.Act)
}

// latestListed is how many entries are in view. The rest are folded away.
const latestListed = 12

// entries lists the games on paper, newest first. One that is undone keeps
// its place, so that a second tap on Undo cannot land on another.
func (v View) entries() (latest, earlier []session.PaperEntry) {
	all := slices.Clone(v.Paper)
	slices.Reverse(all)
	n := min(len(all), latestListed)
	return all[:n], all[n:]
}

// PreviewSlipsPath is the path of a preview's slips.
const PreviewSlipsPath = "/preview/slips"

// Path returns the path of a session's desk.
func Path(id int64) string { return ui.SessionPath(id) + "/paper" }

// ForAct returns the URL of a page with a desk that is set to an act. The latest act needs no query.
func ForAct(page string, act lesson.Act, p session.Progress) string {
	if act == p.Reached.Act {
		return page
	}
	return fmt.Sprint(page, "?act=", act.Number())
}

// SlipsPath returns the path of a session's slips.
func SlipsPath(id int64) string { return Path(id) + "/slips" }

// AsksHands reports whether the board shows the prediction, and hands can be entered for it.
func AsksHands(v *session.ConsoleView) bool {
	kind := v.Board.Step.Kind
	return (kind == lesson.Predict || kind == lesson.Split) && v.Progress.TakesHands()
}

// LacksHands reports whether a class with no devices has been asked to predict, and no hands are saved.
func LacksHands(v *session.ConsoleView) bool {
	return v.Board.OnPaper() && v.Progress.TakesHands() && !v.Progress.Hands.Entered
}

// Refusal says why a game was not entered. It is zero if err is not a refusal.
func Refusal(err error) i18n.Message {
	if bad, ok := errors.AsType[*i18n.Refusal](err); ok {
		return bad.Message
	}
	switch {
	case errors.Is(err, session.ErrNotBegun):
		return i18n.M("Games can be entered once their act has started.")
	case errors.Is(err, session.ErrPaperFull):
		return i18n.M("A session holds at most {games} {games|game|games} on paper.", session.MaxPaperGames)
	}
	return i18n.Message{}
}

// How many numbers stand in a row: of keys on a phone, and of coins on a slip.
const (
	keysInRow  = 7
	coinsInRow = 22
)

// row is a line of numbers that count down one pile.
type row struct {
	Pile    int
	Name    string // of the pile, if there are several
	Numbers []int
}

// countDown lays out each of a game's piles, numbered down to last, with at most perRow numbers in a row.
func countDown(game lesson.Game, last, perRow int) (rows []row) {
	for pile, coins := range game.Start.Piles() {
		numbers := make([]int, coins)
		for i := range numbers {
			numbers[i] = last + coins - 1 - i
		}
		for part := range slices.Chunk(numbers, figure.RowLength(game.Rules, coins, perRow)) {
			rows = append(rows, row{pile, game.Notation().PileName(pile), part})
		}
	}
	return rows
}

func longest(rows []row) (length int) {
	for _, r := range rows {
		length = max(length, len(r.Numbers))
	}
	return length
}

// slipsOnSheet is how many slips fit an A4 or Letter page. Piles stand side by side, but many coins take several lines.
func slipsOnSheet(game lesson.Game) int {
	lines := len(countDown(game, 1, coinsInRow)) / game.Start.Len()
	across := game.Start.Total() + 2*(game.Start.Len()-1) // each further pile's letter is as wide as two coins
	return 6 - max(lines, (across+coinsInRow-1)/coinsInRow)
}
