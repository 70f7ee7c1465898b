// Package dashboard is a teacher's front door: where sessions are started, found,
// renamed and deleted. It shows no results, since the screen may be mirrored.
package dashboard

import (
	"time"

	"lastcoin/internal/archive/history"
	"lastcoin/internal/i18n"
	"lastcoin/internal/lesson"
	"lastcoin/internal/session"
	"lastcoin/views/figure"
	"lastcoin/views/results"
	"lastcoin/views/setup"
	"lastcoin/views/ui"
)

// View is everything on the dashboard.
type View struct {
	Now     time.Time      // in the teacher's time zone
	Plans   []*lesson.Plan // each lesson as published, the default first
	Figures func(*lesson.Plan) figure.Set
	Others  []setup.Offer // the lessons that New session does not start
	Presets []session.Preset
	Listing

	Notice i18n.Message // of what was just done

	SchoolShares bool // some teacher's results

	RetentionDays int // zero if sessions are kept

	Running, Past []history.Entry
	Elsewhere     []history.Entry // ticked, and in neither of those
	Found         int             // sessions that pass the filter, on all pages
	FoundRunning  int             // those of them that are under Running, which the filter leaves whole
	Pages         int
}

// facts are the line under a session's title.
func (v View) facts(entry history.Entry) []i18n.Message {
	facts := []i18n.Message{
		results.When(entry.Info, v.Now.Location()), results.Attendance(entry.Info, entry.Students), results.Status(entry.Info, v.Now),
	}
	if entry.Plan != v.Plans[0] {
		facts = append(facts, entry.Plan.Summary)
	}
	return facts
}

// destination is where a session's title leads.
func (v View) destination(entry history.Entry) string {
	if entry.Role >= session.CoTeacher && history.UnderWay(entry.Info, v.Now) {
		return ui.SessionPath(entry.ID)
	}
	return ui.SessionPath(entry.ID) + "/results"
}
