// Package slides is the ways into a teacher's slides: pictures of the boards,
// their permanent board link, and the PowerPoint add-in that shows it.
package slides

import (
	"slices"

	"lastcoin/internal/i18n"
	"lastcoin/internal/lesson"
	"lastcoin/internal/session"
	"lastcoin/views/picture"
	"lastcoin/views/ui"
)

// BoardLink is a teacher's permanent board link.
type BoardLink struct {
	Token     string // empty until they make one
	Address   string
	SessionID int64 // of the session that it shows, or 0 while it is blank
	Title     string
	Undecided bool // it is blank because several sessions are waiting
}

// holdsBack reports whether any step of the plan is missing from boards.
func holdsBack(plan *lesson.Plan, boards []session.BoardView) bool {
	return slices.ContainsFunc(plan.Steps, func(step *lesson.Step) bool {
		return !slices.ContainsFunc(boards, func(v session.BoardView) bool { return v.Step == step && v.Page == nil })
	})
}

func label(v *session.BoardView) i18n.Message {
	switch {
	case v.Check != nil:
		return i18n.M("The check")
	case v.Page != nil:
		return i18n.M("{name} ({n})", v.Page.Aside.Name(), v.Page.Number+1)
	case v.Vote != nil:
		return i18n.M("{step}: the votes", v.Step.Name)
	}
	return v.Step.Name
}

func pictureFile(info *session.Info, v *session.BoardView, all bool) string {
	file := ui.SessionPath(info.ID) + "/slides/" + picture.NameOf(v) + ".svg"
	if all {
		file += "?show=all"
	}
	return file
}
