//go:build ci

package engines

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	. "lastcoin/internal/e2e/webtest"
)

const (
	patience = time.Minute
	// doubleClick is a little longer than the time in which a page ignores a second click.
	doubleClick = 600 * time.Millisecond
)

// eventually retries until try succeeds.
func eventually(t *testing.T, try func() error) {
	t.Helper()
	deadline := time.Now().Add(patience)
	for range time.Tick(50 * time.Millisecond) {
		if err := try(); err == nil {
			return
		} else if time.Now().After(deadline) {
			t.Fatal(err)
		}
	}
}

// browser opens windows side by side. A tab would not do, since a hidden page closes its stream.
type browser struct {
	t       *testing.T
	drive   driver
	current *window
	right   int // where the next window goes
}

type window struct {
	*browser
	name, handle string
	clicked      time.Time
}

func (b *browser) open(name string, width, height int, url string) *window {
	b.t.Helper()
	var opened struct{ Handle string }
	Must(b.t, b.drive(newWindow, object{"type": "window"}, &opened))
	w := &window{browser: b, name: name, handle: opened.Handle}
	Must(b.t, w.do(resize, object{"x": b.right, "y": 0, "width": width, "height": height}, nil))
	b.right += width
	Must(b.t, w.do(navigate, object{"url": url}, nil))
	return w
}

func (w *window) do(c command, params object, result any) error {
	if w.current != w {
		if err := w.drive(switchTo, object{"handle": w.handle}, nil); err != nil {
			return err
		}
		w.current = w
	}
	return w.drive(c, params, result)
}

func (w *window) run(script string, result any, args ...any) error {
	return w.do(execute, object{"script": script, "args": append([]any{}, args...)}, result)
}

// find returns WebDriver's ID for the first match that is on show. It unfolds any details
// around it and scrolls to it, which WebKit's driver does not do.
func (w *window) find(selector string) (string, error) {
	var element map[string]string
	err := w.run(`return [...document.querySelectorAll(arguments[0])].find((element) => {
		element.closest("details")?.setAttribute("open", "");
		element.scrollIntoView({block: "nearest"});
		return element.getClientRects().length > 0;
	}) ?? null`, &element, selector)
	if id := element["element-6066-11e4-a52e-4f735466cecf"]; id != "" || err != nil {
		return id, err
	}
	var text string
	_ = w.run("return document.body.innerText", &text)
	return "", fmt.Errorf("the %s has no %s:\n%s", w.name, selector, text)
}

func (w *window) await(selector string) (id string) {
	w.t.Helper()
	eventually(w.t, func() (err error) {
		id, err = w.find(selector)
		return err
	})
	return id
}

func (w *window) link(selector string) (url string) {
	w.t.Helper()
	eventually(w.t, func() error { return w.run("return document.querySelector(arguments[0]).href", &url, selector) })
	return url
}

func (w *window) fill(selector, text string) {
	w.t.Helper()
	Must(w.t, w.do(sendKeys, object{"id": w.await(selector), "text": text}, nil))
}

// click clicks with the mouse, at a person's pace. It looks again if a new view replaces the element first.
func (w *window) click(selector string) {
	w.t.Helper()
	time.Sleep(time.Until(w.clicked.Add(doubleClick)))
	eventually(w.t, func() error {
		id, err := w.find(selector)
		if err != nil {
			return err
		}
		return w.do(click, object{"id": id}, nil)
	})
	w.clicked = time.Now()
}

// watch starts to collect the page's script errors, for inspect.
func (w *window) watch() {
	w.t.Helper()
	Must(w.t, w.run(`const faults = (document.documentElement.faults = []);
		addEventListener("error", (event) => faults.push(event.message));
		addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
		addEventListener("securitypolicyviolation", (event) => faults.push("blocked by " + event.violatedDirective));`, nil))
}

// inspect fails the test if the page has had an error, has reloaded or is too wide.
// It saves a screenshot if LASTCOIN_SHOTS names a folder.
func (w *window) inspect(moment string) {
	w.t.Helper()
	var faults []string
	Must(w.t, w.run(`const page = document.documentElement;
		if (page.scrollWidth > page.clientWidth) return ["it scrolls sideways"];
		return page.faults?.splice(0) ?? ["it has reloaded"]`, &faults))
	if len(faults) > 0 {
		w.t.Errorf("the %s at %s: %s", w.name, moment, strings.Join(faults, "; "))
	}
	if folder := os.Getenv("LASTCOIN_SHOTS"); folder != "" {
		var png []byte
		Must(w.t, w.do(screenshot, object{"full": false}, &png))
		file := fmt.Sprintf("%s-%s-%s.png", filepath.Base(w.t.Name()), w.name, moment)
		Must(w.t, os.WriteFile(filepath.Join(folder, file), png, 0o600))
	}
}
