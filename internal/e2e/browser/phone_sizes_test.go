package browser

import (
	"fmt"
	"net/url"
	"testing"

	"lastcoin/internal/e2e/chrome"
	"lastcoin/internal/e2e/webtest"
)

// pileShare is how much of the screen's width or height the coins span, whichever is more.
const pileShare = `(box => Math.max(box.width / innerWidth, box.height / innerHeight))(document.querySelector(".pile").getBoundingClientRect())`

func TestCoinsFillATabletAndATapTakesThem(t *testing.T) {
	t.Parallel()
	site, tablet := webtest.Listen(t), chrome.Launch(t).Tab(chrome.Phone)
	for name, open := range map[string]func(){
		"lesson": func() { moversPhone(tablet, site.Class(site.Teacher("teacher@school.example"), 2, nil)) },
		"flags":  func() { tablet.Open(site.URL + "/solo?rules=flags") },
		"solo":   func() { tablet.Open(site.URL + "/solo") },
	} {
		open()
		for _, size := range []chrome.Size{{Width: 600, Height: 960}, {Width: 1024, Height: 768}, {Width: 820, Height: 1180}} {
			what := fmt.Sprint("tablet-", name, "-", size.Width)
			tablet.Resize(size)
			tablet.Finish()
			webtest.Equal(t, "out of reach in "+what, chrome.Eval[string](tablet, unreachable), "")
			if share := chrome.Eval[float64](tablet, pileShare); share < 0.45 || size.Width < size.Height && share < 0.8 {
				t.Errorf("%s: the coins span %.2f of the screen", what, share)
			}
			tablet.Shoot(what)
		}
		tablet.Click(`.pile [data-take="2"]`)
		tablet.AwaitText("#say", "You took 2")
	}
}

// splitButtons lists the buttons in which a word or a number is broken across lines, or is cut off.
const splitButtons = `[...document.querySelectorAll(".phone button")].filter(button => button.scrollWidth > button.clientWidth + 1 ||
	button.scrollHeight > button.clientHeight + 4 || [...button.firstChild.data.matchAll(/[\p{L}\d]+/gu)].some(word => {
		const range = new Range();
		range.setStart(button.firstChild, word.index);
		range.setEnd(button.firstChild, word.index + word[0].length);
		return range.getClientRects().length > 1;
	})).map(button => button.textContent).join(" | ")`

func TestEveryPollCanBeReadWithTextTwiceTheSize(t *testing.T) {
	t.Parallel()
	site, phone := webtest.Listen(t), chrome.Launch(t).Tab(chrome.Phone)
	teacher := site.Teacher("teacher@school.example")
	for _, c := range []struct{ lesson, language, vote string }{{"one", "en", "strip1"}, {"many", "de", "grid1"}} {
		class := site.Class(teacher, 2, url.Values{"lesson": {c.lesson}, "lang": {c.language}})
		for _, poll := range [][]string{{c.vote, "ask"}, {"predict"}, {"debrief", "check"}} {
			class.Reach(poll[0])
			class.Press(poll[1:]...)
			phone.As(class.Students[0], class.Door).Click("[aria-pressed]")
			phone.Script(`document.documentElement.style.fontSize = "200%"`)
			for _, size := range []chrome.Size{chrome.SmallPhone, chrome.Phone} {
				what := fmt.Sprint("text200-", c.lesson, "-", poll[0], "-", size.Width)
				phone.Resize(size)
				phone.Finish()
				webtest.Equal(t, "split in "+what, chrome.Eval[string](phone, splitButtons), "")
				phone.Shoot(what)
			}
		}
	}
}
