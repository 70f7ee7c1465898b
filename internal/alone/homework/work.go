// Package homework is what a class's students do at home: the lesson alone and the challenges.
// It holds each one's work, and reduces the class's to counts.
package homework

import (
	"crypto/rand"
	"crypto/sha256"
	"net/url"
	"regexp"
	"strconv"

	"lastcoin/internal/alone/challenge"
	"lastcoin/internal/alone/selfpaced"
	"lastcoin/internal/lesson"
)

// Secret is all that tells one student from another. It is in their cookie and their own link, and is never stored.
type Secret string

// NewSecret returns the secret of a new student.
func NewSecret() Secret { return Secret(rand.Text()) }

var secretPattern = regexp.MustCompile(`^[A-Z2-7]{26}$`)

// Valid reports whether s could have come from [NewSecret].
func (s Secret) Valid() bool { return secretPattern.MatchString(string(s)) }

// Key is what a student's work is stored under.
type Key [sha256.Size]byte

// Key returns the student's key in one session.
func (s Secret) Key(sessionID int64) Key {
	return sha256.Sum256(strconv.AppendInt([]byte(s+"/"), sessionID, 10))
}

// Work is one student's homework.
type Work struct {
	Lesson     selfpaced.Run
	Challenges challenge.Record
}

// Started reports whether the student has done anything.
func (w Work) Started() bool { return w.Lesson.Started() || len(w.Challenges) > 0 }

// Row is [Work] as it is stored. The zero value is that of a student who has done nothing.
type Row struct {
	Key                Key
	Lesson, Challenges string
	Finished           bool // the lesson
}

// Work reads the row. The lesson starts again if the teacher has since changed its rules.
func (r Row) Work(plan *lesson.Plan) Work {
	query, _ := url.ParseQuery(r.Lesson)
	run, err := selfpaced.Read(plan, query)
	if err != nil || r.Lesson == "" || query.Get(selfpaced.VariantParam) != plan.Variant {
		run = selfpaced.Begin(plan, r.Key[0])
	}
	return Work{Lesson: run, Challenges: challenge.ReadRecord(r.Challenges)}
}

// With returns the row holding w.
func (r Row) With(w Work) Row {
	r.Lesson, r.Challenges, r.Finished = "", w.Challenges.String(), w.Lesson.Finished()
	if w.Lesson.Started() {
		r.Lesson = w.Lesson.Query().Encode()
	}
	return r
}
