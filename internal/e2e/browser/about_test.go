package browser

import (
	"testing"

	"lastcoin/internal/e2e/chrome"
	"lastcoin/internal/e2e/webtest"
)

// awaitPictures loads the pictures that would wait to be scrolled to, and fails if one is broken.
func awaitPictures(tab *chrome.Tab, selector string) {
	all := `[...document.querySelectorAll("` + selector + `")]`
	tab.Script(all + `.forEach((picture) => { picture.loading = "eager" })`)
	tab.Until(all + `.every((picture) => picture.complete && picture.naturalWidth > 0)`)
}

func TestAVisitorFindsALessonPlan(t *testing.T) {
	t.Parallel()
	site := webtest.Listen(t)
	tab := chrome.Launch(t).Tab(chrome.Laptop).Open(site.URL + "/")
	tab.Await("#code:focus")
	auditBothLooks(tab, "home")
	tab.Click(`[href="/about"]`)
	tab.Click(`[name=take][value="1"]`)
	tab.Await(`[data-pile="17"]`)
	webtest.Equal(t, "the page after a move", chrome.Eval[string](tab, "location.href"), site.URL+"/about")
	tab.Click("#many summary")
	awaitPictures(tab, "main img")
	auditBothLooks(tab, "about")
	tab.Click("#many .primary")
	tab.Await(".parts")
	awaitPictures(tab, "main img")
	auditBothLooks(tab, "lesson-plan")
	for _, page := range []string{"privacy", "accessibility"} {
		auditBothLooks(tab.Open(site.URL+"/"+page), page)
	}
}
