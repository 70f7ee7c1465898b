package challenge

import (
	"net/url"
	"slices"
	"strconv"
	"strings"

	"lastcoin/internal/i18n"
	"lastcoin/internal/lesson"
)

// ErrDamaged refuses a URL that no attempt could have led to.
var ErrDamaged = i18n.Error("the moves in this address could not have been played, so part of it may be missing")

// CellName returns what forms and URLs call a position, such as "2-3".
func CellName(p lesson.Position) string { return strings.ReplaceAll(p.String(), ", ", "-") }

// Query returns the URL query that holds all of an attempt. It leaves
// out the computer's moves, which follow from the student's.
func (a Attempt) Query() url.Values {
	query := url.Values{}
	for _, mark := range a.Marks {
		query.Add("mark", CellName(mark))
	}
	setCount(query, "hints", a.Hints)
	setCount(query, "losses", a.Losses)
	if a.Seated {
		query.Set("seat", a.Player.String())
	}
	for _, turn := range a.Game.Review(a.Player, false).Turns() {
		query.Add("move", turn.Move.String())
	}
	return query
}

// Read is the inverse of [Attempt.Query].
func (p *Puzzle) Read(query url.Values) (Attempt, error) {
	a := p.Begin().Mark(query["mark"])
	if player, seated := lesson.ParsePlayer(query.Get("seat")); seated {
		a = a.Sit(player)
	}
	a.Hints, a.Losses = count(query, "hints", len(p.Rungs)), count(query, "losses", maxCount)
	a, err := lesson.Replay(a, query["move"])
	if err != nil {
		return a, ErrDamaged
	}
	return a, nil
}

// Mark replaces the student's marks with the cells that are named. Other names are ignored.
func (a Attempt) Mark(names []string) Attempt {
	a.Marks = nil
	for _, cell := range a.Cells[1:] { // nobody faces the empty position
		if slices.Contains(names, CellName(cell)) {
			a.Marks = append(a.Marks, cell)
		}
	}
	return a
}

// Query returns the URL query that holds the work so far, and an answer that has just been refused.
func (w Work) Query() url.Values {
	query := url.Values{}
	for _, answer := range w.Done {
		query.Add("answer", answer.Given)
	}
	if !w.Objection.IsZero() {
		query.Add("answer", w.refused)
	}
	setCount(query, "slips", w.Slips)
	return query
}

// Read is the inverse of [Work.Query].
func (p *Proof) Read(query url.Values) (w Work, err error) {
	w = Work{Proof: p}
	for _, given := range query["answer"] {
		if w, err = w.Answer(given); err != nil {
			return w, ErrDamaged
		}
	}
	w.Slips = count(query, "slips", maxCount)
	return w, nil
}

func setCount(query url.Values, name string, n int) {
	if n > 0 {
		query.Set(name, strconv.Itoa(n))
	}
}

// count parses a number, and limits it to between 0 and most. It returns 0 if the number is invalid.
func count(query url.Values, name string, most int) int {
	n, _ := strconv.Atoi(query.Get(name))
	return min(max(n, 0), most)
}
