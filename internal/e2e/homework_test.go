package e2e_test

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"net/url"
	"path"
	"strings"
	"testing"
	"time"

	"lastcoin/internal/alone/challenge"
	. "lastcoin/internal/e2e/webtest"
	"lastcoin/internal/i18n"
	"lastcoin/internal/lesson"
	"lastcoin/internal/lesson/lessons"
	"lastcoin/internal/session"
)

// setHomework presses the one button, and returns the link for the class.
func setHomework(class *Class) string {
	return class.Teacher.Get(class.Console+"/results").Press("homework", "on").Text("#homework-link")
}

func startHomework(student *Visitor, link string) *Page {
	return student.Get(student.Get(link).Link("#lesson"))
}

func TestHomeworkHasTheClasssRulesWordsLanguageAndChart(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		class := site.Class(site.Teacher("teacher@school.example"), 2, url.Values{"title": {"9B <maths>"}})
		class.Do(func(s *session.Session, _ session.Moment) error {
			settings := s.Info().Settings
			settings.Plan, _ = lessons.List[0].Plan(url.Values{"rules": {"flags"}})
			settings.Language, settings.Words = i18n.Find("de"), map[string]string{"rules.title": "Unsere Regeln"}
			return s.Configure(settings)
		})
		class.Reach("act1")
		class.Play(3, 3, 3, 3, 3, 3, 2)
		class.Reach("ended")
		late := site.Visitor()
		door := late.Get(class.Door)
		Equal(t, "the pile of the public lesson", late.Get(door.Link(`a[href*="/alone"]`)).GoOnTo("act1").Pile(), 20)
		Equal(t, "a link to the public challenges", door.Has(`a[href^="/challenges"]`), true)

		link := setHomework(class)
		Equal(t, "where the class's link leads", late.Get(class.Door).Says("9B <maths>").URL.String(), link)
		Equal(t, "a seated phone's link", class.Phone(0).Link(".onward .button"), link)
		page := startHomework(late, link).GoOn().Says("Unsere Regeln").GoOn()
		Equal(t, "the pile", page.Pile(), 20)
		page = page.GoOnTo("strip1").Says("Aus deiner Klasse")
		Equal(t, "the class's one game", page.Number(`[data-coins="20"]`, "data-won")+page.Number(`[data-coins="20"]`, "data-lost"), 1)
		page.GoOnTo("strip2").Says("Aus einer fiktiven Klasse") // the class finished no game in act two
		late.Get(link + "/lesson?lang=en").Says("From a fictional class")
	})
}

func TestAStudentCarriesOnElsewhereAndTheNextStartsAfresh(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		class := site.Class(site.Teacher("teacher@school.example"), 0, url.Values{"title": {"Period 3"}})
		link, laptop, phone := setHomework(class), site.Visitor(), site.Visitor()
		stale := startHomework(laptop, link).GoOnTo("act1")
		Equal(t, "the pile", stale.Press("take", 1).Pile(), 17)
		Equal(t, "the pile after the same form again", stale.Press("take", 1).Pile(), 17)
		solve(laptop.Get(link+"/from-22").Press("hint", 1), challenge.Path[0])
		own := laptop.Get(link).Text("#own-link")

		afresh := laptop.Get(link).Press("forget", 1)
		Equal(t, "the next student's ticks", afresh.Has(".solved"), false)
		Equal(t, "the next student's step", startHomework(laptop, link).Step(), "lobby")
		laptop.Get("/challenges/card").Says("0 of 10")

		site.Stop()
		site.Start()
		phone.Get(own).Says("Period 3", "as of "+time.Now().Format("2 Jan 2006"), "1 of 10", "With 1 hint")
		Equal(t, "the pile on another device", startHomework(phone, link).Pile(), 17)
		startHomework(laptop, link).GoOn()
		card := laptop.Get(own)
		Equal(t, "the next student's step, after a look at the card", startHomework(laptop, link).Step(), "rules")
		card.Submit("main form button", nil)
		Equal(t, "the pile, back on the laptop", startHomework(laptop, link).Pile(), 17)
		Equal(t, "a link that was cut short", phone.Get(own[:len(own)-1]).Status, http.StatusNotFound)
		Equal(t, "the secret is on disk", onDisk(site, own[strings.LastIndex(own, "/")+1:]), false)
		site.Visitor().Post(link+"/from-22", url.Values{"hint": {"1"}}).Says("Allow cookies")
	})
}

