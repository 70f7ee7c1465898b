// Package history looks back at a teacher's sessions: it finds them, reduces
// them to counts and pools them.
//
// Every count comes from [session.Session.Results]. Sessions with different
// plans are never pooled.
package history

import (
	"math/rand/v2"
	"time"

	"lastcoin/internal/alone/homework"
	"lastcoin/internal/lesson"
	"lastcoin/internal/session"
)

// Entry is a session as the dashboard lists it. As the store reads it, its only count is Students.
type Entry struct {
	Record
	Role       session.Role // of the teacher whose list it is in
	Shared     bool         // its results, with the school
	CoTeachers int
}

// Recent is how long an untouched lobby counts as running. After that it is
// listed with the past sessions, though it can still be started.
const Recent = 7 * 24 * time.Hour

// UnderWay reports whether a session still has some of its lesson to come.
func UnderWay(info session.Info, now time.Time) bool {
	return !info.Over(now) && info.Reached.Kind != lesson.End
}

// Record is a session and its counts.
type Record struct {
	session.Info
	session.Results
	Teacher string          // its owner's email address
	AtHome  homework.Counts // zero unless it was asked for; never part of Results
}

// By returns the record, credited to the teacher with an email address.
func (r Record) By(email string) Record {
	r.Teacher = email
	return r
}

// RecordOf reduces a stored session to its counts at now. It may change s.
func RecordOf(s *session.Session, now time.Time) Record {
	// A session left idle is stored as open until its room next loads and rings the bell.
	if s.Info().Over(now) {
		nobody := func(session.StudentID) bool { return false }
		s.Settle(session.Moment{Now: now, Rand: rand.New(new(rand.PCG)), Connected: nobody})
	}
	return Record{Info: s.Info(), Results: s.Results()}
}

// Recall returns what [RecordOf] would, given the results of a session that is [session.Progress.AtRest].
func Recall(info session.Info, results session.Results, now time.Time) Record {
	info.Closed = info.Over(now)
	return Record{Info: info, Results: results}
}
