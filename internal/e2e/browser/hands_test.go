package browser

import (
	"fmt"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"lastcoin/internal/e2e/chrome"
	"lastcoin/internal/e2e/webtest"
)

func middleOf(tab *chrome.Tab, selector string) [2]float64 {
	return chrome.Eval[[2]float64](tab, fmt.Sprintf(
		`(box => [box.x + box.width / 2, box.y + box.height / 2])(document.querySelector(%q).getBoundingClientRect())`, selector))
}

// places gives the box of each control on show, by its ID or else its words. Those that share a place share a name.
const places = `Object.fromEntries([...document.querySelectorAll("main :is(a, button, summary)")]
	.filter(control => control.checkVisibility())
	.map(control => (box => [
		{"do-resume": "do-pause", "do-unlock": "do-lock", "do-cancel": control.closest(".back") && "do-back", "do-putback": control.closest("#flood") && "do-leaveout"}[control.id] || control.id || control.textContent,
		[box.x, box.y, box.width, box.height].map(Math.round).join(),
	])(control.getBoundingClientRect())))`

func TestNothingMovesUnderAThumbWithinAStep(t *testing.T) {
	t.Parallel()
	site, browser := webtest.Listen(t), chrome.Launch(t)
	class := site.Class(site.Teacher("teacher@school.example"), 0, nil)
	screens := map[string]*chrome.Tab{}
	open := func(name string, size chrome.Size, address string) {
		screens[name] = browser.Tab(size).As(class.Teacher, address)
		screens[name].Script(`for (const part of [document.documentElement, document.body]) part.style.overflowAnchor = "none"`) // as in Safari
		screens[name].Finish()
	}
	open("remote", chrome.Size{Width: 375, Height: 600}, class.Console)
	open("console", chrome.Laptop, class.Console)

	// check waits until the consoles match a selector, and compares every screen with how it last was in this step.
	last := map[string]map[string]string{}
	check := func(state, selector string) {
		t.Helper()
		for name, screen := range screens {
			screen.Await(fmt.Sprintf("[name=revision][value='%d']", revision(class)))
			if name != "toolbar" {
				screen.Await(selector)
			}
			now := chrome.Eval[map[string]string](screen, places)
			for control, box := range now {
				if was, shown := last[name][control]; shown && was != box {
					t.Errorf("%s: on the %s, %s moved from %s to %s", state, name, control, was, box)
				}
			}
			last[name] = now
			screen.Shoot(name + "-places-" + state)
		}
	}
	check("lobby", "#to-board.primary")
	open("toolbar", chrome.Size{Width: 1280, Height: 720}, class.Board)
	check("board-open", "#do-next.primary")
	for range 6 {
		class.Join().Watch()
	}
	check("joined", "#notices:empty")

	class.Reach("act1")
	clear(last)
	check("act", "#do-pause")
	class.Press("pause")
	check("paused", "#state")
	class.Join().Watch()
	class.Join().Watch()
	check("latecomers", "#suggest-pair")
	class.Press("resume")
	check("resumed", "#do-pause")
	class.PlayMany(3)
	class.Throw(20)
	check("flood", "#flood")

	screens["remote"].Script("scrollTo(0, 9999)")
	screens["toolbar"].Click(".more summary")
	clear(last)
	check("scrolled", "#flood")
	for _, action := range []string{"pair", "leaveout", "lock", "next", "pause", "end"} {
		class.Press(action)
		check(action, "#flood")
	}
	class.Press("next")
	check("armed", "#do-next.armed")
	for _, name := range []string{"toolbar", "remote"} {
		screens[name].Audit(name + " asking for a second press")
	}
	screens["toolbar"].Until(`document.querySelector("#board").getBoundingClientRect().bottom < document.querySelector("#toolbar").getBoundingClientRect().top + 1`)
}

func TestOnlyDeliberatePressesCount(t *testing.T) {
	t.Parallel()
	site, browser := webtest.Listen(t), chrome.Launch(t)
	class := site.Class(site.Teacher("teacher@school.example"), 2, nil)
	class.Reach("trays1")
	before := revision(class)

	board := browser.Tab(chrome.Projector).As(class.Teacher, class.Board)
	board.Until(`getComputedStyle(document.querySelector(".toolbar")).opacity === "0"`)
	unseen := middleOf(board, "#do-reopen")
	board.Do(chromedp.TapXY(unseen[0], unseen[1]))
	board.Await("body:not(.resting)")

	console := browser.Tab(chrome.Laptop).As(class.Teacher, class.Console)
	console.Script(`document.querySelector("#do-next").focus()`)
	for range 3 {
		chrome.Call(console, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: kb.KeyDown, Key: "Enter", Text: "\r", AutoRepeat: new(true)})
	}
	console.Click(".answer summary")
	console.Key(" ")
	board.AwaitStep("strip1")
	webtest.Equal(t, "actions taken", revision(class)-before, 1)
}