func TestTheNextStudentStartsAfreshAfterOneWhoOnlySavedTheirLink(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		link, laptop, phone := setHomework(site.Class(site.Teacher("teacher@school.example"), 0, nil)), site.Visitor(), site.Visitor()
		saved := laptop.Get(link).Text("#own-link")
		laptop.Get(link).Press("forget", 1)
		startHomework(laptop, link).GoOn()
		phone.Get(saved).Says("Not started")
	})
}

func TestHomeworkClosesWhenTheTeacherSaysOrAfterThirtyDays(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		class := site.Class(site.Teacher("teacher@school.example"), 0, nil)
		link, student := setHomework(class), site.Visitor()
		page, puzzle := startHomework(student, link).GoOn(), student.Get(link+"/from-22")
		manage := class.Teacher.Get(class.Console+"/homework").Press("homework", "off")
		for _, refused := range []*Page{page.GoOn(), puzzle.Press("hint", 1)} {
			Equal(t, "the way to the card after it closed", refused.Says("This homework has closed").Has(`main a[href$="/homework/card"]`), true)
		}
		student.Get(link+"/lesson").Says("This homework has closed", "Your card")
		manage.Press("homework", "on")
		Equal(t, "the step after it reopened", startHomework(student, link).Step(), "rules")

		site.Stop()
		time.Sleep(session.HomeworkLife - time.Hour) // on the fake clock
		site.Start()
		page = startHomework(student, link).GoOn()
		time.Sleep(time.Hour)
		page.GoOn().Says("This homework has closed")
	})
}

// homeworkRecount is what a class has done at home, kept by the test.
type homeworkRecount struct {
	started, finished, hinted map[string]int
	scores                    []int // of the check, in the order of finishing
}

func (r *homeworkRecount) student(student *Visitor, link string, rng *rand.Rand) {
	if reach := []string{"lobby", "act1", "ended", "ended"}[rng.IntN(4)]; reach != "lobby" {
		page := startHomework(student, link).GoOnTo(reach)
		r.started["lesson"]++
		if reach == "ended" {
			r.finished["lesson"]++
			r.scores = append(r.scores, page.Press("action", "back").Find("#marks .right").Length())
		}
	}
	c := challenge.Path[rng.IntN(3)]
	page, hint, solves := student.Get(link+"/"+c.ID), rng.IntN(2) == 0, rng.IntN(3) > 0
	if hint {
		page = page.Press("hint", 1)
	}
	if solves {
		solve(page, c)
		r.finished[c.ID]++
	}
	if hint || solves {
		r.started[c.ID]++
	}
	if hint {
		r.hinted[c.ID]++
	}
}

func TestHomeworksCountsEqualARecountAndShowNobodysMarks(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		class := playedClass(site, site.Teacher("teacher@school.example"), "Period 3")
		ownCounts := func() string {
			return class.Teacher.Get(class.Console+"/summary.csv").Body + class.Teacher.Get(class.Console+"/strip.csv").Body + class.Teacher.Get(class.Console+"/check.csv").Body
		}
		before, link, rng := ownCounts(), setHomework(class), rand.New(rand.NewPCG(1, 2))
		count := homeworkRecount{started: map[string]int{}, finished: map[string]int{}, hinted: map[string]int{}}
		for len(count.scores) < lesson.FewestMarked+2 {
			count.student(site.Visitor(), link, rng)
			// Neither a reload nor closing and reopening may show the marks of fewer than three.
			manage := class.Teacher.Get(class.Console+"/homework").Press("homework", "off")
			shown, want := 0, 0
			for _, cell := range manage.Find("#homework-marks td").EachIter() {
				var right, answered int
				_, err := fmt.Sscanf(cell.Text(), "%d of %d", &right, &answered)
				Must(t, err)
				Equal(t, "students in the marks", answered, lesson.FewestMarked)
				shown += right
			}
			Equal(t, "marks are shown", manage.Has("#homework-marks"), len(count.scores) >= lesson.FewestMarked)
			for _, score := range count.scores[:len(count.scores)/lesson.FewestMarked*lesson.FewestMarked] {
				want += score
			}
			Equal(t, "right answers", shown, want)
			manage.Press("homework", "on")
		}

		want := fmt.Sprintf("lesson,%d,%d,", count.started["lesson"], count.finished["lesson"])
		for _, c := range challenge.Path {
			want += fmt.Sprintf("|%s,%d,%d,%d", c.ID, count.started[c.ID], count.finished[c.ID], count.hinted[c.ID])
		}
		for _, path := range []string{class.Console + "/homework.csv", "/export/homework.csv"} {
			Equal(t, path, csvColumns(t, class.Teacher.Get(path), "part", "started", "finished", "with_hints"), want)
		}
		Equal(t, "the class's own counts", ownCounts(), before)

		shareResults(class, "on")
		read := site.Teacher("reader@school.example").Get(class.Console + "/results").Says("Not added yet: 2")
		Equal(t, "a reader's count", read.Text(`[data-part="lesson"] td`), fmt.Sprint(count.started["lesson"]))
		Equal(t, "a reader is offered the homework's page", read.Has(`#homework-page, [name=homework]`), false)
	})
}

