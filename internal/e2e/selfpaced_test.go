package e2e_test

import (
	"net/http"
	"slices"
	"strings"
	"testing"

	. "lastcoin/internal/e2e/webtest"
	"lastcoin/internal/i18n"
	"lastcoin/internal/lesson"
	"lastcoin/internal/lesson/lessons"
)

func TestEveryLessonCanBeTakenAloneWithoutScript(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		for _, plan := range lessons.Published() {
			var planned, shown []string
			for _, step := range plan.Steps {
				planned = append(planned, step.ID)
			}
			about := site.Visitor().Get("/about")
			page := site.Visitor().Get(about.Link(`a[href$="/lessons/` + plan.Lesson + `/alone"]`))
			for ; page.Step() != "ended"; page = page.GoOn() {
				shown = append(shown, page.Step())
				step := plan.Step(page.Step(), 0)
				if step.Reveals.Rungs == 0 && page.Has("[data-trap], .ink path, .record .stuck, .model") {
					t.Errorf("%s gives a trap away before the pen", page.URL)
				}
				if page.Has("[data-won], [data-tray], [data-predicted]") {
					page.Says("From a fictional class")
				}
				if step.Kind == lesson.Chart {
					Equal(t, "own games beside the chart", page.Find(".record article:has(li)").Length(), 2)
				}
			}
			Equal(t, "steps", strings.Join(slices.Compact(append(shown, "ended")), " "), strings.Join(slices.Compact(planned), " "))
			Equal(t, "the way on", page.Link(".onward .button"), site.URL+"/challenges")
			page.Press("action", "back").Says("You got ")
		}
	})
}

func TestTheLessonAloneAsksBeforeThePenDraws(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		page := site.Visitor().Get("/lessons/one/alone").GoOnTo("rung1").Says("From which piles can you leave 1?")
		Equal(t, "Next before an answer", page.Has(Button("action", "next")), false)
		page = page.Press("answer", 5).Press("answer", 6).Press("answer", 6).Press("answer", 2).Press("action", "next")
		page.Says("You chose: 5 · 2", "Not quite", "No move from 5 leaves 1.", "The answer: From 2, 3 and 4.")
		page = page.Press("action", "next").Says("What can you do from 5?").Press("answer", "second").Press("action", "next").Says("That’s right")
		page = page.GoOnTo("predict").Press("seat", "second").GoOnTo("trays2")
		page.Says("You chose to move second", "Not quite", "First. From 22, take 1 and leave 21.")
	})
}

func TestTheLessonAloneSpeaksEveryLanguageAndFollowsTheRules(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		for _, language := range i18n.Languages {
			page := site.Visitor().Speaking(language.Code).Get("/lessons/many/alone?step=twins1")
			Equal(t, "language", page.Find("html").AttrOr("lang", ""), language.Code)
			Equal(t, language.Code+" asks in English", page.Text("#ask") == "What does any move do to the twins?", language == i18n.English)
		}
		Equal(t, "another pile", site.Visitor().Get("/lessons/one/alone?variant=rules%3Dflags").GoOnTo("act1").Pile(), 20)
		Equal(t, "no such lesson", site.Visitor().Get("/lessons/none/alone").Status, http.StatusNotFound)
		site.Visitor().Get("/lessons/one/alone?step=act1&act1=9").Says("could not have been played")
		Equal(t, "solo's link", site.Visitor().Get("/solo").Has(`a[href="/lessons/one/alone"]`), true)
		Equal(t, "the home page's link", site.Visitor().Get("/").Has(`a[href$="/alone"]`), false)
	})
}
