// Package console is the teacher's screen.
package console

import (
	"lastcoin/internal/i18n"
	"lastcoin/internal/lesson"
	"lastcoin/internal/session"
	"lastcoin/views/board"
	"lastcoin/views/figure"
	"lastcoin/views/setup"
	"lastcoin/views/ui"
)

// View is everything on the console.
type View struct {
	*session.ConsoleView
	Path       string // which the controls post to
	Results    string // the path of the results page
	Figures    figure.Set
	Invitation board.Invitation
	Preview    bool
	NotSaving  i18n.Message // why the server is holding the lesson, if it is
	// LinkElsewhere is set when the teacher's board link is not on this session.
	// LinkShows is then the title of the one that it shows, unless it is blank.
	LinkElsewhere bool
	LinkShows     string
	LinkUndecided bool // it is blank because several sessions are waiting
	// FixedAddress is set when the school has configured where phones go.
	FixedAddress bool
	Sequel       *setup.Offer // the lesson after this one, if there is one
	Owned        bool         // by the teacher, who is otherwise a co-teacher
	// Poolable is set when the teacher has earlier classes with the same rules, and SchoolPoolable when colleagues share some.
	Poolable, SchoolPoolable bool
}

// BoardPath returns where a teacher opens the board. Only the owner is given the URL that
// needs no sign-in, so that a co-teacher who is removed has nothing left to watch by.
func BoardPath(id int64, secrets session.Secrets, owned bool) string {
	if owned {
		return ui.BoardPath(secrets.BoardToken)
	}
	return ui.SessionPath(id) + "/board"
}

// Projected returns the board as the class sees it.
func (v View) Projected() board.View {
	return board.View{BoardView: &v.Board, Figures: v.Figures, Invitation: v.Invitation, Preview: v.Preview}
}

// whatNextDoes stands under the label of the Next button.
func (v View) whatNextDoes() i18n.Message {
	if !v.Allows(session.Next) {
		return i18n.Message{}
	}
	if closes := v.whatNextCloses(); !closes.IsZero() {
		return closes
	}
	to := v.Board.Step.Next()
	if v.Progress.Shown != v.Progress.Reached {
		return to.Name
	}
	if v.Board.OnPaper() && to.Kind == lesson.Play { // no pairs are drawn
		return to.Act.StartLabel()
	}
	return to.Entry
}

// hasSeats reports whether devices have joined, or are expected to.
func (v View) hasSeats() bool { return !v.Board.OnPaper() || v.Board.Students > 0 }

// WhyNot explains why an action cannot be done now. A clicker can press a control that is not on offer.
func WhyNot(v *session.ConsoleView, action session.Action) i18n.Message {
	switch {
	case v.Progress.Closed:
		return i18n.M("This session is closed.")
	case action == session.Back && v.Progress.Running():
		return i18n.M("Pause the clock before you go back.")
	case action == session.Back && v.Board.Step.Previous() == nil:
		return i18n.M("This is the first step.")
	case action == session.Next && v.Board.Step.Next() == nil:
		return i18n.M("This is the last step.")
	case action == session.PairUp && v.Health.House < 2:
		return i18n.M("Fewer than two students are playing the computer.")
	case action == session.PairUp && !whyUnpaired(v.Health).IsZero():
		return whyUnpaired(v.Health)
	case action == session.PairUp:
		return i18n.M("There are no more games to play.")
	case action == session.Next:
		return i18n.M("The bell rang just before that press. Look, and press again if you still need to.")
	}
	return i18n.M("That cannot be done now.")
}
