// Package sharing is the pages on which a session's owner lets colleagues in, and a co-teacher leaves.
package sharing

import (
	"net/url"
	"slices"
	"time"

	"lastcoin/internal/account"
	"lastcoin/internal/archive/history"
	"lastcoin/views/ui"
)

// maxSuggested is how many of an owner's usual co-teachers get a button.
const maxSuggested = 8

// Path returns the path of a session's sharing page.
func Path(id int64) string { return ui.SessionPath(id) + "/share" }

// LeavePath returns where a co-teacher leaves a session.
func LeavePath(id int64) string { return ui.SessionPath(id) + "/leave" }

// View is everything on the sharing page.
type View struct {
	history.Entry
	CoTeachers []account.Teacher
	Partners   []account.Teacher // the co-teachers of any of the owner's sessions
	Colleague  ui.Typed
	Removed    bool       // a co-teacher, just now
	Problem    string     // why a handover was refused
	From       url.Values // where the owner was on the dashboard

	Zone          *time.Location
	RetentionDays int // zero if sessions are kept
}

// suggested lists the owner's usual co-teachers who could be added here.
func (v View) suggested() []account.Teacher {
	others := slices.DeleteFunc(slices.Clone(v.Partners), func(t account.Teacher) bool {
		return t.Disabled || slices.ContainsFunc(v.CoTeachers, func(added account.Teacher) bool { return added.ID == t.ID })
	})
	return others[:min(len(others), maxSuggested)]
}

// heirs lists the co-teachers who could take the session over.
func (v View) heirs() []account.Teacher {
	return slices.DeleteFunc(slices.Clone(v.CoTeachers), func(t account.Teacher) bool { return t.Disabled })
}
