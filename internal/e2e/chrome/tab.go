package chrome

import (
	"context"
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"lastcoin/internal/e2e/webtest"
)

// patience bounds every wait. It is generous because tests share their cores.
const patience = 45 * time.Second

// Size is a screen, in CSS pixels.
type Size struct{ Width, Height int64 }

// Common screens.
var (
	SmallPhone   = Size{320, 568}
	Phone        = Size{390, 720}
	Laptop       = Size{1366, 768}
	OldProjector = Size{1024, 768}
	Projector    = Size{1920, 1080}
)

// Tab is a page with a cookie jar of its own. An error in its console fails the test.
type Tab struct {
	Context context.Context

	t        testing.TB
	mu       sync.Mutex
	expected []string
	errors   []string
}

// Tab opens an empty tab.
func (b *Browser) Tab(size Size) *Tab {
	b.t.Helper()
	ctx, cancel := chromedp.NewContext(b.ctx, chromedp.WithNewBrowserContext())
	tab := &Tab{Context: ctx, t: b.t}
	messages := chromedp.Console(ctx)
	go func() {
		for message, err := range messages {
			if err == nil && (message.Type == "error" || message.Type == chromedp.ConsoleException) {
				tab.logged(message.Text + " at " + message.URL)
			}
		}
	}()
	b.t.Cleanup(func() {
		cancel()
		tab.mu.Lock()
		defer tab.mu.Unlock()
		for _, text := range tab.errors {
			b.t.Errorf("in the browser's console: %s", text)
		}
	})
	tab.Resize(size)
	return tab
}

// Expect allows console errors that hold any of texts, for tests that break the network.
func (tab *Tab) Expect(texts ...string) {
	tab.mu.Lock()
	defer tab.mu.Unlock()
	tab.expected = append(tab.expected, texts...)
}

func (tab *Tab) logged(text string) {
	if tab.t.Context().Err() != nil && strings.Contains(text, "net::") {
		return // the test is over, and its site may stop before its tab does
	}
	tab.mu.Lock()
	defer tab.mu.Unlock()
	for _, expected := range tab.expected {
		if strings.Contains(text, expected) {
			return
		}
	}
	tab.errors = append(tab.errors, text)
}

// Do runs chromedp's actions.
func (tab *Tab) Do(actions ...chromedp.Action[chromedp.Void]) {
	tab.t.Helper()
	Run(tab, chromedp.Steps(actions...))
}

// Run runs one of chromedp's actions and returns its value.
func Run[T any](tab *Tab, action chromedp.Action[T]) T {
	tab.t.Helper()
	ctx, cancel := context.WithTimeout(tab.Context, patience)
	defer cancel()
	value, err := chromedp.Run(ctx, action)
	webtest.Must(tab.t, err)
	return value
}

// Call sends one of the protocol's commands.
func Call[P, R any](tab *Tab, command cdp.Command[P, R], params P) R {
	tab.t.Helper()
	return Run(tab, func(ctx context.Context, target *chromedp.Target) (R, error) {
		return cdp.Call(ctx, target, command, params)
	})
}

// Eval returns the value of a script's expression, once any promise has settled.
func Eval[T any](tab *Tab, expression string) T {
	tab.t.Helper()
	return Run(tab, chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
}

// Script runs statements in the page.
func (tab *Tab) Script(statements string) {
	tab.t.Helper()
	Eval[chromedp.Void](tab, statements)
}

// BeforeEachPage runs statements before the scripts of every later page.
func (tab *Tab) BeforeEachPage(statements string) {
	tab.t.Helper()
	Call(tab, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: statements})
}

// Resize changes the screen.
func (tab *Tab) Resize(size Size) {
	tab.t.Helper()
	tab.Do(chromedp.EmulateViewport(size.Width, size.Height))
}

// Prefer sets the device's preferences: a colour scheme, and whether to reduce motion.
func (tab *Tab) Prefer(scheme string, still bool) {
	tab.t.Helper()
	motion := map[bool]string{true: "reduce", false: "no-preference"}[still]
	Call(tab, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{
		{Name: "prefers-color-scheme", Value: scheme}, {Name: "prefers-reduced-motion", Value: motion},
	}})
}

// Speak sets the browser's languages, as an Accept-Language header lists them.
func (tab *Tab) Speak(languages string) {
	tab.t.Helper()
	agent := Eval[string](tab, "navigator.userAgent")
	Call(tab, emulation.SetUserAgentOverride, emulation.SetUserAgentOverrideParams{UserAgent: agent, AcceptLanguage: languages})
}

