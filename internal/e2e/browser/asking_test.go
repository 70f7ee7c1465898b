package browser

import (
	"fmt"
	"net/url"
	"os"
	"testing"

	"lastcoin/internal/e2e/chrome"
	"lastcoin/internal/e2e/webtest"
	"lastcoin/internal/typed"
)

// Only screenshots need the second lesson here: the rest of its votes is tested over HTTP.
func TestAVoteAndTheCheckFromTheBoardsToolbar(t *testing.T) {
	t.Parallel()
	site, browser := webtest.Listen(t), chrome.Launch(t)
	teacher := site.Teacher("teacher@school.example")
	board, phone := browser.Tab(chrome.Projector), browser.Tab(chrome.Phone)
	lessons, photographing := []string{"one"}, os.Getenv("LASTCOIN_SHOTS") != ""
	if photographing {
		lessons = append(lessons, "many")
	}
	for _, id := range lessons {
		class := site.Class(teacher, webtest.Sample().Students, url.Values{"lesson": {id}})
		if class.Reach("act1"); id == "one" {
			class.PlaySample()
		}
		look := func(tab *chrome.Tab, name string, audit bool) {
			t.Helper()
			checkFits(t, tab, name)
			if audit {
				tab.Audit(name)
			}
			tab.Shoot(fmt.Sprint("ask-", id, "-", name))
		}
		choice := func(poll string, nth int) string { return fmt.Sprintf("[id=%q] button:nth-of-type(%d)", poll, nth) }
		class.Reach(map[string]string{"one": "rung1", "many": "rung2"}[id])
		board.As(teacher, class.Board)
		phone.As(class.Students[0], class.Door)

		board.Click("#do-ask")
		phone.Await("#vote")
		for _, nth := range []int{18, 19, 20, 19} { // one is taken back, without waiting for the server
			phone.Click(choice("vote", nth))
		}
		phone.Until(`document.querySelectorAll("[aria-pressed=true]").length === 2`)
		class.RestAnswer()
		board.AwaitText(".voting", fmt.Sprint(webtest.Sample().Students-1, " of"))
		look(board, "board-voting", false)
		look(phone, "phone-voting", true)
		webtest.Equal(t, "picks saved", class.Phone(0).Find("[aria-pressed=true]").Length(), 2)
		board.Click("#do-next")
		board.Await("[data-votes]")
		look(board, "board-landed", false)
		board.Click("#do-next")
		board.AwaitText(".lead", "right")
		look(board, "board-judged", true)

		class.Reach("debrief")
		board.AwaitStep("debrief")
		board.Click(".closing summary")
		board.Click("#do-check")
		phone.Resize(chrome.SmallPhone)
		for i, poll := range []string{"check.move", "check.seat"} {
			phone.Click(choice(poll, 2-i))
			phone.Click(choice(poll, 1+i))
			phone.Await(choice(poll, 1+i) + "[aria-pressed=true]")
		}
		class.RestAnswer()
		board.AwaitText(".answers", fmt.Sprint(webtest.Sample().Students-2, " of"))
		look(board, "board-checking", false)
		look(phone, "phone-checking", true)
		phone.Until(`document.querySelectorAll("[aria-pressed=true]").length === 2`)
		class.Hurry(typed.MaxClock)
		board.Await("[data-score]")
		phone.Await("#marks")
		phone.Prefer("dark", false)
		look(phone, "phone-marks", true)
		look(board, "board-marked", true)
		if photographing {
			phone.Prefer("light", false)
			phone.Resize(chrome.Phone)
			laptop := browser.Tab(chrome.Laptop)
			laptop.As(teacher, class.Console).Shoot("ask-" + id + "-console")
			laptop.Open(class.Console + "/results").Shoot("ask-" + id + "-results")
		}
	}
}
