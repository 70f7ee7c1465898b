package browser

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"lastcoin/internal/e2e/chrome"
	"lastcoin/internal/e2e/webtest"
	"lastcoin/static"
)

// table is a class of two in act one, with the first mover's phone not yet opened.
type table struct {
	*webtest.Class
	site    *webtest.Site
	browser *chrome.Browser
	phone   *chrome.Tab
	mover   *webtest.Visitor
}

func newTable(t *testing.T) table {
	site, browser := webtest.Listen(t), chrome.Launch(t)
	class := site.Class(site.Teacher("teacher@school.example"), 2, nil)
	class.Reach("act1")
	if !class.Phone(0).Has(webtest.Button("take", 1)) {
		class.Students[0], class.Students[1] = class.Students[1], class.Students[0]
	}
	return table{Class: class, site: site, browser: browser, phone: browser.Tab(chrome.Phone), mover: class.Students[0]}
}

func (tb table) open() *chrome.Tab { return tb.phone.As(tb.mover, tb.Door) }

func isStream(r *http.Request) bool { return strings.HasSuffix(r.URL.Path, "/events") }

func TestReloadAndBackKeepTheSeat(t *testing.T) {
	t.Parallel()
	tb := newTable(t)
	phone := tb.open()
	tb.Play(3, 2)
	phone.Do(chromedp.Reload())
	awaitPile(phone, 16)
	phone.Open(tb.site.URL)
	tb.Play(1, 1)
	phone.Script("history.back()")
	awaitPile(phone, 14)
	phone.Click(webtest.Button("take", 1))
	phone.AwaitText("#say", "You took 1")
	tb.Press().Says("Joined2")
}

func TestATapShowsAtOnceAndCountsOnce(t *testing.T) {
	t.Parallel()
	tb := newTable(t)
	release := make(chan struct{})
	tb.site.Intercept(func(w http.ResponseWriter, r *http.Request, site http.Handler) {
		if r.Method == http.MethodPost {
			<-release
		}
		site.ServeHTTP(w, r)
	})
	phone := tb.open()
	phone.Clicks(webtest.Button("take", 3), 3)
	phone.AwaitText(".left", "18")
	webtest.Equal(t, "coins lifted before the server answers", chrome.Eval[int](phone, `document.querySelectorAll(".lifted").length`), 3)
	close(release)
	phone.AwaitText("#say", "You took 3")
	webtest.Equal(t, "the partner's pile", tb.Phone(1).Pile(), 18)
	phone.Shoot("phone-waiting")
}

func TestALostTapIsShownAndSentUntilItIsSaved(t *testing.T) {
	t.Parallel()
	tb := newTable(t)
	phone := tb.open()
	phone.Expect("502")
	var posts atomic.Int32
	// Only the second try arrives, and its answer is lost.
	interceptTaps(tb.site, func(w http.ResponseWriter, r *http.Request, site http.Handler) {
		if posts.Add(1) == 2 {
			site.ServeHTTP(httptest.NewRecorder(), r)
		}
		w.WriteHeader(http.StatusBadGateway)
	})
	phone.Click(webtest.Button("take", 2))
	phone.AwaitText("#say", "You took 2")
	tb.Play(1)

	phone.Click(webtest.Button("take", 3))
	phone.AwaitText(".toast", "Sending")
	phone.Shoot("phone-sending")
	webtest.Equal(t, "the message is clear of the buttons and all above them", chrome.Eval[bool](phone,
		`document.querySelector(".toast").getBoundingClientRect().top >= document.querySelector("form").getBoundingClientRect().bottom`), true)
	webtest.Equal(t, "the pile shown", strings.Fields(phone.Text(".left"))[0], "15")
	tb.site.Intercept(nil)
	awaitPile(phone, 15)
	phone.Await(".toast:empty")
}

// deafen lets each stream send its first event, and then nothing, with no error.
func deafen(site *webtest.Site, streams *atomic.Int32) {
	site.Intercept(func(w http.ResponseWriter, r *http.Request, site http.Handler) {
		if !isStream(r) || streams.Add(1) > 1 {
			site.ServeHTTP(w, r)
			return
		}
		w.Header().Set("Content-Type", "text/event-stream")
		_, _ = w.Write([]byte("event: ping\ndata:\n\n"))
		_ = http.NewResponseController(w).Flush()
		<-r.Context().Done()
	})
}

// countPings lets a test wait until the page has heard from its stream.
const countPings = `window.pings = 0; EventSource = class extends EventSource {
	constructor(url) { super(url); this.addEventListener("ping", () => pings++); }
}`

func TestAPhoneCatchesUpWhenItIsUnlocked(t *testing.T) {
	t.Parallel()
	tb := newTable(t)
	var streams atomic.Int32
	deafen(tb.site, &streams)
	// With no timers at all, only becoming visible can bring the page up to date.
	tb.phone.BeforeEachPage(countPings + "; setTimeout = () => 0")
	phone := tb.open()
	phone.Until("pings > 0")
	tb.Play(3, 3)
	phone.Script(`document.dispatchEvent(new Event("visibilitychange"))`)
	awaitPile(phone, 15)
	tb.Play(1, 1)
	awaitPile(phone, 13)
}