// As gives the tab a visitor's cookies, and opens address.
func (tab *Tab) As(visitor *webtest.Visitor, address string) *Tab {
	tab.t.Helper()
	for _, cookie := range visitor.Cookies() {
		Call(tab, network.SetCookie, network.SetCookieParams{Name: cookie.Name, Value: cookie.Value, URL: address, Path: "/"})
	}
	return tab.Open(address)
}

// Open goes to address and waits for it to load.
func (tab *Tab) Open(address string) *Tab {
	tab.t.Helper()
	tab.Do(chromedp.Navigate(address))
	return tab
}

// Until waits for an expression to be true, through any change of page.
func (tab *Tab) Until(expression string) {
	tab.t.Helper()
	ctx, cancel := context.WithTimeout(tab.Context, patience)
	defer cancel()
	tries := time.NewTicker(20 * time.Millisecond)
	defer tries.Stop()
	for {
		if holds, _ := chromedp.Run(ctx, chromedp.Evaluate[bool](`document.readyState === "complete" && Boolean(`+expression+")")); holds {
			return
		}
		select {
		case <-tries.C:
		case <-ctx.Done():
			tab.t.Fatalf("never true: %s\nthe page says: %s", expression, tab.Text("body"))
		}
	}
}

func query(selector string) string { return fmt.Sprintf("document.querySelector(%q)", selector) }

// Await waits for an element to match.
func (tab *Tab) Await(selector string) {
	tab.t.Helper()
	tab.Until(query(selector))
}

// AwaitText waits for the first match to hold text.
func (tab *Tab) AwaitText(selector, text string) {
	tab.t.Helper()
	tab.Until(fmt.Sprintf("%s?.textContent.includes(%q)", query(selector), text))
}

// AwaitStep waits for a live page to show step.
func (tab *Tab) AwaitStep(step string) {
	tab.t.Helper()
	tab.Await("[data-step=" + step + "]")
}

// Has reports whether an element matches now.
func (tab *Tab) Has(selector string) bool {
	tab.t.Helper()
	return Eval[bool](tab, "Boolean("+query(selector)+")")
}

// Text returns the text of the first match.
func (tab *Tab) Text(selector string) string {
	tab.t.Helper()
	return Eval[string](tab, query(selector)+"?.innerText ?? ''")
}

// Click waits for an element, and clicks the middle of it with the mouse.
func (tab *Tab) Click(selector string) {
	tab.t.Helper()
	tab.Clicks(selector, 1)
}

// Middle waits for an element, scrolls to it, and returns its middle.
func (tab *Tab) Middle(selector string) (x, y float64) {
	tab.t.Helper()
	tab.Await(selector)
	tab.Until(`getComputedStyle(` + query(selector) + `).visibility === "visible"`) // what fades in is hidden until its first frame
	at := Eval[[2]float64](tab, `(element => {
		element.scrollIntoView({block: "nearest"});
		const box = element.getBoundingClientRect();
		return [box.x + box.width / 2, box.y + box.height / 2];
	})(`+query(selector)+`)`)
	return at[0], at[1]
}

// Clicks clicks several times in one place, as a double click does.
func (tab *Tab) Clicks(selector string, times int) {
	tab.t.Helper()
	x, y := tab.Middle(selector)
	now := time.Now()
	tab.ClickAt(x, y, 1, now.Add(Unhurried))
	for nth := 2; nth <= times; nth++ {
		tab.ClickAt(x, y, nth, now)
	}
}

// Unhurried is how far ahead to date a deliberate click. A page ignores a click
// on a spot that has only just changed, and this saves waiting for it to settle.
const Unhurried = 5 * time.Second

// ClickAt clicks a point with the mouse, as the nth click in a row.
func (tab *Tab) ClickAt(x, y float64, nth int, when time.Time) {
	tab.t.Helper()
	for _, kind := range []input.DispatchMouseEventType{"mouseMoved", "mousePressed", "mouseReleased"} {
		Call(tab, input.DispatchMouseEvent, input.DispatchMouseEventParams{
			Type: kind, X: x, Y: y, Button: input.MouseButtonLeft, ClickCount: int64(nth),
			Timestamp: input.TimeSinceEpoch(float64(when.UnixMilli()) / 1000),
		})
	}
}

// Type replaces what a field holds, as typing would.
func (tab *Tab) Type(selector, text string) {
	tab.t.Helper()
	tab.Await(selector)
	tab.Script(query(selector) + ".focus(); " + query(selector) + ".select()")
	Call(tab, input.InsertText, input.InsertTextParams{Text: text})
}

// Key presses a key, named as in chromedp/kb.
func (tab *Tab) Key(key string) {
	tab.t.Helper()
	tab.Do(chromedp.KeyEvent(key))
}