func TestHomeworkIsKeptAndErasedWithItsSession(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		class := site.Class(site.Teacher("teacher@school.example"), 0, nil)
		link, student := setHomework(class), site.Visitor()
		startHomework(student, link).GoOn()
		after := func(days int) int {
			site.Stop()
			time.Sleep(time.Duration(days) * 24 * time.Hour) // on the fake clock
			site.Start()
			time.Sleep(13 * time.Hour) // until the server trusts the new date
			Must(t, site.Archive.EraseUnused(t.Context(), 7, site.Log))
			return student.Get(link).Status
		}
		Equal(t, "while it is open", after(20), http.StatusOK)
		Equal(t, "the work is on disk", onDisk(site, "step=rules"), true)
		Equal(t, "a week after it closed", after(17), http.StatusNotFound)
		Equal(t, "the work is on disk", onDisk(site, "step=rules"), false)
	})
}

func TestHomeworkShowsNothingThatTheClassIsStillDoing(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		class := site.Class(site.Teacher("teacher@school.example"), 2, nil)
		link, student := setHomework(class), site.Visitor()
		isFictional := func() bool { return student.Get(link + "/lesson").Has("[data-fictional]") }
		class.Reach("act1")
		class.Play(3, 3, 3, 3, 3, 3, 2, 1)
		startHomework(student, link).GoOnTo("strip1")
		Equal(t, "the strip is fictional during the act", isFictional(), true)
		class.Reach("predict")
		Equal(t, "the strip is fictional after the act", isFictional(), false)

		class.Phone(0).Submit("button[aria-pressed]", nil)
		startHomework(student, link).GoOnTo("predicted")
		Equal(t, "the split is fictional before the bell", isFictional(), true)
		class.Reach("predicted")
		Equal(t, "the split is fictional after the bell", isFictional(), false)
	})
}

func TestAnOwnLinkAsksForTheClasssNewCode(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		class := site.Class(site.Teacher("teacher@school.example"), 0, nil)
		link, laptop, phone := setHomework(class), site.Visitor(), site.Visitor()
		startHomework(laptop, link).GoOn()
		own := laptop.Get(link).Text("#own-link")
		renewed := site.ClassAt(class.Press("newcode", "newcode"), 0)
		code := path.Base(renewed.Door)

		asked := phone.Get(own).Says("new code")
		Equal(t, "the old link gives the new code away", strings.Contains(asked.Body, code), false)
		enter := func(code string) *Page { return asked.Submit("main form button", url.Values{"code": {code}}) }
		Equal(t, "a mistyped code is refused", enter("?").Has("[aria-invalid=true]"), true)
		enter(path.Base(class.Door)).Says("No lesson has that code")
		enter(strings.ToLower(code)).Says("Carry on here")
		Equal(t, "the step", startHomework(phone, renewed.Door+"/homework").Step(), "rules")
	})
}

func TestHomeworkFollowsItsSessionWhenItsTeacherIsRemoved(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		teacher, assistant, admin := site.Teacher(ownersEmail), site.Teacher(assistantsEmail), site.Admin("head@school.example")
		erased, passedOn, student := site.Class(teacher, 0, nil), site.Class(teacher, 0, nil), site.Visitor()
		addCoTeacher(passedOn, assistantsEmail)
		erasedLink, keptLink := setHomework(erased), setHomework(passedOn)
		open := startHomework(student, erasedLink).GoOnTo("act1")
		startHomework(student, keptLink).GoOn()
		Equal(t, "the work is on disk", onDisk(site, "step=act1"), true)

		removalPage(admin, ownersEmail).Press("action", "remove")
		Equal(t, "a press in the erased homework", open.GoOn().Status, http.StatusNotFound)
		Equal(t, "the erased work is on disk", onDisk(site, "step=act1"), false)
		Equal(t, "the step in the homework that was passed on", startHomework(student, keptLink).Step(), "rules")
		assistant.Get(passedOn.Console + "/homework").Says("Students who have started: 1.")
	})
}
