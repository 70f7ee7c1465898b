package browser

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"net/url"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp/kb"

	"lastcoin/internal/e2e/chrome"
	"lastcoin/internal/e2e/webtest"
)

var (
	bursts      = flag.Int("bursts", 1, "how many bursts of presses each screen gets on a bad network")
	networkSeed = flag.Uint64("seed", 1, "the seed of those presses, and of the network's faults")
)

// witness runs before a page's own scripts. It notes what is pressed, what the page is told, and any broken promise.
const witness = `window.pressed = []; window.refused = {}; window.told = new Set(); window.broken = new Set();
{
	const lit = (form) => [...form.querySelectorAll("[aria-pressed=true]")].map((choice) => choice.value).join();
	const shown = new Map();
	let busySince = 0;
	addEventListener("click", ({ target, detail }) => {
		const button = target.closest(".screen form[hx-post] button:enabled:not([data-copy])");
		if (!button || detail !== 1) return;
		const { name, value, form, textContent } = button;
		pressed.push({ name, value, poll: form.poll?.value ?? "", label: textContent.trim(), path: form.getAttribute("action") });
		if (name !== "answer") return;
		shown.delete(form.poll.value); // or a look that is already due would take this press for a flicker
		setTimeout(() => shown.set(form.poll.value, lit(form)));
	}, true);
	const look = () => {
		const [toast, busy] = [document.querySelector(".toast")?.textContent, document.querySelector(".screen[aria-busy=true]")];
		Object.assign(refused, JSON.parse(document.querySelector("[data-refused]")?.dataset.refused ?? "{}"));
		for (const message of document.querySelectorAll(".toast, #takes-problem, .refused small")) told.add(message.textContent);
		busySince = busy ? busySince || performance.now() : 0;
		if (busy && !toast && performance.now() > busySince + 2000) broken.add("no sign of waiting");
		if (!busy) shown.clear();
		for (const [poll, picks] of shown) {
			const form = document.querySelector('[name=poll][value="' + poll + '"]')?.form;
			if (form && lit(form) !== picks) broken.add("the picks " + picks + " were shown as " + lit(form));
		}
	};
	addEventListener("htmx:after:swap", look);
	addEventListener("htmx:before:swap", () => setTimeout(look));
	setInterval(() => setTimeout(look), 100);
}`

// findControl returns the middle of one of the controls that the page offers, picked by a fraction, or nothing.
const findControl = `(fraction => {
	for (const fold of document.querySelectorAll(".screen details")) fold.open = true;
	document.dispatchEvent(new PointerEvent("pointermove", { bubbles: true })); // which wakes a board's toolbar
	const controls = [...document.querySelectorAll(".screen form[hx-post] button:enabled")]
		.filter((button) => button.offsetWidth > 0 && button.value !== "end"); // after which there is nothing to press
	const control = controls[Math.floor(fraction * controls.length)];
	control?.scrollIntoView({ block: "center" });
	const box = control?.getBoundingClientRect();
	const middle = box && [box.x + box.width / 2, box.y + box.height / 2];
	return middle && !document.elementFromPoint(...middle)?.closest("a") ? middle : []; // an open menu's link may cover it
})(%v)`

type press struct{ Name, Value, Poll, Label, Path string }

// again makes the press on a page without script. A control that is no longer offered asked for what is already so.
func (p press) again(visitor *webtest.Visitor, page *webtest.Page) {
	button := webtest.Button(p.Name, p.Value)
	if p.Poll != "" {
		button = fmt.Sprintf("form:has([name=poll][value=%q]) %s", p.Poll, button)
	}
	switch {
	case p.Name == "takes":
		page.Submit("#slip button", url.Values{"takes": {p.Value}})
	case p.Name == "":
		page.Submit(".hands button", nil)
	case p.Name == "hand" || p.Name == "seat": // a slow shared device goes on showing one side's screen
		visitor.Post(p.Path, url.Values{p.Name: {p.Value}})
	case page.Has(button) && (p.Value != "ask" || page.Text(button) == p.Label):
		page.Submit(button, nil)
	}
}

