// Package phone is a student's screen.
package phone

import (
	"github.com/a-h/templ"

	"lastcoin/internal/i18n"
	"lastcoin/internal/lesson"
	"lastcoin/internal/session"
	"lastcoin/views/figure"
)

// View is everything on a student's phone.
type View struct {
	*session.PhoneView
	Lesson  Lesson
	Path    string // of the page, which its forms post to
	Preview bool
	Board   templ.Component // above the phone, if the student has asked for it

	Languages  Languages
	spoken     *i18n.Language // the session's
	plainTurns bool           // a game that is not judged yet lists its turns too
}

// Showing returns v with the latest view of its seat, in the student's language.
func (v View) Showing(latest *session.PhoneView, own Lesson) View {
	v.PhoneView, v.Lesson, v.spoken = latest, own, latest.Words.Language()
	if book := v.Languages.Book(latest.Words); book != latest.Words {
		v.PhoneView = latest.Worded(book)
	}
	return v
}

// Lesson is the part of a phone that each lesson draws for itself.
type Lesson interface {
	figure.Set
	// PhoneStyles names the stylesheets that follow [Styles].
	PhoneStyles() []string
	// Emblem fills a screen that has only a message.
	Emblem(*lesson.Plan) templ.Component
	// Table is the game in play: a [Heap] or [Rows], whichever its act needs.
	Table(View) templ.Component
	// Onward is the links for after the lesson.
	Onward(View) templ.Component
}

// MayMove reports whether the game waits for the student now.
func (v View) MayMove() bool { return v.Table.MyTurn() && !v.Table.Changeover && !v.Clock.Paused() }
