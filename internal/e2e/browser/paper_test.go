package browser

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"sync/atomic"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp/kb"

	"lastcoin/internal/e2e/chrome"
	"lastcoin/internal/e2e/webtest"
)

func paperClass(site *webtest.Site, teacher *webtest.Visitor, lesson string, fields url.Values) *webtest.Class {
	fields.Set("devices", "none")
	return site.ClassAt(teacher.Get("/sessions/new?lesson="+lesson).Submit("main button.primary", fields), 0)
}

// touch taps the middle of an element with a finger.
func touch(tab *chrome.Tab, selector string) {
	tab.Await(selector)
	at := middleOf(tab, selector)
	chrome.Call(tab, emulation.SetTouchEmulationEnabled, emulation.SetTouchEmulationEnabledParams{Enabled: true})
	chrome.Call(tab, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: "touchStart", TouchPoints: []*input.TouchPoint{{X: at[0], Y: at[1]}}})
	chrome.Call(tab, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: "touchEnd", TouchPoints: []*input.TouchPoint{}})
}

func TestALessonIsTaughtWithNoDevices(t *testing.T) {
	t.Parallel()
	site, browser := webtest.Listen(t), chrome.Launch(t)
	class := paperClass(site, site.Teacher("teacher@school.example"), "one", url.Values{})
	board := browser.Tab(chrome.OldProjector).As(class.Teacher, class.Board)
	desk := browser.Tab(chrome.SmallPhone).As(class.Teacher, class.Console+"/paper")
	board.Shoot("paper-lobby")
	webtest.Equal(t, "the field is offered in the lobby", chrome.Eval[bool](desk, `document.querySelector("#takes").checkVisibility()`), false)

	// A game on the board: by mouse, keys and touch.
	class.Reach("rules")
	awaitLeft := func(coins int) { board.Until(fmt.Sprint(`document.querySelectorAll("#example i").length === `, coins)) }
	board.Click("[name=control][value=start]")
	board.Clicks("#example [value='3']", 2)
	awaitLeft(18)
	board.Shoot("paper-example-toolbar")
	board.Key("2")
	awaitLeft(16)
	board.Key(kb.Backspace)
	awaitLeft(18)
	board.Await("body.resting")
	board.Finish()
	touch(board, "#example [value='1']")
	awaitLeft(17)
	checkFits(t, board, "the game on the board")
	board.Audit("the game on the board")
	board.Shoot("paper-example")

	// The desk follows the lesson. A game is tapped, and another typed.
	class.Reach("act1")
	for _, left := range []int{18, 17, 15, 12, 9, 6, 3, 1, 0} {
		desk.Click(fmt.Sprintf(".keys:not([hidden]) [value='%d']:enabled", left))
		if left == 12 {
			desk.Click(".take-back")
			desk.Click(".keys [value='12']:enabled")
			desk.Shoot("paper-desk-tapping")
		}
	}
	desk.AwaitText("#entry0", "3 1 2 3 3 3 3 2 1")
	board.Await("[data-tray=second][data-count='1']")
	typed := func() string { return chrome.Eval[string](desk, `document.querySelector("#takes").value`) }
	desk.Expect("422", "502")
	desk.Type("#takes", "3,3,4")
	desk.Key(kb.Enter)
	desk.AwaitText("#takes-problem", "Take 3 is 4")
	webtest.Equal(t, "the field after a refusal", typed(), "3,3,4")
	auditBothLooks(desk, "paper-desk")

	// The first answer is lost on its way back, so the page sends the game again.
	var lost atomic.Bool
	site.Intercept(func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		if r.Method == http.MethodPost && !lost.Swap(true) {
			next.ServeHTTP(httptest.NewRecorder(), r)
			w.WriteHeader(http.StatusBadGateway)
			return
		}
		next.ServeHTTP(w, r)
	})
	desk.Type("#takes", "33333321")
	desk.Key(kb.Enter)
	desk.Type("#takes", "33333321") // another pair's equal game
	desk.Key(kb.Enter)
	desk.Clicks("#entry2 button", 2)
	desk.AwaitText("#entry2", "Undone")
	webtest.Equal(t, "the first tray", class.Projector().Number("[data-tray=first]", "data-count"), 1)
	webtest.Equal(t, "the second tray", class.Projector().Number("[data-tray=second]", "data-count"), 1)

	// The bell rings while the hands are being typed.
	class.Reach("predict")
	desk.Open(class.Console)
	desk.Type("[name=first]", "8")
	board.AwaitStep("predict")
	board.Shoot("paper-predict")
	class.Reach("predicted")
	desk.AwaitStep("predicted")
	desk.Type("[name=second]", "21")
	desk.Key(kb.Enter)
	board.AwaitText(".lead", "29 hands counted")
	desk.AwaitText(".hands", "8 hands for first, and 21 for second")
	desk.Audit("the show of hands")
	desk.Shoot("paper-hands")
	desk.Key(kb.PageDown)
	desk.AwaitStep("act2")
	desk.Resize(chrome.SmallPhone)
	desk.Shoot("paper-console")
}

