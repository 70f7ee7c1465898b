package browser

import (
	"testing"

	"lastcoin/internal/e2e/chrome"
	"lastcoin/internal/e2e/webtest"
)

// Every byte counts here: requests and answers, headers included.
func TestAPhoneIsLightOnTheNetwork(t *testing.T) {
	t.Parallel()
	site, browser := webtest.Listen(t), chrome.Launch(t)
	class := site.Class(site.Teacher("teacher@school.example"), 1, nil)
	phone := browser.Tab(chrome.Phone)
	weigh := func(what string, limit int64, do func()) {
		t.Helper()
		before := site.Traffic()
		do()
		phone.Finish()
		used := site.Traffic() - before
		t.Logf("%s: %d bytes", what, used)
		if used > limit {
			t.Errorf("%s took %d bytes, over the %d allowed", what, used, limit)
		}
	}
	phone.BeforeEachPage(countViews)
	phone.Speak("fr") // the offer of “Français” must not bring a second font

	weigh("the first load, from the scan to a seat", 50_000, func() {
		phone.Open(class.Door).Click("[name=join]")
		phone.Until("window.views > 0")
	})
	weigh("the second load", 5_000, func() { phone.Open(class.Door).Until("window.views > 0") })

	class.Reach("act1")
	if class.Phone(0).Has(webtest.Button("take", 1)) {
		class.Phone(0).Press("take", 1)
	}
	phone.Await(webtest.Button("take", 1))
	weigh("the student's own move", 2_000, func() {
		phone.Click(webtest.Button("take", 1))
		phone.AwaitText("#say", "You took 1")
	})
}

const countViews = `window.views = 0; EventSource = class extends EventSource {
	constructor(url) { super(url); this.addEventListener("view", () => views++); }
}`
