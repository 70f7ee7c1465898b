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

func revision(class *webtest.Class) int { return class.Press().Number("[name=revision]", "value") }

func TestOnePressOfAClickerIsOneStep(t *testing.T) {
	t.Parallel()
	site, browser := webtest.Listen(t, webtest.NoPublicURL), chrome.Launch(t)
	class := site.Class(site.Teacher("teacher@school.example"), 2, nil)
	console := browser.Tab(chrome.Laptop).As(class.Teacher, class.Console+"?address=change")
	console.Type("[name=address]", "")
	console.Script(`window.taken = 0; addEventListener("keydown", event => { taken += event.defaultPrevented })`)
	for _, key := range []string{" ", kb.ArrowRight, kb.PageDown} {
		console.Key(key)
	}
	webtest.Equal(t, "keys taken from a field", chrome.Eval[int](console, "taken"), 0)

	class.Reach("trays1")
	before := revision(class)
	viewer := browser.Tab(chrome.Projector).Open(class.Board)
	viewer.Key(kb.PageDown)
	board := browser.Tab(chrome.Projector).As(class.Teacher, class.Board)
	presses := []struct{ key, step string }{
		{kb.PageDown, "strip1"}, {" ", "rung1"}, {kb.ArrowRight, "rung2"}, {kb.PageUp, "rung1"}, {kb.ArrowLeft, "strip1"},
	}
	for _, press := range presses {
		board.Key(press.key)
		board.AwaitStep(press.step)
		chrome.Call(board, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: kb.KeyDown, Key: "PageDown", AutoRepeat: new(true)})
	}
	board.Do(chromedp.Reload()) // some clickers send F5
	console.Script("document.activeElement.blur()")
	console.AwaitStep("strip1")
	console.Key(kb.PageUp)
	viewer.AwaitStep("trays1")
	webtest.Equal(t, "actions taken", revision(class)-before, len(presses)+1)
}

func TestTheOwnersBoardHasEveryControl(t *testing.T) {
	t.Parallel()
	site, browser := webtest.Listen(t), chrome.Launch(t)
	class := site.Class(site.Teacher("teacher@school.example"), 1, nil)
	board := browser.Tab(chrome.OldProjector).As(class.Teacher, class.Board)
	phone := browser.Tab(chrome.Phone).As(class.Students[0], class.Door)
	viewer := browser.Tab(chrome.Projector).Open(class.Board)
	phone.Expect("404")
	viewer.Expect("404")
	webtest.Equal(t, "a viewer has controls", viewer.Has("#controls"), false)

	board.Click(".more summary")
	board.Click("#do-newcode")
	board.Click("#do-newcode.armed")
	board.AwaitText(".joined", "0 joined")
	phone.AwaitText("main", "No lesson has that code")
	viewer.AwaitText("h1", "This board has moved")
	board.Do(chromedp.Reload())
	board.Click("#do-next")
	board.AwaitStep("rules")
	board.Click("#do-next")
	board.AwaitStep("act1")

	board.Click("#do-pause")
	board.AwaitText(".countdown", "Paused")
	board.Click("#do-extend")
	board.AwaitText(".clock", "5:")
	board.Audit("the toolbar")
	board.Shoot("board-toolbar")
	board.Click("#do-resume")
	board.Await("#do-pause:enabled")

	board.Script(`window.tones = 0; OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => tones++`)
	board.Clicks("#do-next", 2)
	board.Await("#do-next.armed")
	board.Key(kb.Escape)
	board.Await("#do-next:not(.armed)")
	webtest.Equal(t, "the step after a double click", class.Press().Step(), "act1")
	board.Click(".more summary")
	board.Click("#do-bell")
	board.Click("#do-bell.armed")
	board.AwaitStep("trays1")
	webtest.Equal(t, "tones before the sound is switched on", chrome.Eval[int](board, "tones"), 0)

	board.Click("[data-sound]")
	board.Click("#do-reopen")
	board.AwaitStep("act1")
	board.Script("tones = 0")
	class.Press("bell", "bell")
	board.Until(`tones > 0 && document.querySelector("[data-sound][aria-pressed=true]")`)

	board.Script("tones = 0")
	class.Press("reopen", "pause", "back")
	board.AwaitStep("rules")
	webtest.Equal(t, "tones on looking back", chrome.Eval[int](board, "tones"), 0)
	class.Press("bell", "bell")
	board.Until("tones > 0")

	board.Until(`getComputedStyle(document.querySelector(".toolbar")).opacity === "0"`)
	board.Key("f")
	board.Until("document.fullscreenElement")
}

