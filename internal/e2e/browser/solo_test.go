package browser

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"lastcoin/internal/e2e/chrome"
	"lastcoin/internal/e2e/webtest"
)

var phoneOnItsSide = chrome.Size{Width: 568, Height: 320}

func TestSoloPausesForTheComputerAndSurvivesAReload(t *testing.T) {
	t.Parallel()
	site := webtest.Listen(t)
	tab := chrome.Launch(t).Tab(chrome.Phone).Open(site.URL + "/solo?takes=3-3-3")
	tab.Key("2")
	tab.AwaitText("#say", "Computer’s turn")
	tab.Await(`[data-pile="7"]`)
	tab.Open(chrome.Eval[string](tab, "location.href"))
	tab.AwaitText("#say", "The computer took 2")

	site.Stop()
	tab.Expect("502")
	tab.Click(webtest.Button("take", 1))
	tab.AwaitText(".toast", "did not get through")
	webtest.Equal(t, "after a lost move", chrome.Eval[string](tab, "location.search"), "?takes=3-3-3-2")
	site.Start()

	tab.Click(webtest.Button("take", 1))
	tab.Await(`[data-pile="1"]`)
	tab.Key(kb.Tab) // to the keyboard, whose focus must then follow the game
	tab.Script(`document.querySelector("[name=take]").focus()`)
	tab.Key(kb.Enter)
	tab.Await(`[data-coins="5"][data-lost="1"]`)
	tab.Await("[name=again]:focus")
	auditAtSizes(tab, "solo-lost", chrome.SmallPhone)
	tab.Click("[name=review]")
	tab.AwaitText("#review", "You faced a trap on every turn")
	auditAtSizes(tab, "solo-review", chrome.Phone)
}

func TestBackFromChangeGameKeepsTheScoreInTheURL(t *testing.T) {
	t.Parallel()
	tab := chrome.Launch(t).Tab(chrome.Phone).Open(webtest.Listen(t).URL + "/solo?takes=1-1-1-1-1-1")
	tab.Finish()
	tab.Click(".change")
	tab.Click("[name=again]")
	tab.Until(`location.search.includes("lost=1")`)
	tab.Script(`new Promise(resolve => { addEventListener("popstate", () => resolve()); history.back() })`)
	webtest.Equal(t, "the score", chrome.Eval[string](tab, `new URLSearchParams(location.search).get("lost") ?? ""`), "1")
}

func TestTwoFriendsLiftCoinsAndADoubleTapPlaysOnce(t *testing.T) {
	t.Parallel()
	site := webtest.Listen(t)
	tab := chrome.Launch(t).Tab(chrome.Phone).Open(site.URL + "/solo")
	tab.Click("[for=against-friend]")
	tab.Click("[for=rules-piles]")
	tab.Click("#setup button")
	tab.AwaitText("#say", "Triangle’s turn")
	tab.Click(`.rows [value="B2"]`)
	tab.AwaitText("#take", "Take 2 from B")
	tab.Clicks("#take", 2)
	tab.Await(".square #take:disabled")
	tab.Await(`.square .rows [value="B2"]`)
	webtest.Equal(t, "the address", chrome.Eval[string](tab, "location.search"), "?against=friend&piles=3-4-5&rules=piles&takes=B2")
	auditAtSizes(tab, "solo-friends", chrome.Laptop)
}

func TestSolosGameAndStripFitTheWindow(t *testing.T) {
	t.Parallel()
	site, tab := webtest.Listen(t), chrome.Launch(t).Tab(chrome.Phone)
	for name, query := range map[string]string{
		"coins":   "lost=2&faced=2-0-0-0-2-0-0-1-2-0-0-0-2-0-0-0-1-0-0-1-1&takes=1",
		"fifty":   "rules=custom&max=6&start=50&lost=2&faced=2-0-0-0-0-0-0-1&takes=6",
		"lost":    "takes=1-1-1-1-1-1",
		"piles":   "rules=piles&piles=3-5-7&lost=2&faced=0-0-0-0-0-0-0-2-0-0-0-0-0-0-1&takes=C2",
		"friends": "against=friend&takes=3",
		"beaten":  "against=friend&rules=piles&piles=2-3&takes=A2-B3",
	} {
		tab.Open(site.URL + "/solo?" + query)
		for _, size := range []chrome.Size{chrome.SmallPhone, phoneOnItsSide, chrome.Laptop} {
			what := fmt.Sprint("solo-", name, "-", size.Width)
			tab.Resize(size)
			tab.Finish()
			tab.Shoot(what)
			spare := chrome.Eval[float64](tab, `innerHeight - Math.max(...[...document.querySelectorAll("#faced svg")].map(bar => bar.getBoundingClientRect().bottom))`)
			if spare < 0 || spare > 60 {
				t.Errorf("%s: the strip's bars end %.0f px above the window's foot", what, spare)
			}
			if px := chrome.Eval[float64](tab, `parseFloat(getComputedStyle(document.querySelector("#faced ol")).fontSize)`); px < 11 {
				t.Errorf("%s: the strip's labels are %.1f px", what, px)
			}
			webtest.Equal(t, "out of reach in "+what, chrome.Eval[string](tab, unreachable), "")
		}
	}
}
