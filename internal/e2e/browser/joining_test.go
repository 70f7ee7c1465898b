package browser

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"lastcoin/internal/e2e/chrome"
	"lastcoin/internal/e2e/webtest"
)

// Over plain http only the page's script can tell that it is framed.
func TestAFramedJoinPageOffersANewTab(t *testing.T) {
	t.Parallel()
	site := webtest.Listen(t)
	door := site.Class(site.Teacher("teacher@school.example"), 0, nil).Door
	site.Intercept(func(w http.ResponseWriter, r *http.Request, site http.Handler) {
		if strings.HasPrefix(r.Host, "platform.test") {
			fmt.Fprintf(w, `<!DOCTYPE html><iframe width="600" height="500" src="%s"></iframe>`, door)
			return
		}
		site.ServeHTTP(w, r)
	})
	tab := chrome.Launch(t).Tab(chrome.Laptop).Open(strings.Replace(site.URL, webtest.Host, "platform.test", 1))
	platform := tab.Context
	enterFrame(t, tab, door)
	tab.AwaitText(`a[target="_blank"]:not([hidden])`, "Open in a new tab")
	tab.Await("[hidden] form")
	tab.Context = platform
	tab.Shoot("framed-door")
}

func TestTheConsolesWarningsGoWhenTheLessonStarts(t *testing.T) {
	t.Parallel()
	site := webtest.Listen(t, webtest.NoPublicURL)
	teacher := site.Teacher("teacher@school.example")
	newBoardLink(teacher)
	site.Class(teacher, 1, nil).Phone(0).Watch() // a class at work, which keeps the link
	tab := chrome.Launch(t).Tab(chrome.Laptop).As(teacher, site.Class(teacher, 0, nil).Console+"?address=change")
	tab.AwaitText("#link-elsewhere", "showing another session")
	tab.Shoot("console-warnings")
	tab.Click(webtest.Button("action", "next"))
	tab.Await(".ask-address[hidden]")
	tab.Until(`!document.querySelector("#link-elsewhere")`)
}
