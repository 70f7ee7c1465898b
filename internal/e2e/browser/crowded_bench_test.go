package browser

import (
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/network"

	"lastcoin/internal/e2e/chrome"
	"lastcoin/internal/e2e/webtest"
)

// stopwatch presses Join in the first frame that shows it, and notes the time from opening the link to the stream's first view.
const stopwatch = `sessionStorage.opened ??= performance.timeOrigin;
	const join = () => document.querySelector("button[name=join]")?.click();
	addEventListener("DOMContentLoaded", () => requestAnimationFrame(join));
	EventSource = class extends EventSource {
		constructor(url) { super(url); this.addEventListener("view", () => window.took ??= Date.now() - sessionStorage.opened); }
	}`

// throttle is the older command, which cdproto has dropped and every Chromium knows.
var throttle = cdp.Command[network.Conditions, struct{}]{Method: "Network.emulateNetworkConditions"}

// Each page is opened with an empty cache, at 400 kbit/s and a round trip of 300 ms.
func BenchmarkFirstLoadOnACrowdedNetwork(b *testing.B) {
	site := webtest.Listen(b)
	class := site.Class(site.Teacher("teacher@school.example"), 0, nil)
	crowded := network.Conditions{Latency: 300, DownloadThroughput: 400_000 / 8, UploadThroughput: 400_000 / 8}
	for _, page := range []struct {
		name, address string
		visitor       *webtest.Visitor
	}{
		{"phone", class.Door, site.Visitor()},
		{"board", class.Board, site.Visitor()},
		{"console", class.Console, class.Teacher},
	} {
		b.Run(page.name, func(b *testing.B) {
			browser, took := chrome.Launch(b), 0.0
			for b.Loop() {
				tab := browser.Tab(chrome.Laptop)
				tab.BeforeEachPage(stopwatch)
				chrome.Call(tab, throttle, crowded)
				tab.As(page.visitor, page.address).Until("window.took")
				took += chrome.Eval[float64](tab, "took")
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(took/float64(b.N), "ms")
		})
	}
}
