package browser

import (
	"fmt"
	"net/url"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"lastcoin/internal/e2e/chrome"
	"lastcoin/internal/e2e/webtest"
	"lastcoin/internal/lesson/onepile"
	"lastcoin/internal/session"
	"lastcoin/internal/session/sessiontest"
)

func TestHistoryIsAccessible(t *testing.T) {
	t.Parallel()
	site, browser := webtest.Listen(t), chrome.Launch(t)
	teacher := site.Teacher("teacher@school.example")
	tab := browser.Tab(chrome.Laptop).As(teacher, site.URL+"/sessions")
	auditBothLooks(tab, "dashboard-empty")

	var past *webtest.Class
	for _, title := range []string{"Year 10 maths", "Élèves de 3ème"} {
		past = site.SampleLesson(teacher, "ended")
		teacher.Post(past.Console+"/rename", url.Values{"title": {title}})
	}
	flags := sessiontest.Settings()
	flags.Plan = onepile.Flags.Plan()
	running := site.Class(teacher, 2, nil)
	running.Do(func(s *session.Session, _ session.Moment) error { return s.Configure(flags) })
	running.Reach("act1")
	running.Play(3, 3, 3, 3, 3, 3, 2)
	running.Reach("strip1")
	webtest.Must(t, site.Store.SavePreset(t.Context(), 1, "Sixth form", flags))

	tab.Open(site.URL + "/sessions")
	for _, class := range []*webtest.Class{past, running} {
		tab.Click(fmt.Sprintf(`input[name=id][value="%d"]`, class.ID))
	}
	tab.AwaitText("#ticked", "Ticked: 2")
	tab.AwaitText(".download summary", "those ticked")
	tab.Click(".more summary")
	tab.Click(`[href*="/rename"]`)
	tab.Click("main.narrow .primary")
	tab.AwaitText(".notice", "Renamed to")
	tab.AwaitText("#ticked", "Ticked: 2")
	tab.Type("#q", "maths")
	tab.Key(kb.Enter)
	tab.AwaitText("#elsewhere", "Élèves")
	auditBothLooks(tab, "dashboard")
	tab.Click("#ticked button")
	tab.AwaitText("main", "2 sets of rules")
	tab.Click(".download summary")
	tab.Audit("the Download menu")
	tab.Key(kb.Escape)
	tab.Await(".download:not([open])")
	for name, address := range map[string]string{
		"compare": site.URL + "/sessions/compare", "rename": past.Console + "/rename", "delete": running.Console + "/delete",
	} {
		tab.Open(address)
		auditBothLooks(tab, name)
	}
}
