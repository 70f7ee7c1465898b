//go:build ci

// Package engines plays a lesson in the browser engines other than Chromium's: WebKit, which
// every iPhone runs, and Firefox. It finds things only by the names that the docs promise.
package engines

import (
	"errors"
	"fmt"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	. "lastcoin/internal/e2e/webtest"
)

const noQuestion = "[data-step]:not(:has([name=answer]:enabled))"

func TestALessonWithAVoteAndTheCheck(t *testing.T) {
	for name, start := range map[string]func(*testing.T, string) driver{"webkit": startWebKit, "firefox": startFirefox} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			l := newLesson(t, start)
			l.reach("act1")
			l.playARound(21)

			Must(t, l.phone.do(refresh, object{}, nil))
			l.phone.watch()
			l.playARound(17)

			l.loseStreams()
			l.playARound(13)
			l.net.streamsOnly.Store(true)
			l.playARound(9)
			l.playARound(5)
			l.take(1)

			l.reach("rung1")
			l.press("ask")
			l.answer(1)
			l.inspect("vote")
			l.press("next")
			l.phone.await(noQuestion)

			l.reach("debrief")
			l.console.click("details:has([name=action][value=check]) > summary")
			l.press("check")
			l.answer(3)
			l.inspect("check")
			l.press("next")
			l.press("next") // a clock is stopped by a second press
			l.phone.await(noQuestion)
			l.inspect("marks")
		})
	}
}

// network stands between the browser and the site, and counts what passes.
type network struct {
	posts, streams atomic.Int32
	streamsOnly    atomic.Bool // refuses the browser's polls, which would hide a stream that does not work
}

func (n *network) pass(w http.ResponseWriter, r *http.Request, site http.Handler) {
	switch {
	case !r.URL.IsAbs(): // from the test itself: only the browser uses the site as its proxy
	case r.URL.Host != Host, n.streamsOnly.Load() && strings.HasSuffix(r.URL.Path, "/view"):
		http.Error(w, "Bad Gateway", http.StatusBadGateway)
		return
	case r.Method == http.MethodPost:
		defer n.posts.Add(1)
	case r.Header.Get("Accept") == "text/event-stream":
		n.streams.Add(1)
	}
	site.ServeHTTP(w, r)
}

// lesson is a class of two: one student in the browser, and a partner without one.
type lesson struct {
	t                     *testing.T
	site                  *Site
	net                   network
	console, board, phone *window
	partner               *Visitor
	door                  string
}

func newLesson(t *testing.T, start func(t *testing.T, proxy string) driver) *lesson {
	const origin = "http://" + Host
	l := &lesson{t: t, site: Listen(t, PublicURL(origin))}
	l.site.Intercept(l.net.pass)
	b := &browser{t: t, drive: start(t, strings.Replace(l.site.URL, origin, "127.0.0.1", 1))}

	link, err := l.site.Accounts.FirstRunLink(t.Context())
	Must(t, err)
	l.console = b.open("console", 1200, 850, origin+link.Path())
	l.console.fill("[name=email]", "teacher@school.example")
	l.console.fill("[name=password]", "twenty-one coins")
	l.console.click("main button")
	l.console.click(`form[action="/sessions/new"] button`)

	l.door = l.console.link(`a[href*="/j/"]`)
	l.board = b.open("board", 1024, 700, l.console.link(`a[href*="/board/"]`))
	l.phone = b.open("phone", 390, 800, l.door)
	l.phone.click("[name=join]")
	l.partner = l.site.Visitor()
	l.partner.Get(l.door).Press("join", 1)
	for _, w := range l.windows() {
		w.await("[data-step=lobby]")
		w.watch()
	}
	return l
}

func (l *lesson) windows() []*window { return []*window{l.console, l.board, l.phone} }

// step returns the step that the server is at.
func (l *lesson) step() string { return l.partner.Get(l.door).Step() }

// inspect waits for every window to show the server's step, and checks each.
func (l *lesson) inspect(moment string) {
	l.t.Helper()
	for _, w := range l.windows() {
		w.await("[data-step=" + l.step() + "]")
		w.inspect(moment)
	}
}

// send clicks a button, and waits until the server has handled its form.
func (l *lesson) send(w *window, button string) {
	l.t.Helper()
	before := l.net.posts.Load()
	w.click(button)
	eventually(l.t, func() error {
		if l.net.posts.Load() == before {
			return fmt.Errorf("the %s sent nothing for %s", w.name, button)
		}
		return nil
	})
}

func (l *lesson) press(action string) {
	l.t.Helper()
	l.send(l.console, Button("action", action))
}

// reach presses Next until step is shown, and inspects each step on the way.
func (l *lesson) reach(step string) {
	l.t.Helper()
	for shown := l.step(); shown != step; {
		if l.press("next"); l.step() != shown {
			shown = l.step()
			l.inspect(shown)
		}
	}
}

// take has the student whose turn it is take coins.
func (l *lesson) take(coins int) {
	l.t.Helper()
	if page := l.partner.Get(l.door); page.Has(Button("take", coins)) {
		page.Press("take", coins)
	} else {
		l.send(l.phone, Button("take", coins))
	}
}

// playARound has each student take two coins from pile, whoever is first.
func (l *lesson) playARound(pile int) {
	l.t.Helper()
	for _, left := range []int{pile - 2, pile - 4} {
		l.take(2)
		l.phone.await(fmt.Sprintf(`[data-pile="%d"]`, left))
		Equal(l.t, "the partner's pile", l.partner.Get(l.door).Pile(), left)
	}
}

// answer answers so many questions on the phone, and checks that a fresh page shows each as chosen.
func (l *lesson) answer(questions int) {
	l.t.Helper()
	for range questions {
		l.send(l.phone, "form:not(:has([aria-pressed=true])) [name=answer]")
	}
	l.phone.inspect("answered")
	Must(l.t, l.phone.do(refresh, object{}, nil))
	l.phone.watch()
	var chosen int
	Must(l.t, l.phone.run(`return document.querySelectorAll("[name=answer][aria-pressed=true]").length`, &chosen))
	Equal(l.t, "answers saved", chosen, questions)
}

// loseStreams restarts the server, and waits for every window to open a new stream.
func (l *lesson) loseStreams() {
	l.t.Helper()
	l.site.Stop()
	l.net.streams.Store(0)
	l.site.Start()
	eventually(l.t, func() error {
		if int(l.net.streams.Load()) < len(l.windows()) {
			return errors.New("a window did not reopen its stream")
		}
		return nil
	})
}
