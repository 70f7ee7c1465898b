package browser

import (
	"testing"

	"lastcoin/internal/web/webtest"
	"lastcoin/internal/web/webtest/chrome"
)

func TestTheExplorerIsAccessibleOnEveryScreen(t *testing.T) {
	site, tab := webtest.Listen(t), chrome.Launch(t).Tab(chrome.Laptop)
	tab.Expect("422")
	const answers = "&show=value&show=moves&show=sum&show=picture"
	for name, query := range map[string]string{
		"lesson":     "to1=19" + answers,
		"nim":        "game=nim&piles=3,12,31&to1=3&to2=12&to3=20" + answers,
		"triangular": "game=triangular&piles=5,20&to1=2&to2=23" + answers,
		"crowded":    "game=imark&piles=120&set=1,2,5&divisors=2,7&first=computer" + answers,
		"mistyped":   "game=imark&piles=300&set=1.5",
	} {
		tab.Open(site.URL + "/explore?" + query)
		for screen, look := range map[string]struct {
			size   chrome.Size
			scheme string
		}{"laptop": {chrome.Laptop, "light"}, "small-dark": {chrome.SmallPhone, "dark"}} {
			tab.Resize(look.size)
			tab.Prefer(look.scheme, true)
			tab.Audit("the explorer: " + name + " on " + screen)
			tab.Shoot("explore-" + name + "-" + screen)
		}
	}
}

func TestAMoveInSeveralPilesIsMadeByTappingCoins(t *testing.T) {
	site, tab := webtest.Listen(t), chrome.Launch(t).Tab(chrome.Phone)
	tab.Expect("422")
	tab.Prefer("light", true)
	tab.Open(site.URL + "/explore?game=moore&piles=3,5,6,7&k=2")
	const bright = `[...document.querySelectorAll(".line i")].filter(coin => getComputedStyle(coin).opacity === "1").length`

	for _, coin := range []string{"to1-1", "to2-0", "to4-5"} {
		tab.Click("label[for=" + coin + "]")
	}
	tab.Click("#move > button")
	tab.AwaitText("[role=alert]", "You took from 3 piles, but a move takes from at most 2.")
	webtest.Equal(t, "coins still shown after the refusal", chrome.Eval[int](tab, bright), 1+0+6+5)
	tab.Shoot("explore-moore-phone")

	tab.Click(".undo[for=to2-5]")
	webtest.Equal(t, "coins shown after undoing one pile", chrome.Eval[int](tab, bright), 1+5+6+5)
	tab.Click("#move > button")
	tab.AwaitText(".story", "You took 2 from A and 2 from D, leaving 1, 5, 6, 5.")
	tab.Shoot("explore-moore-phone-moved")
}
