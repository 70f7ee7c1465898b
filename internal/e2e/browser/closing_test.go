package browser

import (
	"fmt"
	"net/url"
	"os"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"lastcoin/internal/e2e/chrome"
	"lastcoin/internal/e2e/webtest"
	"lastcoin/internal/lesson"
	"lastcoin/internal/session"
)

func TestTheWaysToCloseFitTheBoard(t *testing.T) {
	t.Parallel()
	type setting struct {
		name   string
		fields url.Values
		size   chrome.Size
	}
	settings := []setting{{"en", nil, chrome.OldProjector}}
	if os.Getenv("LASTCOIN_SHOTS") != "" {
		settings = append(settings,
			setting{"de", url.Values{"lang": {"de"}, "rules": {"custom"}, "max": {"6"}, "last": {"wins"}, "start": {"49"}}, chrome.Laptop},
			setting{"ar", url.Values{"lang": {"ar"}, "rules": {"young"}}, chrome.Projector},
			setting{"any", url.Values{"lesson": {"any"}}, chrome.Laptop},
		)
	}
	site := webtest.Listen(t)
	teacher, board := site.Teacher("teacher@school.example"), chrome.Launch(t).Tab(chrome.Laptop)
	for _, s := range settings {
		class := site.Class(teacher, 2, s.fields)
		class.Crowd(28)
		var plan *lesson.Plan
		class.Do(func(s *session.Session, _ session.Moment) error {
			plan = s.Info().Plan
			return nil
		})
		for _, a := range plan.Acts {
			class.Reach(fmt.Sprint("act", a.Act.Number()))
			class.PlayMany(45)
		}
		class.Reach("debrief")
		board.Resize(s.size)
		board.As(teacher, class.Board)
		look := func(name, awaited string) {
			t.Helper()
			board.Await(awaited)
			checkFits(t, board, name)
			board.Shoot(fmt.Sprint("closing-", s.name, "-", name))
		}
		for _, page := range plan.AllPages() {
			name := fmt.Sprint(page.Aside, page.Number)
			if page.Number == 0 {
				choose(board, "#do-"+string(page.Aside))
			}
			look(name, "#note-"+name)
			board.Key(kb.PageDown)
		}
		choose(board, "#example-start")
		look("choosing", "#example")
		board.Click("#example-second")
		look("game", ".lingering")
		board.Audit("the class's game")
	}
}

func choose(board *chrome.Tab, way string) {
	board.Await("#debrief")
	board.Click(".closing summary")
	board.Click(way)
}
