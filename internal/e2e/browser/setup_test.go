package browser

import (
	"testing"

	"github.com/chromedp/chromedp/kb"

	"lastcoin/internal/e2e/chrome"
	"lastcoin/internal/e2e/webtest"
)

func TestTheSessionFormFollowsWhatIsTyped(t *testing.T) {
	t.Parallel()
	site, browser := webtest.Listen(t), chrome.Launch(t)
	tab := browser.Tab(chrome.Laptop).As(site.Teacher("teacher@school.example"), site.URL+"/sessions/new")
	value := func(field string) string {
		return chrome.Eval[string](tab, `document.querySelector("`+field+`").value`)
	}
	tab.Shoot("setup-new")

	tab.Type("#act1", "5")
	tab.AwaitText("#act1-note", "Read as 5 seconds")
	tab.Type("#act2", "2.30")
	tab.AwaitText("#act2-note", "minutes or seconds")

	// Visiting a phrase, and then changing the rules, leaves it following them.
	tab.Click("#words > summary")
	tab.Type("#find", "last coin")
	tab.Await(".group[hidden]")
	tab.Click("#word-rules-last-loses")
	webtest.Equal(t, "a phrase being edited", value("#word-rules-last-loses"), "Whoever takes the last coin loses.")
	tab.Click("[name=rules][value=flags]")
	tab.AwaitText("#word-rules-last-wins-result", "Whoever takes the last flag wins.")
	webtest.Equal(t, "a phrase left alone", value("#word-rules-last-loses"), "")

	tab.Click("[name=rules][value=custom]")
	tab.Script(`start.value = 33; start.dispatchEvent(new Event("input", {bubbles: true}))`)
	tab.AwaitText("#rules-note", "from 33")
	tab.Click("[name=rules][value=flags]")
	tab.AwaitText("#rules-note", "from 20")
	tab.Click("[name=rules][value=custom]")
	tab.AwaitText("#rules-note", "from 33")
	tab.Script(`max.value = 6; max.dispatchEvent(new Event("input", {bubbles: true}))`)
	tab.AwaitText("#rules-note", "Act one starts from 36, and act two from 37.")
	webtest.Equal(t, "the piles on offer", tab.Text("#start option"), "15")

	tab.Type("#find", "took")
	tab.Type("#word-game-partner-took", "{coins}")
	tab.AwaitText("#word-game-partner-took-note", "{coins} is not known here")
	tab.Type("#word-game-you-took", "Cymeraist {take} {take|darn|darnau}")
	tab.AwaitText("#word-game-you-took-note", "Cymeraist 1 darn")
	tab.Click("#presets > summary")
	for scheme, size := range map[string]chrome.Size{"light": chrome.Laptop, "dark": chrome.SmallPhone} {
		tab.Resize(size)
		tab.Prefer(scheme, false)
		tab.Audit("the session form, " + scheme)
		tab.Shoot("setup-open-" + scheme)
	}

	tab.Resize(chrome.Laptop)
	tab.Click("[name=reset][value='game.partner-took']")
	tab.AwaitText("#word-game-partner-took-result", "Your partner took 6")
	tab.Type("#name", "Cymraeg")
	inView := func(message string) {
		t.Helper()
		box := chrome.Eval[struct{ Top, Bottom float64 }](tab, `document.querySelector("`+message+`").getBoundingClientRect().toJSON()`)
		webtest.Equal(t, message+" is in view", box.Top >= 0 && box.Bottom <= chrome.Eval[float64](tab, "innerHeight"), true)
	}
	tab.Expect("422")
	tab.Click("[name=save]")
	tab.Await("#act2:focus")
	inView("#act2-note")
	tab.Type("#act2", "2:30")
	tab.AwaitText("#act2-note", "2 minutes 30 seconds")
	tab.Click("#name")
	// Key would go on to type the character, which a browser does not once keydown is cancelled.
	tab.Script(`document.activeElement.dispatchEvent(new KeyboardEvent("keydown", {key: "Enter", bubbles: true}))`)
	tab.AwaitText(".notice", "Saved as “Cymraeg”.")
	inView(".notice")
	tab.AwaitText("#changes", "1 changed")
	tab.Audit("the session form, with a preset")
	tab.Shoot("setup-saved")

	tab.Click("#presets > summary")
	tab.Type("#act2", "3:00")
	tab.Type("#name", "Cymraeg")
	tab.Click("[name=save]")
	tab.AwaitText(".question li", "Act two 2:30")
	inView(".question")
	tab.Audit("the session form, asking before it saves")
	tab.Shoot("setup-save-over")

	tab.Click(".question .danger")
	tab.AwaitText(".notice", "Saved as “Cymraeg”.")
	tab.Click("#presets > summary")
	tab.Click("[name=delete]")
	tab.Await(".question")
	inView(".question")
	tab.Audit("the session form, with a question")
	tab.Shoot("setup-question")

	tab.Type("#title", "Blwyddyn 9")
	tab.Key(kb.Enter)
	tab.AwaitStep("lobby")
}
