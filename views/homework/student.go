// Package homework is homework's pages: a student's first page and card, and the teacher's switch and counts.
package homework

import (
	"slices"
	"time"

	"lastcoin/internal/alone/homework"
	"lastcoin/internal/i18n"
	"lastcoin/internal/session"
	challengeviews "lastcoin/views/challenge"
	"lastcoin/views/ui"
)

// Student is one student's homework.
type Student struct {
	Class session.Info
	Name  i18n.Message // the lesson's
	Work  homework.Work
	Now   time.Time
}

// Open reports whether the student can still work on it.
func (s Student) Open() bool { return s.Class.Homework.Open(s.Now) }

// Home returns the path of the homework's first page.
func (s Student) Home() string { return ui.HomeworkPath(s.Class.Code) }

// LessonPath returns the path of its lesson.
func (s Student) LessonPath() string { return s.Home() + "/lesson" }

// OwnPath returns the path of the link that leads one student to their work on any device.
func (s Student) OwnPath(secret homework.Secret) string {
	return s.Challenger().CardPath() + "/" + string(secret)
}

// Challenger is the student as the challenges' pages know them.
func (s Student) Challenger() challengeviews.Student {
	return challengeviews.Student{Record: s.Work.Challenges, Home: s.Home()}
}

func (s Student) head() ui.Head {
	return ui.Head{Title: s.Class.Title, Styles: slices.Concat(challengeviews.Styles, []string{"homework"})}
}

// lessonState gives no marks: the card is handed in, and the teacher sees those only as counts.
func (s Student) lessonState() i18n.Message {
	switch run := s.Work.Lesson; {
	case run.Finished():
		return i18n.M("Finished")
	case run.Started():
		return i18n.M("Started")
	}
	return i18n.M("Not started")
}

func (s Student) lessonAction() i18n.Message {
	switch run := s.Work.Lesson; {
	case run.Finished():
		return i18n.M("Look again")
	case run.Started():
		return i18n.M("Carry on")
	}
	return i18n.M("Start")
}
