package e2e_test

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"net/url"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	. "lastcoin/internal/e2e/webtest"
)

// askedLesson is what the two lessons' votes on the next trap differ in.
type askedLesson struct{ id, next, wrong, mark string }

var askedLessons = []askedLesson{{"one", "9", "8", "data-coins"}, {"many", "3 3", "3 4", "data-position"}}

// inBothLessons runs a test in a class that has reached a step.
func inBothLessons(t *testing.T, students int, step string, test func(*testing.T, *Site, *Class, askedLesson)) {
	t.Parallel()
	for _, l := range askedLessons {
		t.Run(l.id, func(t *testing.T) {
			Run(t, func(t *testing.T, site *Site) {
				class := site.Class(site.Teacher("teacher@school.example"), students, url.Values{"lesson": {l.id}})
				class.Reach(step)
				test(t, site, class, l)
			})
		})
	}
}

// checkAlike fails if anything but their values and labels tells a page's choices apart.
func checkAlike(t *testing.T, page *Page) {
	t.Helper()
	kinds := map[string]bool{}
	for _, button := range regexp.MustCompile(`<button name="answer" value="[^"]*"([^>]*)>[^<]*</button>`).FindAllStringSubmatch(page.Body, -1) {
		kinds[button[1]] = true
	}
	Equal(t, "kinds of button", len(kinds), 1)
}

func TestAVoteLandsOnTheChartAndSurvivesARestart(t *testing.T) {
	inBothLessons(t, 4, "rung3", func(t *testing.T, site *Site, class *Class, l askedLesson) {
		class.Teacher.Get(class.Board).Press("action", "ask")
		checkAlike(t, class.Phone(0))
		class.Phone(0).Press("answer", l.next)
		class.Phone(1).Press("answer", l.wrong).Press("answer", l.next)
		open := class.Phone(2)
		Equal(t, "a made-up choice", open.Submit(Button("answer", l.next), url.Values{"poll": {"check.move"}}).Has("[aria-pressed=true]"), false)
		Equal(t, "a form that names no poll", class.Students[2].Post(class.Door, url.Values{"answer": {l.next}}).Status, http.StatusBadRequest)

		site.Stop()
		site.Start()
		open.Press("answer", l.wrong)
		Equal(t, "the pick after a restart", class.Phone(1).Find("[aria-pressed=true]").AttrOr("value", ""), l.next)
		for _, page := range []*Page{class.Projector(), class.Press()} {
			Equal(t, "votes while it is open", page.Says("is a trap", "3 of 4 answered").Has("[data-votes]"), false)
		}

		votes := func(page *Page, position string) int {
			return page.Number(fmt.Sprintf("[%s=%q]", l.mark, position), "data-votes")
		}
		pictures := class.Console + "/slides"
		Equal(t, "a picture while it is open", class.Teacher.Get(pictures).Has("[src*=_votes]"), false)
		Equal(t, "the step", class.Press("next").Step(), "rung3")
		landed := class.Projector()
		Equal(t, "landed", [2]int{votes(landed, l.next), votes(landed, l.wrong)}, [2]int{2, 1})
		Equal(t, "judged before the pen", landed.Has(".vote [stroke-dasharray]") || strings.Contains(landed.Text("#board"), "right"), false)
		Equal(t, "choices once it has closed", class.Phone(3).Has("[name=answer]"), false)
		class.Press("next")
		Equal(t, "under the pen", votes(class.Projector().Says("2 of 3 votes got it right."), l.next), 2)
		picture := class.Teacher.Get(class.Teacher.Get(pictures).Says(": the votes").Link(`a[href$="rung3_votes.svg"]`))
		Equal(t, "in its picture", [2]int{votes(picture, l.next), votes(picture, l.wrong)}, [2]int{2, 1})
	})
}

