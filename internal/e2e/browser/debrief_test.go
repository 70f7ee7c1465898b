package browser

import (
	"encoding/base64"
	"fmt"
	"os"
	"testing"

	"lastcoin/internal/e2e/chrome"
	"lastcoin/internal/e2e/webtest"
	"lastcoin/internal/lesson"
	"lastcoin/internal/lesson/lessons"
	"lastcoin/views/picture"
)

const questionIsAbove = `document.querySelector(".question").getBoundingClientRect().bottom <=
	document.querySelector(".question + *").getBoundingClientRect().top`

func TestEachQuestionFitsBesideItsFigure(t *testing.T) {
	t.Parallel()
	site, browser := webtest.Listen(t), chrome.Launch(t)
	teacher, board := site.Teacher("teacher@school.example"), browser.Tab(chrome.Projector)
	for _, plan := range lessons.Published() {
		class := playedClass(site, teacher, plan, "Year 10 maths")
		class.Reach("debrief")
		board.Open(class.Board)
		for step := plan.First(lesson.Debrief); step.Kind == lesson.Debrief; step = step.Next() {
			name := fmt.Sprint("debrief-", plan.Lesson, step.Page+1)
			board.Await(fmt.Sprintf("[data-question='%d'] + *", step.Page+1))
			for _, size := range []chrome.Size{chrome.OldProjector, chrome.Projector} {
				board.Resize(size)
				checkFits(t, board, name)
				if size == chrome.OldProjector {
					webtest.Equal(t, name+" is above its figure", chrome.Eval[bool](board, questionIsAbove), true)
					board.Shoot(name + "-old")
				}
			}
			board.Shoot(name)
			if step.Next().Kind != lesson.Debrief {
				board.Audit(name)
			}
			class.Press("next")
		}
		if os.Getenv("LASTCOIN_SHOTS") == "" {
			continue
		}
		slides := teacher.Get(class.Console + "/slides")
		for step := plan.First(lesson.Debrief); step.Kind == lesson.Debrief; step = step.Next() {
			svg := teacher.Get(slides.Link(fmt.Sprintf(`a[href$="%s.svg"]`, picture.Name(step)))).Body
			board.Open("data:image/svg+xml;base64," + base64.StdEncoding.EncodeToString([]byte(svg)))
			board.Shoot(fmt.Sprint("debrief-picture-", plan.Lesson, step.Page+1))
		}
	}
}