func TestTheJoinLinkIsCopiedOverPlainHTTP(t *testing.T) {
	t.Parallel()
	site, browser := webtest.Listen(t), chrome.Launch(t)
	class := site.Class(site.Teacher("teacher@school.example"), 0, nil)
	console := browser.Tab(chrome.Phone).As(class.Teacher, class.Console)
	webtest.Equal(t, "the browser has a clipboard", chrome.Eval[bool](console, `"clipboard" in navigator`), false)
	class.Join()
	console.AwaitText(".health dd", "1")
	console.Script(`addEventListener("copy", () => { window.copied = String(getSelection()) })`)
	console.Click("#copy-join-link")
	console.Until(fmt.Sprintf("window.copied === %q", class.Door))
}

func TestAKeyboardStaysOnPauseAndResume(t *testing.T) {
	t.Parallel()
	tb := newTable(t)
	console := tb.browser.Tab(chrome.Laptop).As(tb.Teacher, tb.Console)
	console.Script(`document.querySelector("#do-pause").focus()`)
	for _, becomes := range []string{"#do-resume", "#do-pause"} {
		console.Key(kb.Enter)
		console.Await(becomes + ":focus")
	}
}

func TestAnOpenAnswerStaysOpenUntilTheNextQuestion(t *testing.T) {
	t.Parallel()
	site, browser := webtest.Listen(t), chrome.Launch(t)
	class := site.Class(site.Teacher("teacher@school.example"), 2, nil)
	class.Reach("trays1")
	console := browser.Tab(chrome.Laptop).As(class.Teacher, class.Console)
	console.Click(".answer summary")
	class.Join()
	class.Join()
	console.AwaitText(".notice", "2 students are playing the computer")
	webtest.Equal(t, "open after an update", console.Has("details[open]"), true)
	console.Audit("an open answer")
	console.Shoot("console-answer")
	console.Click("#do-next")
	console.AwaitStep("strip1")
	webtest.Equal(t, "open at the next question", console.Has("details[open]"), false)
}

// running names the animations under way, by the id of what each moves or else its own name.
const running = `[...new Set(document.getAnimations().filter(a => a.animationName && a.playState === "running")
	.map(a => a.effect.target.id || a.animationName))].sort().join(" ")`

func TestOnlyWhatIsNewMoves(t *testing.T) {
	t.Parallel()
	tb := newTable(t)
	board := tb.browser.Tab(chrome.Projector).Open(tb.Board)
	// Slowed, every animation is still running when the test looks.
	board.Script(`new MutationObserver(() => { for (const a of document.getAnimations()) if (a.playState === "running") a.playbackRate = 0.001 })
		.observe(document.body, {childList: true, subtree: true})`)
	for game, chip := range []string{"large1-first-1", "large1-first-2"} {
		tb.Play(3, 3, 3, 3, 3, 3, 2, 1)
		board.Await("#" + chip)
		webtest.Equal(t, "moving after a game", chrome.Eval[string](board, running), chip)
		board.Finish()
		if game == 0 {
			tb.Hurry(webtest.BetweenGames)
		}
	}
	tb.Reach("strip1")
	board.AwaitStep("strip1")
	webtest.Equal(t, "moving as the strip lands", chrome.Eval[string](board, running), "appear small1 stack strip1")
	tb.Reach("rung2")
	board.AwaitStep("rung2")
	board.Finish()
	tb.Reach("rung3")
	board.AwaitStep("rung3")
	webtest.Equal(t, "moving at the third rung", chrome.Eval[string](board, running),
		"strip1-ink-losing-5-2 strip1-ink-losing-5-3 strip1-ink-losing-5-4 strip1-ink-ring-5 strip1-remark-trap-5 write")

	board.Prefer("light", true)
	tb.Reach("rung4")
	board.AwaitStep("rung4")
	webtest.Equal(t, "moving with reduced motion", chrome.Eval[string](board, running), "")
}
