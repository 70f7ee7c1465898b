package browser

import (
	"fmt"
	"net/url"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"lastcoin/internal/e2e/chrome"
	"lastcoin/internal/e2e/webtest"
	"lastcoin/internal/session"
)

func TestTheThirdLessonsChartsReadFromTheBackRow(t *testing.T) {
	t.Parallel()
	site, board := webtest.Listen(t), chrome.Launch(t).Tab(chrome.OldProjector)
	class := site.Class(site.Teacher("teacher@school.example"), 0, url.Values{"lesson": {"any"}})
	class.Crowd(200)
	class.Reach("act2")
	class.PlayMany(3000)
	for _, step := range []string{"values1", "values2", "values3", "predict", "ended"} {
		class.Reach(step)
		checkFits(t, board.Open(class.Board), step)
		webtest.Equal(t, "unreadable at "+step, fmt.Sprint(chrome.Eval[[]string](board, unreadable)), "[]")
		if step == "values3" {
			board.Audit(step)
		}
	}
}

func TestOnePhoneTakesFromAPileAndThenLiftsOnlyLegalTakes(t *testing.T) {
	t.Parallel()
	site, phone := webtest.Listen(t), chrome.Launch(t).Tab(chrome.Phone)
	class := site.Class(site.Teacher("teacher@school.example"), 2, url.Values{"lesson": {"any"}})
	moversPhone(phone, class)
	phone.Click(`.pile [data-take="4"]`)
	phone.AwaitText("#say", "You took 4")

	class.Reach("act2")
	mover := class.Students[0]
	if !class.Phone(0).Has(".rows button") {
		mover = class.Students[1]
	}
	phone.As(mover, class.Door).Click(webtest.Button("take", "B3"))
	phone.AwaitText("#take", "Take 3 from B")
	webtest.Equal(t, "coins lifted", chrome.Eval[int](phone, `document.querySelectorAll(".rows .up").length`), 3)
	phone.Audit("lifted coins")
	phone.Key("2")
	phone.Key(kb.ArrowRight)
	phone.AwaitText("#take:focus", "Take 1 from B")
	phone.Key(kb.Enter)
	phone.Await(`[data-piles="8 5"]`)
}

func TestTheDeskFollowsTheActsNotation(t *testing.T) {
	t.Parallel()
	site, desk := webtest.Listen(t), chrome.Launch(t).Tab(chrome.Phone)
	class := site.Class(site.Teacher("teacher@school.example"), 0, url.Values{"lesson": {"any"}, "devices": {string(session.NoDevices)}})
	class.Reach("act1")
	desk.As(class.Teacher, class.Console+"/paper").Click(`#keys1 [value="12"]`)
	desk.Until(`document.querySelector("#takes").value === "4"`)
	desk.Click("#keys1 .take-back")
	class.Reach("act2")
	desk.AwaitText("[for=takes]", "B2 A1")
	desk.Click(`#keys2 [data-of="1"][value="3"]`)
	desk.Until(`document.querySelector("#takes").value === "B3"`)
}
