package browser

import (
	"testing"

	"github.com/chromedp/chromedp/kb"

	"lastcoin/internal/web/webtest"
	"lastcoin/internal/web/webtest/chrome"
)

func TestTheSessionFormFollowsWhatIsTyped(t *testing.T) {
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
	tab.Click("#word-rules-last")
	webtest.Equal(t, "a phrase being edited", value("#word-rules-last"), "Whoever takes the last coin loses.")
	tab.Click("[name=rules][value=flags]")
	tab.AwaitText("#word-rules-last-result", "Whoever takes the last flag wins.")
	webtest.Equal(t, "a phrase left alone", value("#word-rules-last"), "")

	tab.Click("[name=rules][value=custom]")
	tab.Script(`max.value = 6; max.dispatchEvent(new Event("input", {bubbles: true}))`)
	tab.AwaitText("#rules-note", "Act one starts from 22, and act two from 23.")
	webtest.Equal(t, "the piles on offer", tab.Text("#start option"), "15")

	tab.Type("#find", "took")
	tab.Type("#word-game-partner-took", "{coins}")
	tab.AwaitText("#word-game-partner-took-note", "{coins} is not known here")
	tab.Type("#word-game-you-took", "Cymeraist {take} {take|darn|darnau}")
	tab.AwaitText("#word-game-you-took-result", "Cymeraist 1 darn")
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
	tab.Type("#act2", "2:30")
	tab.AwaitText("#act2-note", "2 minutes 30 seconds")
	tab.Type("#name", "Cymraeg")
	// Key would go on to type the character, which a browser does not once keydown is cancelled.
	tab.Script(`document.activeElement.dispatchEvent(new KeyboardEvent("keydown", {key: "Enter", bubbles: true}))`)
	tab.AwaitText(".notice", "Saved as “Cymraeg”.")
	tab.AwaitText("#changes", "1 changed")
	tab.Audit("the session form, with a preset")
	tab.Shoot("setup-saved")

	tab.Type("#title", "Blwyddyn 9")
	tab.Key(kb.Enter)
	tab.AwaitStep("lobby")
}
