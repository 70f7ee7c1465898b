package browser

import (
	"fmt"
	"net/url"
	"path"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/fetch"
	"github.com/chromedp/chromedp"

	"lastcoin/internal/e2e/chrome"
	"lastcoin/internal/e2e/webtest"
	"lastcoin/views/slides"
)

// officeStandIn keeps the presentation's settings in sessionStorage and, like Office, only once they are saved.
const officeStandIn = `{
	const held = JSON.parse(sessionStorage.presentation ?? "{}");
	const settings = {
		get: name => held[name] ?? null,
		set: (name, value) => { held[name] = value },
		saveAsync: done => setTimeout(() => {
			if (!window.readOnly) sessionStorage.presentation = JSON.stringify(held);
			done({status: window.readOnly ? "failed" : "succeeded"});
		}),
	};
	window.Office = {onReady: ready => setTimeout(() => { Office.context = {document: {settings}}; ready() })};
}`

// standInForOffice answers for Microsoft's host inside the browser, so the page's policy is tested and nothing is sent.
func standInForOffice(tab *chrome.Tab) {
	requests := chromedp.Events(tab.Context, fetch.RequestPaused)
	chrome.Call(tab, fetch.Enable, fetch.EnableParams{Patterns: []*fetch.RequestPattern{{URLPattern: slides.OfficeHost + "/*"}}})
	go func() {
		for request, err := range requests {
			if err != nil {
				return
			}
			// Were this to fail, the page would wait for Office and the test would say so.
			_, _ = chromedp.Call(tab.Context, fetch.FulfillRequest, fetch.FulfillRequestParams{
				RequestID: request.RequestID, ResponseCode: 200, Body: []byte(officeStandIn),
				ResponseHeaders: []*fetch.HeaderEntry{{Name: "Content-Type", Value: "text/javascript"}},
			})
		}
	}()
}

func TestTheAddInAsksOnceForTheLink(t *testing.T) {
	t.Parallel()
	site, tab := webtest.Listen(t, webtest.PublicURL("https://school.example/coins")), chrome.Launch(t).Tab(chrome.Laptop)
	teacher := site.Teacher("teacher@school.example")
	token, class := path.Base(newBoardLink(teacher)), site.Class(teacher, 0, nil)
	link := "https://school.example/coins/live/" + token
	standInForOffice(tab)
	tab.Expect("404")
	tab.Open(site.URL + "/addin").Await("#asking:not([hidden])")
	paste := func(text string) {
		tab.Type("#link", text)
		tab.Click("#asking .primary")
	}

	for pasted, problem := range map[string]string{
		link[:len(link)-1]: "not a whole board link",
		class.Board:        "one session only",
		"https://elsewhere.test/live/" + strings.Repeat("A", 26): "another server’s",
	} {
		paste(pasted)
		tab.AwaitText("#problem", problem)
	}
	auditBothLooks(tab, "addin")
	tab.Script("window.readOnly = true")
	paste(link)
	tab.AwaitText("#problem", "could not keep")
	tab.Script("window.readOnly = false")

	for _, pasted := range []string{
		link, token, " <" + strings.ToLower(link) + "/>. ", link[8:40] + " \u200b" + link[40:],
		fmt.Sprintf(`<iframe src="%s?x=1"></iframe>`, link), "https://filter.test/?url=" + url.QueryEscape(link),
	} {
		paste(pasted)
		tab.Await(fmt.Sprintf(`#showing:not([hidden]) iframe[src="/coins/live/%s"]`, token))
		tab.Click("#change")
	}
	tab.Click("#keep")
	tab.Await("#showing:not([hidden])")

	const shows = `document.querySelector("iframe").contentDocument.querySelector("[data-step=%s]")`
	tab.Open(site.URL + "/addin").Until(fmt.Sprintf(shows, "lobby"))
	webtest.Equal(t, "it asks again", tab.Has("#asking:not([hidden])"), false)
	class.Press("next")
	tab.Until(fmt.Sprintf(shows, "rules"))
	tab.Shoot("addin-showing")
}
