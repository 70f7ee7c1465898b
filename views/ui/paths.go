package ui

import (
	"net/url"

	"lastcoin/internal/alone/selfpaced"
	"lastcoin/internal/lesson"
	"lastcoin/internal/session"
)

// Where the challenges start, and where they print.
const (
	ChallengesPath = "/challenges"
	WorksheetPath  = ChallengesPath + "/worksheet"
)

// JoinPath returns the path of the students' page.
func JoinPath(code session.Code) string { return "/j/" + string(code) }

// BoardParam turns the board on a student's own screen "on" or "off", in the URL of their page.
const BoardParam = "board"

// BoardPath returns the path of one session's board.
func BoardPath(token string) string { return "/board/" + token }

// LivePath returns the path of a teacher's permanent board link.
func LivePath(token string) string { return "/live/" + token }

// LessonPlanPath returns the path of a lesson's plan as published.
func LessonPlanPath(lesson string) string { return "/lessons/" + lesson }

// LessonAlonePath returns the path at which one student works through a lesson.
func LessonAlonePath(lesson string) string { return LessonPlanPath(lesson) + aloneSuffix }

const aloneSuffix = "/alone"

// PlanAlonePath is [LessonAlonePath] under a plan's own rules.
func PlanAlonePath(plan *lesson.Plan) string {
	query := url.Values{}
	if plan.Variant != "" {
		query.Set(selfpaced.VariantParam, plan.Variant)
	}
	return WithQuery(LessonAlonePath(plan.Lesson), query)
}

// HomeworkPath returns the path of a class's homework, for its students.
func HomeworkPath(code session.Code) string { return JoinPath(code) + "/homework" }

// SessionHomeworkPath returns the path at which a teacher sets it.
func SessionHomeworkPath(id int64) string { return SessionPath(id) + "/homework" }

// SessionPlanPath returns the path of the lesson plan that follows a session's settings.
func SessionPlanPath(id int64) string { return SessionPath(id) + "/plan" }
