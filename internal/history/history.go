// Package history looks back at a teacher's sessions: it finds them, reduces
// them to counts and pools them.
//
// Every count comes from [lesson.Lesson.Results]. Sessions with different
// variants are never pooled.
package history

import (
	"math/rand/v2"
	"time"

	"lastcoin/internal/lesson"
)

// Entry is a session as the dashboard lists it.
type Entry struct {
	lesson.Session
	Students int
}

// Recent is how long an untouched lobby counts as running. After that it is
// listed with the past sessions, though it can still be started.
const Recent = 7 * 24 * time.Hour

// UnderWay reports whether a session still has some of its lesson to come.
func UnderWay(s lesson.Session, now time.Time) bool {
	return !s.Over(now) && s.Reached.Step != lesson.Ended
}

// Record is a session and its counts.
type Record struct {
	lesson.Session
	lesson.Results
}

// RecordOf reduces a stored lesson to its counts at now. It may change l.
func RecordOf(l *lesson.Lesson, now time.Time) Record {
	// A session left idle is stored as open until its room next loads and rings the bell.
	if l.Session().Over(now) {
		nobody := func(lesson.StudentID) bool { return false }
		l.Settle(lesson.Moment{Now: now, Chance: rand.New(new(rand.PCG)), Connected: nobody})
	}
	return Record{l.Session(), l.Results()}
}
