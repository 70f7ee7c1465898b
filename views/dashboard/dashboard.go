// Package dashboard is a teacher's front door: where sessions are started, found,
// renamed and deleted. It gives no trap away, since the screen may be mirrored.
package dashboard

import (
	"time"

	"lastcoin/internal/archive/history"
	"lastcoin/internal/i18n"
	"lastcoin/internal/lesson"
	"lastcoin/internal/session"
	"lastcoin/views/figure"
	"lastcoin/views/results"
	"lastcoin/views/ui"
)

// View is everything on the dashboard.
type View struct {
	Now     time.Time // in the teacher's time zone
	Lessons lesson.List
	Figures func(*lesson.Plan) figure.Set
	Presets []session.Preset
	Listing

	Notice i18n.Message // of what was just done

	SchoolShares bool // some teacher has shared results with the school

	RetentionDays int // zero if sessions are kept

	Running, Past []history.Entry
	Elsewhere     []history.Entry // ticked, and in neither of those
	Found         int             // sessions that pass the filter, on all pages
	FoundRunning  int             // how many of those are under Running, a list that is never filtered
	Pages         int
}

// facts are the line under a session's title.
func (v View) facts(entry history.Entry) []i18n.Message {
	name, rules := v.taught(entry.Plan)
	return []i18n.Message{name, results.When(entry.Info, v.Now.Location()), results.Attendance(entry.Record), results.Status(entry.Info, v.Now), rules}
}

// runs reports whether the teacher has some of the session's lesson still to teach.
func (v View) runs(entry history.Entry) bool {
	return entry.Role >= session.CoTeacher && history.UnderWay(entry.Info, v.Now)
}

// destination is where a session's title leads.
func (v View) destination(entry history.Entry) string {
	if v.runs(entry) {
		return ui.SessionPath(entry.ID)
	}
	return ui.SessionPath(entry.ID) + "/results"
}

// ticks reports whether there are sessions to choose between.
func (v View) ticks() bool { return v.Found > 1 || len(v.Ticked) > 0 || v.Filter.set() }