// says is a live page's text, without what depends on the time or on chance.
func says(page *webtest.Page) string {
	page.Find(".clock, .confirmation, .copy, .invitation, #join-link, .health, .keys, .notice, .toast").Remove()
	return page.Text(".screen") + " picked: " + page.Find(".screen [aria-pressed=true]").Text()
}

// Each deliberate press counts once and in order, or the page says why not. The yardstick is a
// twin of the site, on which the presses that were not refused are made calmly and without script.
func TestEveryControlKeepsThePromiseOnABadNetwork(t *testing.T) {
	t.Parallel()
	phone := func(c *webtest.Class) (*webtest.Visitor, string) { return c.Students[0], c.Door }
	console := func(c *webtest.Class) (*webtest.Visitor, string) { return c.Teacher, c.Console }
	board := func(c *webtest.Class) (*webtest.Visitor, string) { return c.Teacher, c.Console + "/board" }
	desk := func(c *webtest.Class) (*webtest.Visitor, string) { return c.Teacher, c.Console + "/paper" }
	for i, scene := range []struct {
		name, step string
		students   int
		presses    []string
		screen     func(*webtest.Class) (*webtest.Visitor, string)
	}{
		{"a game", "act1", 2, nil, phone},
		{"a shared device", "predict", 0, nil, phone},
		{"a vote", "strip1", 1, []string{"ask"}, phone},
		{"the check", "debrief", 1, []string{"check"}, phone},
		{"the console at the rules", "rules", 0, nil, console},
		{"the console at a chart", "strip1", 0, nil, console},
		{"the toolbar", "act1", 0, nil, board},
		{"the desk", "act1", 0, nil, desk},
	} {
		t.Run(scene.name, func(t *testing.T) {
			t.Parallel()
			site, seed := webtest.Listen(t), *networkSeed*100+uint64(i)
			teacher := site.Teacher("teacher@school.example")
			earlier := site.Class(teacher, 0, nil) // to pool with
			earlier.Reach("act1")
			teacher.Get(earlier.Console+"/paper").Submit("#slip button", url.Values{"takes": {"3333333"}})
			earlier.Press("end", "end")

			class := site.Class(teacher, scene.students, url.Values{"devices": {"shared"}, "predict": {"5:00"}, "checking": {"5:00"}, "act1": {"20:00"}})
			if scene.name == "a shared device" {
				class.Students = append(class.Students, site.Visitor())
				class.Students[0].Get(class.Door).Press("join", 2)
			}
			class.Reach(scene.step)
			class.Press(scene.presses...)

			trial := trial{T: t, site: site, class: class, network: newBadNetwork(seed), rng: rand.New(rand.NewPCG(seed, 2))}
			trial.visitor, trial.address = scene.screen(class)
			trial.tab = chrome.Launch(t).Tab(chrome.Laptop)
			trial.tab.Expect("net::", "htmx:error", "500", "502", "503")
			trial.tab.BeforeEachPage(witness)
			trial.tab.As(trial.visitor, trial.address)
			for range *bursts {
				trial.burst()
			}
			t.Logf("%d presses, of which %d double, and %d refused", trial.presses, trial.doubles, trial.refusals)
		})
	}
}

// trial is one screen on a bad network.
type trial struct {
	*testing.T
	site    *webtest.Site
	class   *webtest.Class
	visitor *webtest.Visitor
	address string
	tab     *chrome.Tab
	network *badNetwork
	rng     *rand.Rand

	presses, doubles, refusals int
}

// burst makes a few presses while the network misbehaves, and then compares the screen, the store and the twin.
func (t *trial) burst() {
	t.prepare()
	twin := t.site.Twin()
	defer twin.Stop()

	t.network.mend(true)
	t.site.Intercept(t.network.intercept)
	for range 2 + t.rng.IntN(3) {
		if t.rng.IntN(8) == 0 {
			t.network.cut()
		}
		t.press()
		time.Sleep(time.Duration(t.rng.IntN(700)) * time.Millisecond)
	}
	if t.rng.IntN(4) == 0 {
		t.site.Stop()
		t.site.Start()
	}
	t.network.mend(*bursts > 1)                                                   // a quick run does not wait for retries to be lucky
	defer time.AfterFunc(20*time.Second, func() { t.network.mend(false) }).Stop() // nor a long one for ever
	t.tab.Until(`!document.querySelector(".screen[aria-busy=true]")`)
	t.site.Intercept(nil)
	t.compare(twin)
}

