package browser

import (
	"fmt"
	"net/url"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"lastcoin/internal/e2e/chrome"
	"lastcoin/internal/e2e/webtest"
	"lastcoin/internal/i18n"
	"lastcoin/internal/lesson/lessons"
	"lastcoin/internal/session/sessiontest"
)

func TestAPreviewRunsInOneWindowOnTwoStreams(t *testing.T) {
	t.Parallel()
	site := webtest.Listen(t)
	tab := chrome.Launch(t).Tab(chrome.Laptop)
	tab.BeforeEachPage(`window.streams = 0; window.EventSource = class extends EventSource { constructor(url) { super(url); streams++ } }`)
	tab.As(site.Teacher("teacher@school.example"), site.URL+"/preview")
	webtest.Equal(t, "streams", chrome.Eval[int](tab, "streams"), 2)

	laptopWindow := chrome.Size{Width: 1280, Height: 610}
	audits := map[string][]chrome.Size{
		"act1":  {chrome.SmallPhone, chrome.Laptop},
		"rung4": {chrome.Projector, chrome.OldProjector},
	}
	for _, place := range sessiontest.Steps() {
		step := place.ID
		tab.Await("#console[data-step=" + step + "]")
		tab.Await("#phone[data-step=" + step + "]")
		tab.Resize(laptopWindow)
		webtest.Equal(t, step+" is cut off", chrome.Eval[bool](tab, `[...document.querySelectorAll(".game, .desk")].some(e => e.scrollHeight > e.clientHeight)`), false)
		// Only the footer, with its choice of language, may be below the window.
		webtest.Equal(t, step+" needs scrolling", chrome.Eval[bool](tab, `document.querySelector(".rehearsal").getBoundingClientRect().bottom + scrollY > innerHeight`), false)
		webtest.Equal(t, step+"'s board covers the buttons", chrome.Eval[bool](tab, `document.querySelector(".copy").getBoundingClientRect().bottom > skip.getBoundingClientRect().top`), false)
		tab.Shoot("preview-" + step)
		if sizes, audited := audits[place.ID]; audited {
			auditAtSizes(tab, "preview-"+step, sizes...)
		}
		switch {
		case place.ID == "debrief":
			return
		case place.ID == "predict":
			tab.Click("#seat-first")
			tab.Await("#seat-first[aria-pressed=true]")
			fallthrough
		case place.Timed():
			tab.Click("#fast-forward")
		default:
			tab.Key(kb.PageDown)
		}
	}
}

// German has the longest words, and this is the window of the commonest school laptop.
func TestThePreviewsConsoleFitsALaptopInGerman(t *testing.T) {
	t.Parallel()
	site := webtest.Listen(t)
	teacher := site.Teacher("teacher@school.example").Speaking("de")
	tab := chrome.Launch(t).Tab(chrome.Size{Width: 1366, Height: 657})
	tab.Speak("de")
	for _, plan := range lessons.Published() {
		tab.Open("about:blank") // or the last preview's page would reload by itself
		teacher.Get("/preview").Submit(".again button", url.Values{"from": {plan.Lesson}})
		tab.As(teacher, site.URL+"/preview")
		for _, step := range plan.Steps {
			tab.AwaitText(".where b", step.Name.In(i18n.With(t.Context(), i18n.Find("de"))))
			tab.Finish()
			for _, cut := range chrome.Eval[[]string](tab, `[...document.querySelectorAll(".desk, .now, .dock :is(button, .button)")]
				.filter(e => e.checkVisibility() && (e.scrollHeight > e.clientHeight + 1 || e.scrollWidth > e.clientWidth + 1 || e.getBoundingClientRect().bottom > innerHeight))
				.map(e => e.id || e.className)`) {
				t.Errorf("%s at %s: %s does not fit", plan.Lesson, step.ID, cut)
			}
			tab.Shoot(fmt.Sprint("preview-de-", plan.Lesson, "-", step.Index))
			if step.Timed() {
				tab.Click("#fast-forward")
			} else if step.Next() != nil {
				tab.Key(kb.PageDown)
			}
		}
	}
}

// auditAtSizes alternates between the dark theme and the light.
func auditAtSizes(tab *chrome.Tab, name string, sizes ...chrome.Size) {
	for i, size := range sizes {
		what := fmt.Sprint(name, "-", size.Width)
		tab.Resize(size)
		tab.Prefer([]string{"dark", "light"}[i%2], false)
		tab.Audit(what)
		tab.Shoot(what)
	}
}
