package browser

import (
	"net/http"
	"net/url"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp/kb"

	"lastcoin/internal/e2e/chrome"
	"lastcoin/internal/e2e/webtest"
)

// interceptTaps passes what a page's script posts through between.
func interceptTaps(site *webtest.Site, between webtest.Interceptor) {
	site.Intercept(func(w http.ResponseWriter, r *http.Request, site http.Handler) {
		if r.Header.Get("HX-Request") == "" {
			site.ServeHTTP(w, r)
			return
		}
		between(w, r, site)
	})
}

func TestAKeyThatCanDoNothingSaysWhy(t *testing.T) {
	t.Parallel()
	tb := newTable(t)
	board := tb.browser.Tab(chrome.Projector).As(tb.Teacher, tb.Board)
	board.Key(kb.PageUp)
	board.AwaitText(".toast", "Pause the clock")
	board.Shoot("board-refusal")

	signedOut := tb.browser.Tab(chrome.Projector).Open(tb.Board)
	signedOut.Key(kb.PageDown)
	signedOut.AwaitText(".toast", "sign in")
}

func TestKeysWorkOnOtherLayouts(t *testing.T) {
	t.Parallel()
	tb := newTable(t)
	press := func(tab *chrome.Tab, key, code string) {
		chrome.Call(tab, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: kb.KeyDown, Key: key, Code: code, Text: key})
	}
	phone := tb.open()
	press(phone, "é", "Digit2")
	awaitPile(phone, 19)
	press(phone.Open(tb.site.URL+"/solo"), `"`, "Digit3")
	awaitPile(phone, 18)

	board := tb.browser.Tab(chrome.Projector).Open(tb.Board)
	press(board, "а", "KeyF")
	board.Until("document.fullscreenElement")
}

func TestTapsCarryTheirButtonWhereEventsNameNoSubmitter(t *testing.T) {
	t.Parallel()
	tb := newTable(t)
	tb.phone.BeforeEachPage(`delete SubmitEvent.prototype.submitter`)
	tab := tb.open()
	tab.Click(webtest.Button("take", 2))
	awaitPile(tab, 19)
	tab.Open(tb.site.URL + "/solo").Click(webtest.Button("take", 3))
	awaitPile(tab, 18)
	tab.As(tb.Teacher, tb.Console).Click("#do-pause")
	tab.Await("#do-resume:enabled")
}

func TestScreensStayAwakeWhileTheyAreNeeded(t *testing.T) {
	t.Parallel()
	tb := newTable(t)
	// The test's site is plain http, where the browser has no wake lock of its own.
	const countLocks = `window.locks = 0; navigator.wakeLock = { request: async () => (locks++, { release: () => locks-- }) }`
	board := tb.browser.Tab(chrome.Projector)
	board.BeforeEachPage(countLocks)
	board.Open(tb.Board)
	tb.phone.BeforeEachPage(countLocks)
	tb.open().Until("locks === 1")
	tb.Reach("trays1")
	tb.phone.Until("locks === 0")
	board.AwaitStep("trays1")
	board.Until("locks === 1")
	tb.Press("reopen")
	tb.phone.Until("locks === 1")
}

func TestOpenScreensFollowAChangeOfWording(t *testing.T) {
	t.Parallel()
	site, browser := webtest.Listen(t), chrome.Launch(t)
	class := site.Class(site.Teacher("teacher@school.example"), 1, nil)
	phone, board := browser.Tab(chrome.Phone).As(class.Students[0], class.Door), browser.Tab(chrome.Projector).Open(class.Board)
	class.Teacher.Get(class.Console+"/settings").Submit("main button.primary", url.Values{
		"word.offline": {"Hors ligne"}, "word.board.sound": {"Sonnerie"}, "word.board.full-screen": {"Plein écran"},
	})
	board.AwaitText("[data-sound]", "Sonnerie")
	board.AwaitText("[data-full-screen]", "Plein écran")
	class.Reach("rules")
	phone.AwaitStep("rules")
	for _, screen := range []*chrome.Tab{phone, board} {
		screen.Expect("502", "500")
	}
	site.Stop()
	phone.AwaitText(".toast", "Hors ligne")
	board.AwaitText(".toast", "Hors ligne")
}

func TestDownScrollsThePreviewsPhoneWhenItHasMoreToShow(t *testing.T) {
	t.Parallel()
	site := webtest.Listen(t)
	tab := chrome.Launch(t).Tab(chrome.Laptop).As(site.Teacher("teacher@school.example"), site.URL+"/preview")
	tab.Script(`window.handset = document.querySelector(".handset section"); handset.focus()`)
	tab.Key(kb.ArrowDown)
	tab.Await("#phone[data-step=rules]")
	tab.Script(`handset.firstElementChild.style.minHeight = "2000px"`) // as a long record is
	tab.Key(kb.ArrowDown)
	tab.Until("handset.scrollTop > 0")
	tab.Key(kb.ArrowLeft)
	tab.Await("#console[data-step=lobby]")
}
