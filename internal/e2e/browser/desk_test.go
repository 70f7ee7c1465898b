package browser

import (
	"net/http"
	"net/url"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"lastcoin/internal/e2e/chrome"
	"lastcoin/internal/e2e/webtest"
)

func TestTheDeskForgivesAHurriedTeacher(t *testing.T) {
	t.Parallel()
	site := webtest.Listen(t)
	class := paperClass(site, site.Teacher("teacher@school.example"), "many", url.Values{})
	class.Reach("act1")
	desk := chrome.Launch(t).Tab(chrome.Phone).As(class.Teacher, class.Console+"/paper")
	typed := func() string { return chrome.Eval[string](desk, `document.querySelector("#takes").value`) }

	// The keys follow whatever the server would read.
	desk.Type("#takes", "2a, ٣B")
	desk.Await(`.passed[data-of="0"][value="4"]`)
	desk.Await(`.passed[data-of="1"][value="3"]`)
	desk.Click(".take-back")
	webtest.Equal(t, "the field after Take back", typed(), "2a,")

	desk.Click("#slip button")
	desk.AwaitText("#takes-problem", "unfinished")
	desk.Type("#takes", "2")
	desk.Key(kb.Backspace)
	webtest.Equal(t, "the refusal, once its game is gone", desk.Text("#takes-problem"), "")

	// The last key is tapped twice, and the second tap could empty a pile of the next game.
	desk.Click(`[data-of="0"][value="0"]`)
	desk.Clicks(`[data-of="1"][value="0"]`, 2)
	desk.AwaitText("#entry0", "A6 B6")
	webtest.Equal(t, "the field after a double tap", typed(), "")
}

func TestGamesTypedFasterThanTheNetworkAreKeptApartAndNoneIsLost(t *testing.T) {
	t.Parallel()
	site := webtest.Listen(t)
	teacher := site.Teacher("teacher@school.example")
	class := paperClass(site, teacher, "one", url.Values{})
	class.Reach("act1")
	desk := chrome.Launch(t).Tab(chrome.Phone).As(teacher, class.Console+"/paper")
	enter := func(takes string) {
		desk.Type("#takes", takes)
		desk.Key(kb.Enter)
	}
	held := make(chan struct{})
	interceptTaps(site, func(w http.ResponseWriter, r *http.Request, site http.Handler) {
		_ = r.ParseForm()
		<-held
		site.ServeHTTP(w, r)
	})
	for _, takes := range []string{"3333333", "333", "33333321"} {
		enter(takes)
	}
	desk.Until(`document.querySelectorAll("#unsaved li").length === 3`)
	desk.AwaitText(".toast", "Sending")
	desk.Shoot("desk-sending")
	close(held)
	desk.AwaitText(".for-act", "2 games")
	desk.AwaitText("#unsaved .refused", "unfinished")
	desk.Shoot("desk-refused")
	desk.Click("#unsaved button")
	webtest.Equal(t, "the game to correct", chrome.Eval[string](desk, "takes.value"), "333")

	desk.Expect("401")
	teacher.Get("/account").Submit("[action$=logout] button", nil)
	enter("3333333")
	desk.AwaitText("#takes-problem", "You are signed out")
	webtest.Equal(t, "the game that was not saved", chrome.Eval[string](desk, "takes.value"), "3333333")
}