func TestNothingTypedIsLostWhenTheLessonMovesOn(t *testing.T) {
	t.Parallel()
	site, browser := webtest.Listen(t), chrome.Launch(t)
	class := paperClass(site, site.Teacher("teacher@school.example"), "one", url.Values{})
	class.Reach("predicted")
	console := browser.Tab(chrome.Laptop).As(class.Teacher, class.Console)
	desk := browser.Tab(chrome.SmallPhone).As(class.Teacher, class.Console+"/paper")
	typed := func() string { return chrome.Eval[string](desk, `document.querySelector("#takes").value`) }
	tap := func(act int, left ...int) {
		for _, coins := range left {
			desk.Click(fmt.Sprintf("#keys%d:not([hidden]) [value='%d']:enabled", act, coins))
		}
	}
	tap(1, 18, 15)
	desk.Shoot("paper-desk-predicted")
	console.Type("[name=first]", "8")
	console.Type("[name=second]", "21")
	console.Click("#do-next")
	desk.Click("#late-hands summary")
	desk.Until(`document.querySelector(".hands").textContent.includes("8 hands for first, and 21 for second")`)

	// The half-entered slip stays with act one.
	desk.Await("#slips1:checked")
	desk.Click("#slips2")
	webtest.Equal(t, "act two's field", typed(), "")
	tap(2, 21)
	desk.Click("#slips1")
	webtest.Equal(t, "act one's field", typed(), "3 3")
	tap(1, 12, 9, 6, 3, 1, 0)
	desk.AwaitText("#entry0", "Act one, slip 1")
	desk.Await("#slips1:checked")
	auditBothLooks(desk, "paper-desk-acts")

	// Leaving the page saves a correction too.
	desk.Script(`document.querySelector("#late-hands").open = true`)
	desk.Type("[name=first]", "9")
	desk.Open(class.Console + "/paper")
	desk.Until(`document.querySelector(".hands").textContent.includes("9 hands for first, and 21 for second")`)
}

func TestHandsTypedBeforeTheBellAreOnTheNextBoard(t *testing.T) {
	t.Parallel()
	site, browser := webtest.Listen(t), chrome.Launch(t)
	class := paperClass(site, site.Teacher("teacher@school.example"), "one", url.Values{})
	class.Reach("predict")
	console := browser.Tab(chrome.Laptop).As(class.Teacher, class.Console)
	console.Type("[name=first]", "8")
	console.Type("[name=second]", "21")
	console.Key(kb.PageDown)
	console.Key(kb.PageDown) // a running clock asks for a second press
	console.AwaitStep("predicted")
	console.AwaitText(".hands", "8 hands for first, and 21 for second")
	class.Projector().Says("29 hands counted")
}

func TestAnEmptyDeskTurnsToTheActThatBegins(t *testing.T) {
	t.Parallel()
	site := webtest.Listen(t)
	class := paperClass(site, site.Teacher("teacher@school.example"), "many", url.Values{})
	class.Reach("act1")
	desk := chrome.Launch(t).Tab(chrome.SmallPhone).As(class.Teacher, class.Console+"/paper")
	desk.Await("#keys1:not([hidden])")
	class.Reach("act3")
	desk.Await("#slips3:checked")
	desk.Await("#keys3:not([hidden])")
	desk.Shoot("paper-desk-three-acts")
	desk.Resize(chrome.Laptop)
	desk.Shoot("paper-desk-three-acts-laptop")
}

func TestSlipsPrintOnAPageForEachAct(t *testing.T) {
	t.Parallel()
	site, tab := webtest.Listen(t), chrome.Launch(t).Tab(chrome.Laptop)
	teacher := site.Teacher("teacher@school.example")
	for _, c := range []struct {
		name, lesson string
		fields       url.Values
		pages        int
	}{
		{"coins", "one", url.Values{}, 2},
		{"flags", "one", url.Values{"rules": {"flags"}}, 2},
		{"largest", "one", url.Values{"rules": {"custom"}, "max": {"3"}, "start": {"49"}}, 2},
		{"piles", "many", url.Values{}, 3},
	} {
		tab.As(teacher, paperClass(site, teacher, c.lesson, c.fields).Console+"/paper/slips").Finish()
		if c.name == "coins" {
			tab.Audit("the slips")
		}
		// Letter is the shorter page, and A4 the narrower.
		pdf := chrome.Call(tab, page.PrintToPDF, page.PrintToPDFParams{PaperWidth: 8.27, PaperHeight: 11}).Data
		webtest.Equal(t, "pages of "+c.name, len(regexp.MustCompile(`/Type /Page\b`).FindAll(pdf, -1)), c.pages)
		if folder := os.Getenv("LASTCOIN_SHOTS"); folder != "" {
			webtest.Must(t, os.WriteFile(filepath.Join(folder, "slips-"+c.name+".pdf"), pdf, 0o644))
		}
	}
}

func TestSeveralPilesArePlayedOnTheBoardAndTappedIn(t *testing.T) {
	t.Parallel()
	site, tab := webtest.Listen(t), chrome.Launch(t).Tab(chrome.Laptop)
	teacher := site.Teacher("teacher@school.example")
	teacher.Get("/preview").Submit(".again button", url.Values{"from": {"many"}})
	tab.Expect("404") // the phone's stream, once there is no phone
	tab.As(teacher, site.URL+"/preview").Click(".devices summary")
	tab.Click("#do-devices-none")
	tab.Await(".paper-desk")
	tab.Shoot("paper-preview-lobby")
	tab.Click("#do-next")
	tab.Click("[name=control][value=start]")
	tab.Await("#example")
	tab.Key("b")
	tab.Key("4")
	tab.Until(`document.querySelectorAll("#example i").length === 8`)
	tab.Shoot("paper-preview-example")

	tab.Click("#do-next")
	for i, key := range [][2]int{{0, 4}, {1, 0}, {0, 0}} {
		tab.Click(fmt.Sprintf(".keys:not([hidden]) [data-of='%d'][value='%d']:enabled", key[0], key[1]))
		if i == 0 {
			tab.Audit("the preview's desk")
			tab.Shoot("paper-preview-desk")
		}
	}
	tab.AwaitText("section.entered", "A2 B6 A4")
}