func TestASilentStreamIsNoticedAndReopened(t *testing.T) {
	t.Parallel()
	tb := newTable(t)
	var streams atomic.Int32
	deafen(tb.site, &streams)
	// Only the wait for two missed pings is shortened.
	tb.phone.BeforeEachPage(countPings + `; { const wait = setTimeout; setTimeout = (run, ms) => wait(run, ms === 25000 ? 500 : ms) }`)
	phone := tb.open()
	phone.Until("pings > 0")
	tb.Play(3, 3)
	awaitPile(phone, 15)
	tb.Play(1, 1)
	awaitPile(phone, 13)
	webtest.Equal(t, "the stream was reopened", streams.Load() > 1, true)
}

func TestARestartBehindAProxyHealsWithoutAReload(t *testing.T) {
	t.Parallel()
	tb := newTable(t)
	screens := []*chrome.Tab{
		tb.open(),
		tb.browser.Tab(chrome.Projector).Open(tb.Board),
		tb.browser.Tab(chrome.Laptop).As(tb.Teacher, tb.Console),
	}
	tb.Play(3, 3)
	for _, screen := range screens {
		screen.Expect("502", "500")
		screen.Script("window.stayed = true")
	}
	tb.site.Stop()
	for _, screen := range screens {
		screen.AwaitText(".toast", "Offline")
	}
	tb.phone.Shoot("phone-offline")
	tb.site.Start()
	tb.phone.Click(webtest.Button("take", 1))
	awaitPile(tb.phone, 14)
	tb.Reach("trays1")
	for _, screen := range screens {
		screen.AwaitStep("trays1")
		screen.Until(`window.stayed && document.querySelector(".toast:empty")`)
	}
}

func TestALateViewFromBetweenTwoRestartsDoesNotStrandAPage(t *testing.T) {
	t.Parallel()
	tb := newTable(t)
	phone := tb.open()
	phone.Script(`{
		const screen = document.querySelector(".screen");
		htmx.swap({text: screen.innerHTML.replace(/data-view="\w+/, 'data-view="late'), target: screen, swap: "innerMorph", sourceElement: screen});
	}`)
	phone.Await(`[data-view^="late."]`)
	tb.Play(3, 3)
	awaitPile(phone, 15)
}

func TestAFilterThatHoldsStreamsBackIsPolledAround(t *testing.T) {
	t.Parallel()
	tb := newTable(t)
	tb.site.Intercept(func(w http.ResponseWriter, r *http.Request, site http.Handler) {
		if isStream(r) {
			<-r.Context().Done()
			return
		}
		site.ServeHTTP(w, r)
	})
	phone, board := tb.open(), tb.browser.Tab(chrome.Projector).Open(tb.Board)
	for _, take := range []int{3, 3, 3, 2} {
		phone.Click(webtest.Button("take", take))
		phone.AwaitText("#say", "You took")
		tb.Play(min(3, tb.Phone(1).Pile()))
	}
	board.Await("[data-tray=first][data-count='1']")
	tb.Reach("ended")
	phone.AwaitStep("ended")
	board.AwaitStep("ended")
	webtest.Equal(t, "the phone's warning", phone.Text(".toast"), "")
}

func TestClocksAgreeWhateverTheDevicesTime(t *testing.T) {
	t.Parallel()
	tb := newTable(t)
	tb.phone.BeforeEachPage(`{ const now = Date.now; Date.now = () => now() + 3600e3 }`)
	chrome.Call(tb.phone, emulation.SetTimezoneOverride, emulation.SetTimezoneOverrideParams{TimezoneID: "Pacific/Apia"})
	phone := tb.open()
	tb.Hurry(3 * time.Minute)
	phone.AwaitText(".clock", "1:5")

	left := func() time.Duration {
		return time.Duration(tb.Projector().Number(".clock", "data-left")) * time.Millisecond
	}
	before := left()
	shown, err := time.ParseDuration(strings.Replace(phone.Text(".clock"), ":", "m", 1) + "s")
	webtest.Must(t, err)
	// The face rounds up, so it is up to a second ahead of the time it stands for.
	if after := left(); shown < after-time.Second || shown > before+2*time.Second {
		t.Errorf("the phone shows %v while the server went from %v to %v", shown, before, after)
	}

	// A page that believes the time is up still waits for the server's bell.
	phone.Script(`{ const now = performance.now.bind(performance); performance.now = () => now() + 600e3 }`)
	phone.AwaitText(".clock", "0:00")
	phone.Click(webtest.Button("take", 1))
	awaitPile(phone, 20)
}