// prepare leaves nothing armed, and in a game makes it the student's turn.
func (t *trial) prepare() {
	if t.class.Press().Has(webtest.Button("action", "cancel")) {
		t.class.Press("cancel")
	}
	if len(t.class.Students) == 2 {
		t.class.Hurry(3 * time.Second)
		if partner := t.class.Phone(1); partner.Has(webtest.Button("take", 1)) {
			partner.Press("take", 1)
		}
	}
	t.catchUp()
}

// catchUp waits until the tab shows the latest view.
func (t *trial) catchUp() {
	version := t.visitor.Get(t.address).Find("[data-view]").AttrOr("data-view", "")
	epoch, number, _ := strings.Cut(version, ".")
	t.tab.Until(fmt.Sprintf(`(([epoch, number]) => epoch === %q && +number >= %s)(document.querySelector("[data-view]").dataset.view.split("."))`, epoch, number))
}

func (t *trial) press() {
	if t.tab.Has("#takes") && t.rng.IntN(4) > 0 {
		takes := []string{"3333333", "1233333 3", "33"}[t.rng.IntN(3)]
		t.tab.Type("#takes", takes)
		t.tab.Script(fmt.Sprintf(`pressed.push({name: "takes", value: %q})`, takes))
		t.tab.Key(kb.Enter)
		return
	}
	at := chrome.Eval[[]float64](t.tab, fmt.Sprintf(findControl, t.rng.Float64()))
	if len(at) == 0 {
		return
	}
	before, first := chrome.Eval[int](t.tab, "pressed.length"), time.Now()
	t.tab.ClickAt(at[0], at[1], 1, first.Add(chrome.Unhurried))
	if gap := time.Duration(30+t.rng.IntN(471)) * time.Millisecond; t.rng.IntN(2) == 0 && chrome.Eval[int](t.tab, "pressed.length") > before {
		time.Sleep(time.Until(first.Add(gap)))
		t.tab.ClickAt(at[0], at[1], 2, first.Add(gap))
		t.doubles++
	}
}

func (t *trial) compare(twin *webtest.Site) {
	pressed := chrome.Eval[[]press](t.tab, "pressed")
	refused, told := chrome.Eval[map[int]string](t.tab, "refused"), chrome.Eval[[]string](t.tab, "[...told]")
	webtest.Equal(t, "broken promises", chrome.Eval[string](t.tab, "[...broken].join()"), "")
	webtest.Equal(t, "actions on the receipt", chrome.Eval[int](t.tab, `Number(document.querySelector("[data-applied]")?.dataset.applied ?? 0)`), len(pressed))

	calm := twin.Visitor()
	for _, cookie := range t.visitor.Cookies() {
		calm.SetCookie(cookie.Name, cookie.Value)
	}
	page := calm.Get(strings.TrimPrefix(t.address, t.site.URL))
	for ; t.presses < len(pressed); t.presses++ {
		if why, isRefused := refused[t.presses+1]; !isRefused {
			pressed[t.presses].again(calm, page)
			page = calm.Get(strings.TrimPrefix(t.address, t.site.URL))
		} else if t.refusals++; !slices.Contains(told, why) {
			t.Errorf("%v was refused, and nobody was told %q", pressed[t.presses], why)
		}
	}

	if strings.Contains(says(page), "Next game coming up") { // the site began that pause earlier than its twin
		time.Sleep(3 * time.Second)
		page = calm.Get(strings.TrimPrefix(t.address, t.site.URL))
		t.catchUp()
	}
	shown := page.Showing(chrome.Eval[string](t.tab, "document.body.innerHTML"))
	t.site.Stop() // so that the next page comes from what is stored
	t.site.Start()
	if stored, want := says(t.visitor.Get(t.address)), says(page); stored != want || says(shown) != want {
		t.Fatalf("after %v, with %v refused:\nstored: %s\nshown:  %s\nwant:   %s", pressed, refused, stored, says(shown), want)
	}
}
