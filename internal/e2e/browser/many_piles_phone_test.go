package browser

import (
	"net/url"
	"os"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp/kb"

	"lastcoin/internal/e2e/chrome"
	"lastcoin/internal/e2e/webtest"
)

var secondLesson = url.Values{"lesson": {"many"}}

const anyCoin = ".rows button"

func coin(move string) string { return anyCoin + "[value=" + move + "]" }

func awaitPiles(phone *chrome.Tab, piles string) { phone.Await(`[data-piles="` + piles + `"]`) }

func TestManyPilesArePlayedByThumbByKeyAndWithoutScript(t *testing.T) {
	t.Parallel()
	site, browser := webtest.Listen(t), chrome.Launch(t)
	class := site.Class(site.Teacher("teacher@school.example"), 2, secondLesson)
	phone := browser.Tab(chrome.SmallPhone)
	var partner int
	// open gives the phone to whoever moves first in an act.
	open := func(act string) {
		class.Reach(act)
		if partner = 0; class.Phone(0).Has(anyCoin) {
			partner = 1
		}
		phone.As(class.Students[1-partner], class.Door).Await(anyCoin)
	}
	lifted := func() int { return chrome.Eval[int](phone, `document.querySelectorAll(".up").length`) }

	open("act2")
	phone.Click(coin("C4"))
	phone.Clicks(coin("B2"), 2)
	phone.AwaitText("#take:enabled", "Take 2 from B")
	webtest.Equal(t, "coins lifted", lifted(), 2)
	phone.Audit("two coins lifted")
	phone.Shoot("many-lifted")

	class.Press("pause")
	phone.AwaitText("#take:disabled", "Paused")
	class.Press("resume")
	phone.AwaitText("#take:enabled", "Take 2 from B")
	phone.Click("#take")
	awaitPiles(phone, "3 2 5")
	phone.Shoot("many-waiting")
	class.Phone(partner).Press("take", "C2")
	awaitPiles(phone, "3 2 3")
	webtest.Equal(t, "a choice in the next turn", lifted() > 0 || phone.Has("#take:enabled"), false)

	for _, key := range []string{"b", "9", "2", kb.ArrowDown, kb.ArrowLeft, kb.ArrowLeft, kb.ArrowLeft} {
		phone.Key(key)
	}
	phone.AwaitText("#take:focus", "Take 3 from C")
	class.Press("extend")
	phone.Until(`Number(document.querySelector("[data-left]").dataset.left) > 300_000`)
	phone.AwaitText("#take:focus", "Take 3 from C")
	class.Press("pause")
	phone.Await("#take:disabled")
	class.Press("resume")
	phone.AwaitText("#take:focus", "Take 3 from C")
	phone.Key(kb.Enter)
	awaitPiles(phone, "3 2 0")
	class.Phone(partner).Press("take", "B2")
	phone.Await(coin("A3") + ":focus")
	phone.Key(kb.Enter)
	phone.Await("#take:focus")
	phone.Key(kb.Enter)
	phone.AwaitText("#say", "You win!")
	phone.Shoot("many-won")

	class.Reach("twins3")
	phone.AwaitStep("twins3")
	phone.Audit("a student's own turns")
	phone.AwaitText(".record", "Won at 3, 0, 0: you took 3 from A")
	phone.Shoot("many-turns")

	open("act3")
	webtest.Equal(t, "the smallest coin's width is enough for a thumb",
		chrome.Eval[float64](phone, `document.querySelector(".rows button").offsetWidth`) >= 38, true)
	phone.Shoot("many-ungrouped")
	phone.Click("#groups summary")
	phone.Click(coin("C1"))
	phone.Audit("the groups")
	phone.Shoot("many-grouped")
	phone.Click("#take")
	awaitPiles(phone, "3 5 6")
	class.Phone(partner).Press("take", "B2")
	awaitPiles(phone, "3 3 6")
	webtest.Equal(t, "the groups stay", phone.Has("#groups[open]"), true)

	chrome.Call(phone, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
	phone.Open(class.Door).Click(coin("C6"))
	awaitPiles(phone, "3 3 0")
}

// Two share it, which makes it the heaviest of all.
func TestAManyPilesPhoneIsLightOnTheNetwork(t *testing.T) {
	t.Parallel()
	site, browser := webtest.Listen(t), chrome.Launch(t)
	class := site.Class(site.Teacher("teacher@school.example"), 0, url.Values{"lesson": {"many"}, "devices": {"shared"}})
	phone := browser.Tab(chrome.Phone)
	phone.BeforeEachPage(countViews)
	before := site.Traffic()
	phone.Open(class.Door).Click(webtest.Button("join", 2))
	phone.Until("window.views > 0")
	phone.Finish()
	used := site.Traffic() - before
	t.Logf("the first load: %d bytes", used)
	webtest.Equal(t, "the first load is under 50 KB", used < 50_000, true)
}

func TestTheFormFollowsTheChosenLesson(t *testing.T) {
	t.Parallel()
	site, browser := webtest.Listen(t), chrome.Launch(t)
	tab := browser.Tab(chrome.Laptop).As(site.Teacher("teacher@school.example"), site.URL+"/sessions")
	tab.Shoot("choose-dashboard")
	tab.Open(site.URL + "/sessions/new")
	tab.Click("[name=rules][value=flags]")
	tab.Click("#words > summary")
	tab.Type("#find", "sank")
	tab.Type("#word-strip-title", "Pa rai?")

	tab.Click("#lesson-many")
	tab.Await("#act3[value='4:00']")
	tab.Type("#find", "sank most")
	tab.AwaitText("#found", "found: 1")
	tab.Audit("the second lesson's form")
	tab.Shoot("choose-form")

	tab.Click("#lesson-one")
	tab.AwaitText("#word-strip-title", "Pa rai?")
	webtest.Equal(t, "the rules", tab.Has("[name=rules][value=flags]:checked"), true)
}

func TestPhotographTheManyPilesPreview(t *testing.T) {
	if os.Getenv("LASTCOIN_SHOTS") == "" {
		t.Skip("only takes pictures")
	}
	site, browser := webtest.Listen(t), chrome.Launch(t)
	teacher := site.Teacher("teacher@school.example")
	page := teacher.Post("/preview", secondLesson)
	tab := browser.Tab(chrome.Laptop).As(teacher, site.URL+"/preview")
	for step := ""; step != "ended"; page = teacher.Get("/preview") {
		step = page.Step()
		tab.AwaitStep(step)
		tab.Shoot("many-preview-" + step)
		switch {
		case page.Has("#fast-forward:not([disabled])"):
			page.Submit("#fast-forward", nil)
		case step != "ended":
			page.Press("action", "next")
		}
	}
}