func TestAGameCanBePlayedByKeyboardAndScreenReader(t *testing.T) {
	t.Parallel()
	tb := newTable(t)
	phone := tb.open()
	phone.Script(`window.announcer = document.querySelector("#say[role=status]")`)
	phone.Key(kb.Tab)
	phone.Key(kb.Tab)
	for _, pile := range []int{19, 16} {
		phone.Until(`document.activeElement.matches("[name=take][value='2']:enabled")`)
		phone.Key(kb.Enter)
		awaitPile(phone, pile)
		tb.Play(1)
	}
	phone.Until(`announcer.isConnected && announcer.innerText.includes("Your partner took 1")`)
	phone.Key("3")
	awaitPile(phone, 12)
	phone.Audit("waiting for the partner")

	tb.Reach("strip1")
	board := tb.browser.Tab(chrome.Projector).Open(tb.Board)
	webtest.Equal(t, "rows in the strip's table", chrome.Eval[int](board, `document.querySelectorAll(".strip table tr").length`), 22)
}

func TestAPhoneWithoutScriptCanPlay(t *testing.T) {
	t.Parallel()
	tb := newTable(t)
	chrome.Call(tb.phone, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
	phone := tb.open()
	phone.Click(webtest.Button("take", 3))
	awaitPile(phone, 18)
	tb.Play(1)
	awaitPile(phone, 17)
}

func TestEveryStateOfAGameFitsAndIsAccessible(t *testing.T) {
	t.Parallel()
	tb := newTable(t)
	phone := tb.open()
	look := func(state string) {
		t.Helper()
		for scheme, size := range map[string]chrome.Size{"light": chrome.SmallPhone, "dark": {Width: 568, Height: 320}} {
			phone.Resize(size)
			phone.Prefer(scheme, false)
			checkFits(t, phone, state)
			phone.Audit(state)
			phone.Shoot("game-" + scheme + "-" + state)
		}
	}
	tb.Play(3)
	tb.Hurry(time.Minute)
	phone.Await("[name=house]")
	look("offer")
	tb.Press("pause")
	phone.AwaitText("h1", "Paused")
	look("paused")
	tb.Press("resume")
	phone.Click("[name=house]:enabled")
	phone.AwaitText(".foot", "Playing the computer")
	look("house")
	phone.As(tb.Students[1], tb.Door).AwaitText("#say", "moved on")
	look("deserted")
	// A result is gone in a moment, so its colours are put on a game that stays.
	phone.Script(`document.querySelector("#phone").className = "phone game win"`)
	look("win")
}

func TestADeadStreamDoesNotHoldUpAGameAfterATap(t *testing.T) {
	t.Parallel()
	tb := newTable(t)
	var streams atomic.Int32
	deafen(tb.site, &streams)
	// The wait for missed pings never ends.
	tb.phone.BeforeEachPage(countPings + `; { const wait = setTimeout; setTimeout = (run, ms) => ms === 25000 ? 0 : wait(run, ms) }`)
	phone := tb.open()
	phone.Until("pings > 0")
	phone.Click(webtest.Button("take", 3))
	awaitPile(phone, 18)
	tb.Play(2)
	awaitPile(phone, 16)
}

func TestAViewWhoseAnswerNeverComesIsFetched(t *testing.T) {
	t.Parallel()
	tb := newTable(t)
	// No try ever times out, so only a poll can bring the view.
	tb.phone.BeforeEachPage(countViews + `; { const wait = setTimeout; setTimeout = (run, ms) => ms === 4000 ? 0 : wait(run, ms) }`)
	phone := tb.open()
	phone.Until("views > 0")
	interceptTaps(tb.site, func(_ http.ResponseWriter, r *http.Request, site http.Handler) {
		site.ServeHTTP(httptest.NewRecorder(), r)
		select {
		case <-r.Context().Done():
		case <-t.Context().Done():
		}
	})
	phone.Click(webtest.Button("take", 3))
	phone.AwaitText("#say", "You took 3")
}

func TestAPageOpenThroughAnUpgradeReloadsOnceNothingWouldBeLost(t *testing.T) {
	t.Parallel()
	site := webtest.Listen(t, webtest.NoPublicURL)
	class := site.Class(site.Teacher("teacher@school.example"), 0, nil)
	// The first page names an older release's files.
	var upgraded atomic.Bool
	site.Intercept(func(w http.ResponseWriter, r *http.Request, site http.Handler) {
		if !strings.HasSuffix(class.Console, r.URL.Path) || upgraded.Swap(true) {
			site.ServeHTTP(w, r)
			return
		}
		page := httptest.NewRecorder()
		site.ServeHTTP(page, r)
		_, _ = w.Write([]byte(strings.ReplaceAll(page.Body.String(), static.Version(), "older")))
	})
	console := chrome.Launch(t).Tab(chrome.Laptop).As(class.Teacher, class.Console+"?address=1")
	console.Expect("502", "500")
	console.Script(`window.old = true; window.field = document.querySelector(".ask-address input:not([type=hidden])"); field.value = "half typed"`)
	site.Stop()
	site.Start()

	console.Until(`window.old && !document.querySelector("link[href*=older]")`)
	console.Script(`window.checks = 0; setInterval(() => checks++, 500)`)
	console.Until(`window.old && checks > 2`)
	console.Script(`field.value = field.defaultValue`)
	console.Until(`!window.old`)
}
