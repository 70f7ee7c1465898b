//go:build ci

package browser

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/chromedp/cdproto/page"

	"lastcoin/internal/e2e/chrome"
	"lastcoin/internal/e2e/webtest"
	"lastcoin/internal/lesson/lessons"
	"lastcoin/internal/session"
	"lastcoin/internal/typed"
)

func checkSheets(t *testing.T, tab *chrome.Tab, name string) {
	t.Helper()
	for paper, inches := range map[string][2]float64{"a4": {8.27, 11.69}, "letter": {8.5, 11}} {
		pdf := chrome.Call(tab, page.PrintToPDF, page.PrintToPDFParams{PaperWidth: inches[0], PaperHeight: inches[1]}).Data
		if sheets := len(regexp.MustCompile(`/Type /Page\b`).FindAll(pdf, -1)); sheets < 1 || sheets > 2 {
			t.Errorf("%s prints on %d sheets of %s, want at most two", name, sheets, paper)
		}
		if folder := os.Getenv("LASTCOIN_SHOTS"); folder != "" {
			webtest.Must(t, os.WriteFile(filepath.Join(folder, fmt.Sprint(name, "-", paper, ".pdf")), pdf, 0o644))
		}
	}
}

// checkStripFolds checks that the first strip is one row on a laptop, and two on a phone, where it must fit the screen.
func checkStripFolds(t *testing.T, tab *chrome.Tab) {
	t.Helper()
	const rows = `[...document.querySelector(".strip").querySelectorAll(":scope > svg")].filter(row => row.checkVisibility()).length`
	tab.Resize(chrome.SmallPhone)
	webtest.Equal(t, "rows on a phone", chrome.Eval[int](tab, rows), 2)
	webtest.Equal(t, "fits a phone", chrome.Eval[bool](tab, `document.querySelector(".strip").getBoundingClientRect().right < innerWidth`), true)
	tab.Resize(chrome.Laptop)
	webtest.Equal(t, "rows on a laptop", chrome.Eval[int](tab, rows), 1)
}

func TestResultsAreAccessibleAndPrintOnTwoSheets(t *testing.T) {
	t.Parallel()
	site, browser := webtest.Listen(t), chrome.Launch(t)
	teacher := site.Teacher("teacher@school.example")
	tab := browser.Tab(chrome.Laptop).As(teacher, site.Class(teacher, 0, nil).Console+"/results")
	tab.Shoot("results-empty")

	var longest *webtest.Class // the last lesson has the most acts
	for _, plan := range lessons.Published() {
		class := playedClass(site, teacher, plan, "Year 10 maths")
		class.Reach("debrief")
		class.Do(func(s *session.Session, m session.Moment) error {
			return errors.Join(s.Control(session.Check, m), guessEverything(s, m))
		})
		class.Reach("ended")
		class.Press("check")
		class.RestAnswer()
		class.Hurry(typed.MaxClock)
		tab.Open(class.Console + "/results").Await(".checked svg")
		auditBothLooks(tab, "results-"+plan.Lesson)
		checkSheets(t, tab, "results-"+plan.Lesson)
		if plan.Lesson == lessons.Default().Lesson {
			checkStripFolds(t, tab)
		}
		longest = class
	}
	for _, language := range printedLanguages() {
		checkSheets(t, tab.Open(longest.Console+"/results?lang="+language.Code), "results-"+language.Code)
	}
	if os.Getenv("LASTCOIN_SHOTS") != "" {
		playedClass(site, teacher, lessons.Published()[1], "Sixth form").Reach("ended")
		tab.Open(site.URL + "/sessions/compare?id=3&id=4&lang=en").Shoot("results-compared")
	}
}
