package browser

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"lastcoin/internal/e2e/chrome"
	"lastcoin/internal/e2e/webtest"
)

func TestATeacherABoardAndThreePhonesPlayALesson(t *testing.T) {
	t.Parallel()
	site, browser := webtest.Listen(t), chrome.Launch(t)
	link, err := site.Accounts.FirstRunLink(t.Context())
	webtest.Must(t, err)

	teacher := browser.Tab(chrome.Laptop).Open(site.URL + link.Path())
	teacher.Type("[name=email]", "teacher@school.example")
	teacher.Type("[name=password]", "three little words")
	teacher.Click("main button")
	teacher.Click(`form[action$="/sessions/new"] button.primary`)
	teacher.AwaitStep("lobby")
	board := browser.Tab(chrome.Projector).Open(chrome.Eval[string](teacher, `document.querySelector('a[href*="/board/"]').href`))

	// Students have nothing to go on but the projected text.
	var phones []*chrome.Tab
	for range 3 {
		phone := browser.Tab(chrome.Phone).Open("http://" + board.Text(".address"))
		phone.Type("[name=code]", strings.ToLower(board.Text(".code")))
		phone.Key(kb.Enter)
		phone.Click("[name=join]")
		phone.AwaitText("h1", "You’re in")
		phones = append(phones, phone)
	}
	board.AwaitText(".joined", "3 joined")

	next := func(steps ...string) {
		t.Helper()
		for _, step := range steps {
			if teacher.Has(".where .clock") {
				teacher.Click("#do-next")
				teacher.Await("#do-next.armed")
			}
			teacher.Click("#do-next")
			for _, screen := range append(phones, teacher, board) {
				screen.AwaitStep(step)
			}
		}
	}
	next("rules", "act1")
	first, second, odd := seats(t, phones)
	playGame(first, second, 21, 3, 1, 3, 1, 3, 1, 3, 1, 3, 1, 1)
	second.AwaitText("h1", "You win!")
	second.Shoot("phone-win")
	first.Shoot("phone-loss")
	board.Await("[data-tray=second][data-count='1']")
	second.AwaitText(".top", "Game 2 · you move first")

	odd.Click(webtest.Button("take", 2))
	odd.AwaitText("#say", "The computer took 2")
	odd.Shoot("phone-house")

	next("trays1", "strip1", "rung1", "rung2", "rung3")
	webtest.Equal(t, "a phone marks a trap early", first.Has(".stuck"), false)
	next("rung4")
	first.AwaitText("article", "You faced a trap on every turn")
	board.Await("[data-coins='21'][data-trap][data-won='0'][data-lost='1']")

	next("predict")
	first.Click(webtest.Button("seat", "second"))
	first.Click(webtest.Button("seat", "first"))
	odd.Click(webtest.Button("seat", "first"))
	board.AwaitText(".answers", "2 of 3 answered")
	first.Await(".screen[aria-busy=false]")
	next("predicted")
	board.Await("[data-seat=first][data-predicted='2']")

	next("act2")
	playGame(second, first, 22, 1, 3, 1, 3, 1, 3, 1, 3, 1, 3, 1)
	board.Await("[data-tray=first][data-count='1']") // the server takes the last coin
	next("trays2", "strip2", "debrief")
	for question := 2; question <= 5; question++ {
		teacher.Key(kb.PageDown)
		board.Await(fmt.Sprintf("[data-question='%d']", question))
		teacher.AwaitText(".where", fmt.Sprint(question, " of 5"))
	}
	next("ended")

	summary := chrome.Eval[string](teacher, `fetch(location.pathname + "/summary.csv").then(reply => reply.text())`)
	for _, row := range []string{",1,21,3,1,1,0,11,0,1,,", ",2,22,3,1,1,0,12,1,0,2,0"} {
		if !strings.Contains(summary, row) {
			t.Errorf("summary.csv lacks %s:\n%s", row, summary)
		}
	}
}

// seats finds out who the draw made first mover, second mover and the house's partner.
func seats(t *testing.T, phones []*chrome.Tab) (first, second, odd *chrome.Tab) {
	for _, phone := range phones {
		switch {
		case strings.Contains(phone.Text(".foot"), "Playing the computer"):
			odd = phone
		case phone.Has(webtest.Button("take", 1)):
			first = phone
		default:
			second = phone
		}
	}
	if first == nil || second == nil {
		t.Fatal("no two phones were paired")
	}
	return first, second, odd
}

func playGame(mover, other *chrome.Tab, pile int, takes ...int) {
	for _, take := range takes {
		mover.Click(webtest.Button("take", take))
		pile -= take
		awaitPile(other, pile)
		mover, other = other, mover
	}
}

func awaitPile(phone *chrome.Tab, pile int) { phone.Await(fmt.Sprintf("[data-pile='%d']", pile)) }
