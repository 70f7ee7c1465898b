package browser

import (
	"regexp"
	"testing"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp/kb"

	"lastcoin/internal/e2e/chrome"
	"lastcoin/internal/e2e/webtest"
)

func TestAChallengeIsMarkedAndPlayedOnASmallPhone(t *testing.T) {
	t.Parallel()
	site, tab := webtest.Listen(t), chrome.Launch(t).Tab(chrome.SmallPhone)
	ready := func(text string) {
		tab.AwaitText("#table", text)
		tab.Finish() // which lifts the guard against a double tap
	}
	tab.Open(site.URL + "/challenges/two-piles")
	tab.Click(`[name=mark][value="2-2"]`)
	tab.Open(chrome.Eval[string](tab, "location.href")) // as a reload does
	ready("Choose your seat")
	tab.Click("[name=seat][value=first]")
	ready("Your turn, from 4, 6")
	tab.Click("[for=take-B2]")
	tab.Audit("a puzzle")
	tab.Shoot("challenge-lifted")
	tab.Clicks(".moves button", 2)
	ready("You took 2 from B. The computer took 1 from A.")
	webtest.Equal(t, "marks kept", chrome.Eval[int](tab, `document.querySelectorAll("[name=mark]:checked").length`), 1)
	tab.Click("[for=take-B1]")
	tab.Key(kb.Enter)
	ready("You took 1 from B.")
	webtest.Equal(t, "Enter took a hint", tab.Has(".hints.given"), false)

	for _, size := range []chrome.Size{chrome.Laptop, chrome.SmallPhone} {
		tab.Resize(size)
		tab.Open(site.URL + "/challenges/three-piles").Click("[name=hint]")
		tab.Until(`document.querySelector("#chart:target .pen")?.getBoundingClientRect().bottom < innerHeight`)
	}

	for _, address := range []string{"", "/why-twins?answer=C2&answer=B1", "/three-piles?hints=2&mark=0-1-1&mark=1-1-1", "/card"} {
		tab.Open(site.URL + "/challenges" + address)
		tab.Audit("challenges" + address)
	}
	for sheet, most := range map[string]int{"worksheet": 3, "answers": 3} {
		tab.Open(site.URL + "/challenges/" + sheet)
		pdf := chrome.Call(tab, page.PrintToPDF, page.PrintToPDFParams{PaperWidth: 8.5, PaperHeight: 11}).Data
		if pages := len(regexp.MustCompile(`/Type /Page\b`).FindAll(pdf, -1)); pages > most {
			t.Errorf("the %s takes %d pages", sheet, pages)
		}
	}
}
