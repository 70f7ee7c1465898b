package browser

import (
	"fmt"
	"image/png"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/target"
	"github.com/chromedp/chromedp"

	"lastcoin/internal/e2e/chrome"
	"lastcoin/internal/e2e/webtest"
)

// enterFrame turns a tab's later waits to its frame at address, which being cross-site is a target of its own.
func enterFrame(t *testing.T, tab *chrome.Tab, address string) {
	t.Helper()
	targets, err := chromedp.Targets(tab.Context)
	webtest.Must(t, err)
	i := slices.IndexFunc(targets, func(info *target.Info) bool { return info.Type == "iframe" && info.URL == address })
	if i < 0 {
		t.Fatalf("no cross-site frame shows %s", address)
	}
	frame, cancel := chromedp.NewContext(tab.Context, chromedp.WithTargetID(targets[i].TargetID))
	t.Cleanup(cancel)
	webtest.Must(t, chromedp.Do(frame))
	tab.Context = frame
}

func newBoardLink(teacher *webtest.Visitor) string {
	return teacher.Get("/slides").Submit("main button.primary", nil).Text("#board-link")
}

func auditBothLooks(tab *chrome.Tab, name string) {
	tab.Resize(chrome.SmallPhone)
	tab.Prefer("dark", false)
	tab.Audit(name + " in the dark")
	tab.Shoot(name + "-small-dark")
	tab.Resize(chrome.Laptop)
	tab.Prefer("light", false)
	tab.Audit(name)
	tab.Shoot(name)
}

// Presenter view swallows clicks, and a frame on another site gets no cookies.
func TestAFramedBoardNeedsNoClickAndNoCookie(t *testing.T) {
	t.Parallel()
	site, chromium := webtest.Listen(t), chrome.Launch(t)
	teacher := site.Teacher("teacher@school.example")
	link, class := newBoardLink(teacher), site.Class(teacher, 2, nil)
	site.Intercept(func(w http.ResponseWriter, r *http.Request, site http.Handler) {
		if strings.HasPrefix(r.Host, "slides.test") {
			fmt.Fprintf(w, `<!DOCTYPE html><iframe width="960" height="540" src="%s"></iframe>`, r.FormValue("show"))
			return
		}
		if strings.Contains(r.UserAgent(), "Chrome") && len(r.Cookies()) > 0 {
			t.Errorf("the frame sent a cookie to %s", r.URL.Path)
		}
		site.ServeHTTP(w, r)
	})
	present := func(address string) *chrome.Tab {
		tab := chromium.Tab(chrome.Laptop)
		tab.Expect("404") // at the end, for the replaced link
		tab.Open(strings.Replace(site.URL, webtest.Host, "slides.test", 1) + "/?show=" + address)
		enterFrame(t, tab, address)
		return tab
	}

	board, slide := present(class.Board), present(link)
	for _, step := range []string{"lobby", "rules", "strip1"} {
		class.Reach(step)
		board.AwaitStep(step)
		slide.AwaitStep(step)
	}
	next := site.Class(teacher, 0, nil)
	next.Press("next") // the link stays with a class in mid-lesson until the teacher turns to another
	slide.AwaitStep("rules")
	next.Press("end", "end")
	slide.AwaitStep("strip1")
	teacher.Get("/slides").Submit("[name=replaces]", nil)
	slide.AwaitText("h1", "no longer works")
}

func TestTheBoardLinkIsCopiedOnPlainHTTP(t *testing.T) {
	t.Parallel()
	site, tab := webtest.Listen(t), chrome.Launch(t).Tab(chrome.Laptop)
	teacher := site.Teacher("teacher@school.example")
	link := newBoardLink(teacher)
	auditBothLooks(tab.As(teacher, site.URL+"/slides"), "slides-link")
	tab.Script(`addEventListener("copy", () => { window.copied = String(getSelection()) })`)
	tab.Click("[data-copy]")
	tab.AwaitText("[data-copy]", "Copied")
	webtest.Equal(t, "what was copied", chrome.Eval[string](tab, "copied"), link)
	auditBothLooks(tab.Open(link), "slides-blank")
}

func TestABoardDownloadsAsAPNG(t *testing.T) {
	t.Parallel()
	site, tab := webtest.Listen(t), chrome.Launch(t).Tab(chrome.Laptop)
	class := site.SampleLesson(site.Teacher("teacher@school.example"), "rung4")
	auditBothLooks(tab.As(class.Teacher, class.Console+"/slides"), "slides-pictures")

	folder := t.TempDir()
	_, err := chromedp.CallBrowser(tab.Context, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{
		Behavior: "allow", DownloadPath: folder, BrowserContextID: chromedp.FromContext(tab.Context).BrowserContextID, EventsEnabled: new(true),
	})
	webtest.Must(t, err)
	progress := chromedp.BrowserEvents(tab.Context, browser.DownloadProgress)
	// The class may have played on, so the picture is fetched again.
	var fetched atomic.Bool
	site.Intercept(func(w http.ResponseWriter, r *http.Request, site http.Handler) {
		if strings.HasSuffix(r.URL.Path, "/09-rung4.svg") {
			fetched.Store(true)
		}
		site.ServeHTTP(w, r)
	})
	tab.Click(`[data-png="09-rung4"]`)
	for event, err := range progress {
		webtest.Must(t, err)
		if event.State != "inProgress" {
			break
		}
	}
	webtest.Equal(t, "the picture was fetched again", fetched.Load(), true)
	prefix := class.Teacher.Get(class.Console+"/slides").Find(".pictures").AttrOr("data-prefix", "")
	file, err := os.Open(filepath.Join(folder, prefix+"09-rung4.png"))
	webtest.Must(t, err)
	defer file.Close()
	picture, err := png.Decode(file)
	webtest.Must(t, err)
	webtest.Equal(t, "the size", picture.Bounds().Max.String(), "(1920,1080)")
	inked := 0
	for i := range 1920 * 1080 {
		if r, g, b, _ := picture.At(i%1920, i/1920).RGBA(); r>>8 == 0xb0 && g>>8 == 0x1f && b>>8 == 0x2e {
			inked++
		}
	}
	if inked < 5000 {
		t.Errorf("only %d pixels are in the pen's red", inked)
	}
}
