package browser

import (
	"fmt"
	"net/http"
	"os"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"lastcoin/internal/e2e/chrome"
	"lastcoin/internal/e2e/webtest"
	"lastcoin/internal/explore"
)

const everyAnswer = "&show=traps,moves,value,each,sum,picture"

// The explorer's tests share a browser, which takes longer to start than any of them to run.
func TestTheExplorer(t *testing.T) {
	t.Parallel()
	site, tab := webtest.Listen(t), chrome.Launch(t).Tab(chrome.Phone)
	tab.Expect("422")
	for _, test := range []func(*testing.T, *chrome.Tab, func(query string)){
		tappingCoinsMakesAMoveAndShowLosesNothing,
		aDoubleTapPlaysOneMoveAndNothingScrollsAway,
		aGraphIsPlayedByTapOrKey,
		aLargeGridOpensOnItsMarkedCell,
		theExplorerIsAccessible,
	} {
		tab.Resize(chrome.Phone)
		tab.Prefer("light", true)
		test(t, tab, func(query string) { tab.Open(site.URL + "/explore?" + query) })
	}
}

func tappingCoinsMakesAMoveAndShowLosesNothing(t *testing.T, tab *chrome.Tab, open func(string)) {
	open("game=moore&piles=3,5,6,7&k=2")
	const bright = `[...document.querySelectorAll(".line i")].filter(coin => getComputedStyle(coin).opacity === "1").length`

	for _, coin := range []string{"to1-1", "to2-0", "to4-5"} {
		tab.Click("label[for=" + coin + "]")
	}
	tab.Type("#piles", "9, 9")
	tab.Click("#show-moves")
	tab.Await("#moves p")
	webtest.Equal(t, "coins shown after Show", chrome.Eval[int](tab, bright), 1+0+6+5)
	webtest.Equal(t, "typed after Show", chrome.Eval[string](tab, `piles.value`), "9, 9")

	tab.Click("#make")
	tab.AwaitText("[role=alert]", "You took from 3 piles, but a move takes from at most 2.")
	webtest.Equal(t, "coins still shown after the refusal", chrome.Eval[int](tab, bright), 1+0+6+5)

	tab.Click(".undo[for=to2-5]")
	webtest.Equal(t, "coins shown after undoing one pile", chrome.Eval[int](tab, bright), 1+5+6+5)
	tab.Script(`make.click()`) // a second tap on it so soon would be a double tap
	tab.AwaitText(".story", "You took 2 from A and 2 from D, leaving 1, 5, 6, 5.")
}

func aDoubleTapPlaysOneMoveAndNothingScrollsAway(t *testing.T, tab *chrome.Tab, open func(string)) {
	open("piles=9")
	// The second tap comes just as the answer to the first has been drawn, and in the same place.
	tab.Script(`window.doubleTap = (selector) => new Promise((done) => {
		const box = document.querySelector(selector).getBoundingClientRect();
		const click = () => new MouseEvent("click", {bubbles: true, cancelable: true, detail: 1, clientX: box.x + 9, clientY: box.y + 9});
		const [first, second] = [click(), click()];
		new MutationObserver((_, observer) => {
			observer.disconnect();
			document.elementFromPoint(second.clientX, second.clientY).dispatchEvent(second);
			done(document.body.hasAttribute("aria-busy"));
		}).observe(document.querySelector("main"), {childList: true});
		document.querySelector(selector).dispatchEvent(first);
	})`)
	webtest.Equal(t, "a second move was sent", chrome.Eval[bool](tab, `doubleTap("#step0")`), false)
	tab.AwaitText(".left", "5 coins")
	webtest.Equal(t, "scrolled", chrome.Eval[float64](tab, `scrollY`), 0)

	tab.Click("#step2")
	tab.AwaitText(".left", "1 coin")
	webtest.Equal(t, "the end was tapped away", chrome.Eval[bool](tab, `doubleTap("#step0")`), false)
	tab.AwaitText("#said", "The computer wins")

	tab.Script(`history.back()`)
	tab.AwaitText(".left", "1 coin")
}