func TestTheCheckCountsWhatThePhonesWereTold(t *testing.T) {
	const students = 14
	inBothLessons(t, students, "debrief", func(t *testing.T, site *Site, class *Class, _ askedLesson) {
		Equal(t, "before the check", csvColumns(t, class.Teacher.Get(class.Console+"/check.csv"), "question", "asked"), "1,0|2,0|3,0")
		class.Teacher.Get(class.Board).Press("action", "check")
		checkAlike(t, class.Phone(0))
		Equal(t, "neighbours have the same questions", class.Phone(0).Text(".question") == class.Phone(1).Text(".question"), false)

		rng := rand.New(rand.NewPCG(1, 2))
		var answered [3]int
		for student := 1; student < students; student++ {
			phone := class.Phone(student)
			for question := range min(student, 3) {
				choices := phone.Find(".question").Eq(question).Find("button")
				id := phone.Find(".question").Eq(question).AttrOr("id", "")
				phone = phone.Submit(fmt.Sprintf("[id=%q] %s", id, Button("answer", choices.Eq(rng.IntN(choices.Length())).AttrOr("value", ""))), nil)
				answered[question]++
			}
			Equal(t, "marks before the bell", phone.Has("#marks"), false)
		}
		time.Sleep(time.Minute)
		site.Stop()
		time.Sleep(time.Hour)
		site.Start()
		for _, page := range []*Page{class.Projector().Says("11 of 14 finished"), class.Press(), class.Teacher.Get(class.Console + "/results")} {
			Equal(t, "counts before the bell", page.Has("[data-right]"), false)
		}
		Equal(t, "a picture before the bell", class.Teacher.Get(class.Console+"/slides?show=all").Has("[src*=_check]"), false)
		time.Sleep(2 * time.Minute)

		var right [3]int
		var scores [4]int
		class.Phone(0).Says("You got 0 of 3", "Not answered")
		for student := 1; student < students; student++ {
			phone, score := class.Phone(student), 0
			for question, mark := range phone.Find("#marks li").EachIter() {
				if strings.HasPrefix(mark.Find("b").Text(), "Right") {
					right[question]++
					score++
				}
			}
			phone.Says(fmt.Sprintf("You got %d of 3", score))
			scores[score]++
		}
		board := class.Projector().Says("13 of 14 answered", "by guessing")
		class.Press("end", "end")
		class.Phone(1).Says("You got")
		one, all := class.Teacher.Get(class.Console+"/check.csv").Body, class.Teacher.Get("/export/check.csv").Body
		Equal(t, "the export", all, one)
		rows := strings.Split(one, "\r\n")
		Equal(t, "the header", rows[0], "\ufeffsession,title,date,question,asked,answered,right,teacher")
		Equal(t, "lines", len(rows), 5)
		picture := class.Teacher.Get(class.Teacher.Get(class.Console + "/slides").Link(`a[href$="_check.svg"]`))
		for _, page := range []*Page{board, class.Teacher.Get(class.Console + "/results"), picture} {
			for i := range right {
				question := fmt.Sprintf("[data-topic='%d']", i+1)
				Equal(t, question, [2]int{page.Number(question, "data-right"), page.Number(question, "data-answered")}, [2]int{right[i], answered[i]})
				Equal(t, rows[i+1], strings.HasSuffix(rows[i+1], fmt.Sprintf(`,%d,%d,%d,%d,"teacher@school.example"`, i+1, students, answered[i], right[i])), true)
			}
			for score, want := range scores {
				Equal(t, fmt.Sprint("students with ", score), page.Number(fmt.Sprintf("[data-score='%d']", score), "data-students"), want)
			}
		}
	})
}

func TestTheCheckRunsOnItsOwnClock(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		class := site.Class(site.Teacher("teacher@school.example"), 2, url.Values{"checking": {"4 min"}})
		class.Reach("debrief").Says("Three questions, 4:00").Press("action", "check")
		time.Sleep(4*time.Minute - time.Second)
		class.Projector().Says("0 of 2 finished")
		class.Phone(0).Submit("[name=answer]", nil)
		time.Sleep(2 * time.Second)
		class.Projector().Says("How the room did")
	})
}

func TestChecksArePooledOnlyOverTheClassesThatTookThem(t *testing.T) {
	Run(t, func(t *testing.T, site *Site) {
		first, query := site.Class(site.Teacher("teacher@school.example"), 4, nil), url.Values{}
		for i, class := range []*Class{first, site.Class(first.Teacher, 3, nil), site.Class(first.Teacher, 4, nil)} {
			if class.Reach("debrief"); i < 2 {
				class.Press("check")
				for student := range class.Students {
					class.Phone(student).Press("answer", "second")
				}
			}
			class.Press("end", "end")
			query.Add("id", strconv.FormatInt(class.ID, 10))
		}
		pooled := first.Teacher.Get("/sessions/compare?" + query.Encode()).Says("7 of 7 answered.")
		Equal(t, "right", pooled.Number("[data-topic='2']", "data-right"), 4)
	})
}

