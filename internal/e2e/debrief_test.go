package e2e_test

import (
	"net/url"
	"strings"
	"testing"

	. "lastcoin/internal/e2e/webtest"
	"lastcoin/internal/lesson"
	"lastcoin/internal/lesson/lessons"
)

func TestEveryQuestionHasAFigureOrAnalogies(t *testing.T) {
	for _, plan := range lessons.Published() {
		for step := plan.First(lesson.Debrief); step.Kind == lesson.Debrief; step = step.Next() {
			if (plan.Step(step.Exhibit.Step, 0) != nil) == (len(step.Exhibit.Analogies) > 0) {
				t.Errorf("%s, %s: exhibit %+v", plan.Lesson, step.Name, step.Exhibit)
			}
		}
	}
}

func TestTheDebriefAsksOneQuestionBesideItsFigure(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		class := site.SampleLesson(site.Teacher("teacher@school.example"), "debrief")
		next := func(says ...string) *Page {
			class.Press("next")
			return class.Projector().Says(says...)
		}
		board := class.Projector().Says("Which seat won your games from 21?")
		Equal(t, "a later question", strings.Contains(board.Body, "when you faced"), false)
		Equal(t, "trays", board.Find("[data-tray]").Length(), 4)
		Equal(t, "act one's first tray", board.Number("#recalled1 [data-tray=first]", "data-count"), Sample().Acts[0].Expect.FirstWon)

		board = next("What happened when you faced 5?", "508 turns")
		Equal(t, "columns in the close-up", board.Find("[data-coins]").Length(), 6)
		Equal(t, "turns lost from 5", board.Number(`[data-coins="5"][data-trap]`, "data-lost"), 46)
		Equal(t, "rings in the climb", next("How did the pen reach 21").Find("[data-trap]").Length(), 6)
		Equal(t, "coins to choose from", next("Which pile?").Has(".pile"), true)
		next("A chess endgame", "A deadline", "A negotiation")
	})
}

func TestATeachersOwnLastQuestionHasOnlyTheirOwnAnalogies(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		typed := url.Values{"word.debrief.transfer": {"Où raisonne-t-on à rebours ?"}, "word.debrief.chess": {"Les échecs"}}
		class := site.Class(site.Teacher("teacher@school.example"), 0, typed)
		class.Reach("debrief")
		class.Press("next", "next", "next", "next")
		Equal(t, "analogies", class.Projector().Says("à rebours", "Les échecs").Find(".analogies li").Length(), 1)
	})
}