func aGraphIsPlayedByTapOrKey(t *testing.T, tab *chrome.Tab, open func(string)) {
	open("game=edge-nim&graph=AB2,BC,AC,CD&with=friend")
	tab.Click("label[for=move-B]") // the edge, not its end
	tab.Until(`document.activeElement.value === "B:1"`)
	tab.Key(kb.Enter)
	tab.AwaitText(".story", "Player 1 moved to B, lowering AB to 1.")
	tab.Key("c")
	tab.Key(kb.Enter)
	tab.AwaitText(".story", "Player 2 moved to C")
	tab.Click("#move-D")
	tab.AwaitText("#headline", "Player 1 wins")
	webtest.Equal(t, "address", chrome.Eval[string](tab, `new URLSearchParams(location.search).get("played")`), "B:1,C:1")
}

func aLargeGridOpensOnItsMarkedCell(t *testing.T, tab *chrome.Tab, open func(string)) {
	tab.Resize(chrome.SmallPhone)
	for _, piles := range []string{"20,14", "20,0"} {
		open("game=nim&show=picture&piles=" + piles)
		webtest.Equal(t, "the cell at "+piles+" is in sight", chrome.Eval[bool](tab, `(() => {
			document.querySelector(".scrolls").scrollIntoView();
			const cell = document.querySelector(".grid [aria-current]"), box = cell.getBoundingClientRect();
			return document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2) === cell;
		})()`), true)
	}
}

func theExplorerIsAccessible(_ *testing.T, tab *chrome.Tab, open func(string)) {
	tab.Resize(chrome.SmallPhone)
	for i, query := range []string{"game=nim&piles=1,2&to1=0&to2=0&show=value,sum", "game=edge-nim&move=B" + everyAnswer} {
		tab.Prefer([]string{"light", "dark"}[i], true)
		open(query)
		tab.Audit("the explorer at " + query)
	}
}

// Every game is photographed and audited, in play and with every answer, only when pictures are asked for.
func TestEveryGameOfTheExplorerOnEveryScreen(t *testing.T) {
	if os.Getenv("LASTCOIN_SHOTS") == "" {
		t.Skip("set LASTCOIN_SHOTS to a folder")
	}
	site, tab := webtest.Listen(t), chrome.Launch(t).Tab(chrome.Laptop)
	paths := map[string]string{
		"opening": "/explore",
		"wrapped": "/explore?game=subtraction&set=2,5,7&piles=70&show=traps,picture,period",
		"large":   "/explore?game=nim&piles=3,12,31&to1=3&to2=12&to3=20&show=traps,value,picture",
		"parts":   "/explore?game=kayles&graph=path:26&played=D,L&move=T&show=value,sum",
		"amounts": "/explore?game=vertex-nim&graph=wheel:6&weights=3,1,2,3,2,1&start=B&played=A:1,D:1&move=E&show=each",
		"typed":   "/explore?game=geography&graph=1-2-3-4-5-6-1,2-7-8-9-3,9-10-11-12-4,12-12,13<->7,14-15",
	}
	for _, group := range explore.Groups {
		for _, game := range group.Games {
			paths[game.ID] = game.Example().Path() + "&first=computer" + everyAnswer
		}
	}
	for name, path := range paths {
		t.Run(name, func(*testing.T) {
			tab.Open(site.URL + path)
			for screen, size := range map[string]chrome.Size{"laptop": chrome.Laptop, "phone": chrome.SmallPhone} {
				for _, scheme := range []string{"light", "dark"} {
					tab.Resize(size)
					tab.Prefer(scheme, true)
					if (screen == "phone") == (scheme == "dark") {
						tab.Audit(fmt.Sprint(name, " on a ", screen))
					}
					tab.Shoot(fmt.Sprint("explore-", name, "-", screen, "-", scheme))
				}
			}
		})
	}
}

// A phone has no cursor to show that the page is waiting.
func TestTheExplorerSaysThatAMoveIsOnItsWay(t *testing.T) {
	t.Parallel()
	site, arrive := webtest.Listen(t), make(chan struct{})
	tab := chrome.Launch(t).Tab(chrome.Phone).Open(site.URL + "/explore?game=subtraction&piles=30")
	site.Intercept(func(w http.ResponseWriter, r *http.Request, site http.Handler) {
		select {
		case <-arrive:
			site.ServeHTTP(w, r)
		case <-r.Context().Done():
		}
	})
	tab.Click("#move button:enabled")
	tab.AwaitText(".toast", "Sending…")
	tab.Shoot("explorer-waiting")
	close(arrive)
	tab.Await(".toast:empty")
}