func TestTwoOnOneDeviceVoteAndAreCheckedApart(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		class := site.Class(site.Teacher("teacher@school.example"), 0, url.Values{"devices": {"shared"}})
		class.Students = append(class.Students, site.Visitor())
		class.Students[0].Get(class.Door).Press("join", 2)
		take := func(side string) *Page {
			page := class.Phone(0)
			if page.Has(Button("hand", "")) {
				page = page.Press("hand", "")
			}
			Equal(t, "on show before anyone takes it", page.Has("[name=answer], #marks"), false)
			return page.Press("hand", side)
		}

		class.Reach("strip1")
		class.Press("ask")
		take("triangle").Press("answer", 1).Press("answer", 5)
		square := take("square")
		Equal(t, "the other's picks", square.Has("[aria-pressed=true]"), false)
		square.Press("answer", 5)
		Equal(t, "votes for 5", class.Press("ask").Says("2 of 2 answered").Number("[data-coins='5']", "data-votes"), 2)

		class.Reach("rung3")
		class.Press("ask")
		take("square").Press("answer", 9)
		take("triangle").Press("answer", 8)
		class.Press("next", "next").Says("1 of 2 votes got it right.")

		class.Reach("debrief")
		class.Press("check")
		triangle := take("triangle").Press("answer", "second").Text(".question")
		Equal(t, "the same questions", take("square").Press("answer", "second").Text(".question") == triangle, false)
		class.Press("bell", "bell").Says("2 of 2 answered")
		take("triangle").Says("You got 1 of 3")
		class.Press("next")
		take("square").Says("You got 0 of 3")
	})
}

func TestAPreviewsClassVotesAndTakesTheCheck(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		teacher := site.Teacher("teacher@school.example")
		previewReach(teacher.Get("/preview"), "rung3").Press("action", "ask").Press("answer", 20)
		time.Sleep(30 * time.Second)
		page := teacher.Get("/preview").Press("action", "next")
		Equal(t, "the teacher's vote", page.Number("[data-coins='20']", "data-votes"), 1)
		Equal(t, "most see the next trap", page.Number("[data-coins='9']", "data-votes") > 8, true)
		page = previewReach(page, "debrief").Press("action", "check").Submit("#fast-forward", nil).Says("You got 0 of 3")
		Equal(t, "most answered", page.Number("[data-topic='3']", "data-answered") > 22, true)
	})
}

func TestTwoVotesThatOneRungAnswersAreMarkedInTurn(t *testing.T) {
	inBothLessons(t, 2, "trays1", func(t *testing.T, site *Site, class *Class, l askedLesson) {
		class.Press("next", "ask")
		class.Phone(0).Press("answer", l.next).Press("answer", l.wrong)
		class.Reach("rung3")
		class.Press("ask")
		class.Phone(0).Press("answer", l.next)
		class.Press("next", "next").Says("1 of 1 vote got it right.", "Mark the earlier vote")
		Equal(t, "the step", class.Press("next").Step(), "rung4")
		site.Stop()
		site.Start()
		Equal(t, "hollow votes", class.Projector().Says("sank? 1 of 2 votes got it right.").Find(".vote [stroke-dasharray]").Length(), 1)
		Equal(t, "looking back", class.Press("back").Number(fmt.Sprintf("[%s=%q]", l.mark, l.next), "data-votes"), 1)
		Equal(t, "still at the last rung", class.Press("next", "next").Step() == "rung4", false)
	})
}

func TestAVoteThatNobodyAnsweredHidesNoOther(t *testing.T) {
	inBothLessons(t, 2, "trays1", func(t *testing.T, _ *Site, class *Class, l askedLesson) {
		class.Press("next", "ask")
		class.Phone(0).Press("answer", l.next)
		class.Reach("rung3")
		class.Press("ask", "next", "next").Says("sank? 1 of 1 vote got it right.")
		Equal(t, "still at the last rung", class.Press("next").Step() == "rung4", false)
	})
}
