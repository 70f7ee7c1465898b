package browser

import (
	"fmt"
	"net/url"
	"os"
	"testing"
	"time"

	"lastcoin/internal/e2e/chrome"
	"lastcoin/internal/e2e/webtest"
)

func TestSharingFromFirstPressToRemoval(t *testing.T) {
	t.Parallel()
	site, browser := webtest.Listen(t), chrome.Launch(t)
	teacher, assistant := site.Teacher("teacher@school.example"), site.Teacher("assistant@school.example")
	past := site.Class(teacher, 0, nil)
	teacher.Post(past.Console+"/share", url.Values{"school": {"on"}})
	class := site.Class(teacher, 2, url.Values{"title": {"Year 11 economics"}})

	owners := browser.Tab(chrome.Laptop).As(teacher, class.Console+"/share")
	owners.Type("#colleague", "assistant@school.example")
	owners.Click("#co-teachers .primary")
	owners.AwaitText("main", "1 co-teacher")
	owners.Audit("the sharing page")

	theirs := browser.Tab(chrome.Laptop).As(assistant, site.URL+"/sessions?whose=all")
	theirs.Audit("the school's sessions")

	theirs.Open(class.Console)
	theirs.AwaitText("#console", "Year 11 economics")
	theirs.Expect("404")
	teacher.Get(class.Console+"/share").Submit("[name=remove]", nil)
	theirs.AwaitText("main", "Nothing here")
}

func TestASecondClickOrTapDoesNothingOnTheNextPage(t *testing.T) {
	t.Parallel()
	site := webtest.Listen(t)
	teacher := site.Teacher("teacher@school.example")
	class := site.Class(teacher, 0, nil)
	tab := chrome.Launch(t).Tab(chrome.Laptop)
	tab.As(teacher, class.Console+"/share")
	share, stop := webtest.Button("school", "on"), webtest.Button("school", "off")
	tab.Resize(chrome.Size{Width: 1366, Height: 1400}) // so that the next page is not scrolled
	x, y := tab.Middle(share)
	first := time.Now()
	tab.ClickAt(x, y, 1, first)
	tab.Until(fmt.Sprintf("document.elementFromPoint(%v, %v).matches(%q)", x, y, stop))
	tab.ClickAt(x, y, 1, first.Add(400*time.Millisecond)) // iOS does not count a finger's taps across pages
	tab.Finish()
	webtest.Equal(t, "still shared", teacher.Get(class.Console+"/share").Has(stop), true)

	tab.Click(stop)
	tab.Await(share)
}

func TestAColleaguesDownloadListIsOnTheScreen(t *testing.T) {
	t.Parallel()
	site := webtest.Listen(t)
	class := site.Class(site.Teacher("teacher@school.example"), 0, nil)
	class.Teacher.Post(class.Console+"/share", url.Values{"school": {"on"}})
	tab := chrome.Launch(t).Tab(chrome.OldProjector).As(site.Teacher("colleague@school.example"), class.Console+"/results")
	tab.Click(".download summary")
	tab.Until(`(box => box.width > 0 && box.left >= 0 && box.right <= innerWidth)(document.querySelector(".items").getBoundingClientRect())`)
}

func TestPhotographSharing(t *testing.T) {
	if os.Getenv("LASTCOIN_SHOTS") == "" {
		t.Skip("set LASTCOIN_SHOTS to a folder")
	}
	site, browser := webtest.Listen(t), chrome.Launch(t)
	teacher, colleague := site.Teacher("teacher@school.example"), site.Teacher("colleague@school.example")
	site.Teacher("assistant@school.example")
	share := func(class *webtest.Class, field, value string) {
		class.Teacher.Post(class.Console+"/share", url.Values{field: {value}})
	}
	own, theirs := site.SampleLesson(teacher, "ended"), site.SampleLesson(colleague, "ended")
	share(own, "school", "on")
	share(own, "colleague", "colleague@school.example")
	share(theirs, "school", "on")
	together, small := site.Class(colleague, 2, url.Values{"title": {"Year 11 economics"}}), site.Class(teacher, 2, nil)
	share(together, "colleague", "teacher@school.example")
	share(small, "colleague", "assistant@school.example")
	small.Reach("strip1")
	for _, name := range []string{"Sixth form", "Year 7"} {
		teacher.Post("/sessions/new", url.Values{"name": {name}, "save": {"1"}})
	}
	colleague.Get("/sessions/new").Submit("[name=save]", url.Values{"name": {"Quick"}}).Submit("[name=share]", nil)

	tab := browser.Tab(chrome.Laptop).As(teacher, site.URL+"/sessions/new")
	tab.Click("#presets summary")
	tab.Click("[name=share]")
	tab.Await("[name=unshare]")
	auditBothLooks(tab, "sharing-presets")
	for name, address := range map[string]string{
		"on": own.Console + "/share?removed", "list": site.URL + "/sessions?whose=all", "results": theirs.Console + "/results",
		"compare": site.URL + "/sessions/compare?whose=school", "leave": together.Console + "/leave", "delete": own.Console + "/delete", "pool": small.Console,
	} {
		auditBothLooks(tab.Open(address), "sharing-"+name)
	}
}
