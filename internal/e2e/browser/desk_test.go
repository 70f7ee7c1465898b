package browser

import (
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

	desk.Expect("422")
	desk.Click("#slip button")
	desk.AwaitText("#takes-problem", "unfinished")
	desk.Type("#takes", "2")
	desk.Key(kb.Backspace)
	webtest.Equal(t, "the refusal, once its game is gone", desk.Text("#takes-problem"), "")

	// The last key is tapped again as soon as it is free, and could now empty a pile of the next game.
	desk.Click(`[data-of="0"][value="0"]`)
	desk.Script(`{
		const key = document.querySelector('[data-of="1"][value="0"]'), later = setTimeout;
		new MutationObserver(() => key.disabled || window.again || (window.again = true, key.click())).observe(key, {attributes: true});
		window.setTimeout = (run, wait) => later(run, wait * 100); // however slow this machine is
		key.click();
	}`)
	desk.AwaitText("#entry0", "A6 B6")
	desk.Until("window.again")
	webtest.Equal(t, "the field after a double tap", typed(), "")
}
