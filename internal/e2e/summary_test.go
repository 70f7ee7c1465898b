package e2e_test

import (
	"fmt"
	"net/url"
	"strings"
	"testing"

	. "lastcoin/internal/e2e/webtest"
	"lastcoin/internal/session"
)

func TestResultsOpenWithSentencesAndThenTheStrip(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		class := site.SampleLesson(site.Teacher("teacher@school.example"), "ended")
		page := class.Teacher.Get(class.Console + "/results")
		Equal(t, "the opening", page.Text(".sheet > :first-child"), "A class of 30 played 87 games. "+
			"When there was a winning move, they found it 69% of the time in the first act and 92% in the last, clearly above the 34% of random play. "+
			"Asked to predict whether moving first or second would win, 8 of 29 were right.")
		Equal(t, "the strip comes next", page.Has(".summary + section .strip"), true)
		Equal(t, "the right answer", page.Find(":has(.right)[data-seat]").AttrOr("data-seat", ""), "first")
		Equal(t, "curves in the open", page.Find(".plot").Length()-page.Find("details:not([open]) .plot").Length(), 2)
		Equal(t, "curves behind the fold", page.Find("details .plot").Length(), 6)
		Equal(t, "Print", page.Has("#print"), true)
	})
}

func TestTheRightPredictionWaitsForTheActThatTestsIt(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		class := site.SampleLesson(site.Teacher("teacher@school.example"), "predicted")
		for _, step := range []string{"predicted", "act2", "trays2", "strip2"} {
			class.Reach(step)
			page := class.Teacher.Get(class.Console + "/results")
			Equal(t, "marked at "+step, page.Has(".right"), step == "strip2")
			Equal(t, "told at "+step, strings.Contains(page.Text(".summary"), "predict"), step == "strip2")
			Equal(t, "marked when asked at "+step, class.Teacher.Get(class.Console+"/results?show=all").Has(".right"), true)
		}
	})
}

func TestCountsThatIncludeHandsOrPaperSaySo(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		class := site.Class(site.Teacher("teacher@school.example"), 2, nil)
		class.Reach("act1")
		playShortGame(class)
		class.Teacher.Post(class.Console+"/paper", url.Values{"takes": {"3 1 3 3 3 3 3 1 1"}})
		class.Reach("predict")
		class.Do(func(s *session.Session, _ session.Moment) error { return s.CountHands([2]int{1, 2}) })
		class.Reach("ended")
		const attendance = "2 students on devices, and others without"
		class.Teacher.Get(class.Console+"/results").Says(attendance, "2 games, 1 of them on paper", "1 of 3 was right, counting raised hands",
			"3 of 5 answered. That includes 3 raised hands.", "Those who played on paper are not among them.")
		class.Teacher.Get("/sessions").Says(attendance)
		class.Teacher.Get("/sessions/compare").Says("+ 1 game on paper", "+ 3 raised hands")
	})
}

func TestOnlyAClassThatTheReaderRunsHoldsAComparisonBack(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		teacher, colleague := site.Teacher("teacher@school.example"), site.Teacher("colleague@school.example")
		finished, unfinished := site.SampleLesson(teacher, "ended"), site.Class(colleague, 2, nil)
		unfinished.Reach("act1")
		for _, class := range []*Class{finished, unfinished} {
			class.Teacher.Post(class.Console+"/share", url.Values{"school": {"on"}})
		}
		both := fmt.Sprintf("/sessions/compare?id=%d&id=%d", finished.ID, unfinished.ID)
		Equal(t, "curves beside a colleague's class", teacher.Get(both).Find("[data-curve]").Length(), 2)
		Equal(t, "curves for the teacher of that class", colleague.Get(both).Find("[data-curve]").Length(), 0)
		Equal(t, "traps in that class alone", teacher.Get(fmt.Sprint("/sessions/compare?id=", unfinished.ID)).Has(".learned"), false)
	})
}

func TestAPicturesFileNamesItsClass(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		class := site.Class(site.Teacher("teacher@school.example"), 0, url.Values{"title": {"Year 9/b"}})
		class.Teacher.SetCookie("lastcoin_zone", "UTC")
		const prefix = "lastcoin-2000-01-01-year-9-b-"
		page := class.Teacher.Get(class.Console + "/slides")
		Equal(t, "the SVG", class.Teacher.Get(page.Link(".pictures a")).Header.Get("Content-Disposition"), "attachment; filename="+prefix+"01-lobby.svg")
		Equal(t, "the PNG", page.Find(".pictures").AttrOr("data-prefix", ""), prefix)
	})
}
