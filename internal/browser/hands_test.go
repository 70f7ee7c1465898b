package browser

import (
	"fmt"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"lastcoin/internal/web/webtest"
	"lastcoin/internal/web/webtest/chrome"
)

func middleOf(tab *chrome.Tab, selector string) [2]float64 {
	return chrome.Eval[[2]float64](tab, fmt.Sprintf(
		`(box => [box.x + box.width / 2, box.y + box.height / 2])(document.querySelector(%q).getBoundingClientRect())`, selector))
}

func idAt(tab *chrome.Tab, at [2]float64) string {
	return chrome.Eval[string](tab, fmt.Sprintf(`document.elementFromPoint(%v, %v)?.closest("button")?.id ?? ""`, at[0], at[1]))
}

func TestButtonsStayUnderAHandThatKeepsStill(t *testing.T) {
	site, browser := webtest.Listen(t), chrome.Launch(t)
	class := site.Class(site.Teacher("teacher@school.example"), 2, nil)
	screens := map[string]*chrome.Tab{
		"toolbar": browser.Tab(chrome.OldProjector).As(class.Teacher, class.Board),
		"remote":  browser.Tab(chrome.Size{Width: 375, Height: 600}).As(class.Teacher, class.Console),
	}
	next := map[string][2]float64{}
	for name, screen := range screens {
		next[name] = middleOf(screen, "#do-next")
	}
	for _, step := range []string{"rules", "act1", "trays1", "strip1", "rung4", "predict", "act2", "debrief"} {
		console := class.Reach(step)
		for name, screen := range screens {
			screen.AwaitStep(step)
			webtest.Equal(t, "where Next was, on the "+name+" at "+step, idAt(screen, next[name]), "do-next")
			if console.Has("#do-bell") {
				bell := middleOf(screen, "#do-bell")
				class.Press("bell")
				screen.Await("#do-bell.armed")
				webtest.Equal(t, "where the bell was, on the "+name, idAt(screen, bell), "do-bell")
				screen.Audit(name + " asking for a second press")
				screen.Shoot(name + "-armed")
				class.Press("cancel")
				screen.Await("#do-bell:not(.armed)")
			}
		}
	}
}

func TestOnlyDeliberatePressesCount(t *testing.T) {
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
