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

// places lists where each control is. Cancel comes and goes with its question, over no other control.
// The choice of devices belongs to the lobby alone, and a vote or the check to its question.
const places = `[...document.querySelectorAll("[name=action]:not([value=cancel], [value=ask], [value=check], .devices *)")]
	.filter(button => !button.closest(".room") || innerWidth > 900) // a remote scrolls to these
	.map(button => (box => [button.value, ...[box.x, box.y, box.width, box.height].map(Math.round)])(button.getBoundingClientRect())).join(" ")`

func TestButtonsStayUnderAHandThatKeepsStill(t *testing.T) {
	t.Parallel()
	site, browser := webtest.Listen(t), chrome.Launch(t)
	class := site.Class(site.Teacher("teacher@school.example"), 2, nil)
	screens := map[string]*chrome.Tab{
		"toolbar": browser.Tab(chrome.Size{Width: 1280, Height: 720}).As(class.Teacher, class.Board),
		"remote":  browser.Tab(chrome.Size{Width: 375, Height: 600}).As(class.Teacher, class.Console),
		"console": browser.Tab(chrome.Laptop).As(class.Teacher, class.Console),
	}
	inLobby := map[string]string{}
	for name, screen := range screens {
		screen.Finish()
		inLobby[name] = chrome.Eval[string](screen, places)
	}
	check := func(state string) {
		t.Helper()
		for name, screen := range screens {
			screen.Await(fmt.Sprintf("[name=revision][value='%d']", revision(class)))
			webtest.Equal(t, "the "+name+" at "+state, chrome.Eval[string](screen, places), inLobby[name])
			screen.Shoot(name + "-places-" + state)
		}
	}
	for _, step := range []string{"act1", "trays1", "rung4", "predict", "predicted", "act2", "debrief", "ended"} {
		class.Reach(step)
		check(step)
		if step != "act1" {
			continue
		}
		class.Join()
		class.Join()
		for _, action := range []string{"pause", "lock", "bell"} {
			class.Press(action)
			check(action)
		}
		for _, name := range []string{"toolbar", "remote"} {
			screens[name].Audit(name + " asking for a second press")
		}
		class.Press("resume")
	}

	board := screens["toolbar"]
	board.Do(chromedp.MouseEvent(chromedp.MouseMoved, 5, 5))
	board.Until(`!document.querySelector(".resting") &&
		document.querySelector("#board").getBoundingClientRect().bottom < document.querySelector("#toolbar").getBoundingClientRect().top + 1`)
	if apart := middleOf(board, "#do-back")[0] - middleOf(board, "#do-end")[0]; apart < 600 {
		t.Errorf("End session is only %v px from Back", apart)
	}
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
	console.Click("summary")
	console.Key(" ")
	board.AwaitStep("strip1")
	webtest.Equal(t, "actions taken", revision(class)-before, 1)
}
