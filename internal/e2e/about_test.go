package e2e_test

import (
	"encoding/xml"
	"net/http"
	"strings"
	"sync"
	"testing"

	. "lastcoin/internal/e2e/webtest"
	"lastcoin/internal/lesson/lessons"
)

func TestAboutKeepsTheAnswersBehindFolds(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		visitor := site.Visitor()
		page := visitor.Get(visitor.Get("/").Link(`[href$="/about"]`)).Says("20 minutes", "35 minutes", "A trap is a pile")
		for _, path := range []string{"/solo", "/challenges", "/explore"} {
			Equal(t, path, visitor.Get(page.Link(`[href$="`+path+`"]`)).Status, http.StatusOK)
		}
		page.Find("details:not([open])").Remove()
		shown := page.Text("main")
		for _, img := range page.Find("main img").EachIter() {
			shown += visitor.Get("http://" + Host + img.AttrOr("src", "")).Text("text")
		}
		Equal(t, "the pictures are read", strings.Contains(shown, "mover won"), true)
		Equal(t, "an answer in the open", strings.Contains(shown, "trap") || strings.Contains(shown, "twin"), false)
	}, PublicURL("http://"+Host+"/nim"))
}

// On the real clock, since the fake one stands still while a picture is drawn.
func TestAClassThatOpensAboutAtOnceGetsEveryPicture(t *testing.T) {
	site := Listen(t)
	var class sync.WaitGroup
	for range 30 {
		student := site.Visitor()
		for _, img := range student.Get("/about").Find("main img").EachIter() {
			path := img.AttrOr("src", "")
			class.Go(func() { Equal(t, path, student.Get(path).Status, http.StatusOK) })
		}
	}
	class.Wait()
}

func TestAboutsPicturesHaveAURLForEachLanguage(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		picture := site.Visitor().Get("/about?lang=de").Find("main img").AttrOr("src", "")
		site.Visitor().Get(picture).Says("Partien")
	})
}

func TestALessonPlanHoldsEveryPromptAndItsPictures(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		visitor := site.Visitor()
		for _, l := range lessons.List {
			page := visitor.Get("/lessons/" + l.ID)
			for _, step := range l.Published().Steps {
				page.Says(step.Prompt.Ask.String(), step.Prompt.Answer.String())
			}
			for _, img := range page.Find("main img").EachIter() {
				var svg struct{ XMLName xml.Name }
				Must(t, xml.Unmarshal([]byte(visitor.Get(img.AttrOr("src", "")).Body), &svg))
				Equal(t, "a picture", svg.XMLName.Local, "svg")
			}
		}
		for _, path := range []string{"/lessons/none", "/lessons/one/99-none.svg", "/lessons/one/02-rules.svg?variant=rules%3Dnone"} {
			Equal(t, path, visitor.Get(path).Status, http.StatusNotFound)
		}
	})
}

func TestAnErrorPageLeadsATeacherBackToTheirSessions(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		teacher := site.Teacher("teacher@school.example")
		for _, path := range []string{"/nowhere", "/sessions/99", "/admin", "/sessions/compare?id=x"} {
			page := teacher.Get(path)
			Equal(t, path+" has navigation", page.Has(".masthead nav"), true)
			Equal(t, path+" leads to", page.Link("main a"), site.URL+"/sessions")
		}
		page := site.Visitor().Get("/nowhere")
		Equal(t, "a visitor's navigation", page.Has(".masthead nav"), false)
		Equal(t, "a visitor is led to", page.Link("main a"), site.URL+"/")
	})
}

func TestTheGameOnAboutGoesOnInSoloWithoutScript(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		page := site.Visitor().Get("/about")
		Equal(t, "the pile", page.Number("[data-pile]", "data-pile"), 21)
		Equal(t, "the pile after the computer's answer", page.Press("take", "1").Number("[data-pile]", "data-pile"), 17)
	})
}
