package e2e_test

import (
	"fmt"
	"net/url"
	"path"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/PuerkitoBio/goquery"

	. "lastcoin/internal/e2e/webtest"
	"lastcoin/internal/lesson"
	"lastcoin/internal/lesson/lessons"
	"lastcoin/internal/session"
)

// shownControls returns the labels of the controls in a part of a page that are in no closed fold.
func shownControls(part *goquery.Selection) []string {
	part = part.Clone()
	part.Find("details:not([open]) > :not(summary), .more > :not(summary)").Remove()
	return part.Find("a, button, summary, select, textarea, input:not([type=hidden])").Map(func(_ int, control *goquery.Selection) string {
		return strings.Join(strings.Fields(control.Text()), " ")
	})
}

// A controlsWalk takes a class through its states, with every notice at once: the teacher's
// link is on another session, seats are unused, and a pair floods the counts.
type controlsWalk struct {
	*Class
	t     *testing.T
	other *Class
	seen  map[string]bool // the IDs of what the console has shown
}

// check holds the console and the toolbar to their limits, and returns the console.
func (w controlsWalk) check(state string) *Page {
	t, class := w.t, w.Class
	t.Helper()
	w.Teacher.Post(w.other.Console+"/link", nil)
	console, board := class.Press(), class.Teacher.Get(class.Board)
	for _, element := range console.Find("#notices *, #controls *").EachIter() {
		w.seen[element.AttrOr("id", "")] = true
	}
	where := fmt.Sprintf("at %s, %s,", console.Text(".where b"), state)
	for _, screen := range []struct {
		name string
		part *goquery.Selection
		most int
	}{{"console", console.Find("main"), 9}, {"toolbar", board.Find("#toolbar"), 7}} {
		if shown := shownControls(screen.part); len(shown) > screen.most {
			t.Errorf("%s the %s shows %d controls: %q", where, screen.name, len(shown), shown)
		}
		if screen.part.Find("[disabled]").Length() > 0 {
			t.Errorf("%s the %s has a disabled control", where, screen.name)
		}
		// Whatever is allowed is somewhere, once. Only the lobby has the devices, and a class on paper has no joining.
		for _, action := range allowed(class) {
			if n := screen.part.Find(Button("action", action)).Length(); n != 1 && !forSeatsOrLobby(action) || n > 1 {
				t.Errorf("%s the %s has %d buttons for %s", where, screen.name, n, action)
			}
		}
	}
	Equal(t, where+" the number of main controls", console.Find("#console .primary").Length(), 1)
	return console
}

func forSeatsOrLobby(action session.Action) bool {
	return strings.HasPrefix(string(action), "devices-") || action == session.Lock || action == session.Unlock || action == session.NewCode
}

func allowed(class *Class) (actions []session.Action) {
	class.Do(func(s *session.Session, m session.Moment) error {
		actions = s.Console(m).Allowed
		return nil
	})
	return actions
}

func TestEveryStateShowsFewControlsAndNoneDisabled(t *testing.T) {
	t.Parallel()
	for _, plan := range lessons.Published() {
		for _, devices := range session.AllDevices {
			t.Run(plan.Lesson+"/"+string(devices), func(t *testing.T) {
				t.Parallel()
				Run(t, func(t *testing.T, site *Site) { newControlsWalk(t, site, plan, devices).through(plan) })
			})
		}
	}
}

func newControlsWalk(t *testing.T, site *Site, plan *lesson.Plan, devices session.Devices) controlsWalk {
	teacher, typed := site.Teacher("teacher@school.example"), url.Values{"lesson": {plan.Lesson}}
	makeBoardLink(teacher)
	other := site.Class(teacher, 4, typed) // also to pool with
	other.Reach("act1")
	other.PlayMany(2)
	other.Reach("debrief")
	class := site.Class(teacher, 6, typed)
	class.Press(string(devices.Action()))
	return controlsWalk{class, t, other, map[string]bool{}}
}

func (w controlsWalk) through(plan *lesson.Plan) {
	console := w.check("at first")
	// try presses each button that is there, checks the state that it leads to, and reports whether the last was.
	try := func(name string, values ...string) (found bool) {
		for _, value := range values {
			if found = console.Has(Button(name, value)); found {
				console.Press(name, value)
				console = w.check("after " + name + "=" + value)
			}
		}
		return found
	}
	for _, step := range plan.Steps {
		if step.ID == "act1" {
			w.PlayMany(3)
			w.Throw(20)
			w.Join()
		}
		if step.Kind == lesson.Lobby || step.ID == "act1" {
			time.Sleep(tabClosed)
			synctest.Wait()
			console = w.check("with unused seats")
		}
		if step == plan.LastQuestion() {
			try("action", "tree", "curve", "return")
		}
		if (step.Kind == lesson.Intro || step == plan.LastQuestion()) && try("control", "start") {
			try("control", "second")
			for console.Has("[name=take]") {
				try("take", console.Find("[name=take]").Last().AttrOr("value", ""))
			}
			try("control", "close")
		}
		try("action", "ask", "ask")
		if step.Kind == lesson.Chart {
			try("pool", "on", "off")
		}
		if step.Timed() || step.Page == 0 && try("action", "check") {
			try("action", "pause", "bell", "next", "cancel", "back", "resume", "next", "next")
		}
		for console.Has("#do-next") && console.Text(".where b") == step.Name.In(w.t.Context()) {
			try("action", "next")
		}
	}
	try("action", "back", "next", "end", "end", "leaveout", "putback")
	for _, id := range []string{"link-elsewhere", "suggest-drop", "flood", "pool-off", "do-putback", "to-results"} {
		Equal(w.t, "the walk came by "+id, w.seen[id], true)
	}
}

func TestTheLobbyKeepsToItsLimitWhileItAsksForTheAddress(t *testing.T) {
	Run(t, func(t *testing.T, site *Site) {
		teacher := site.Teacher("teacher@school.example")
		makeBoardLink(teacher)
		site.Class(teacher, 1, nil)
		class := site.Class(teacher, 1, nil)
		time.Sleep(tabClosed)
		console := teacher.Get(class.Console+"?address=change").Says("Show this session", "1 seat with no phone")
		Equal(t, "controls", len(shownControls(console.Find("main"))), 9)
	}, NoPublicURL)
}

func TestTheLobbyLeadsWithOpeningTheBoardUntilOneIsOpen(t *testing.T) {
	Run(t, func(t *testing.T, site *Site) {
		teacher := site.Teacher("teacher@school.example")
		link := "/live/" + path.Base(makeBoardLink(teacher))
		class := site.Class(teacher, 0, nil)
		console := class.Press().Watch()
		check := func(when, want string) {
			t.Helper()
			Settle()
			Equal(t, "the main control "+when, console.View().Find("#console .primary").AttrOr("id", ""), want)
		}
		check("at first", "to-board")
		for name, open := range map[string]func() *Page{
			"board":          class.Projector,
			"teacher's own":  func() *Page { return teacher.Get(class.Board) },
			"permanent link": func() *Page { return site.Visitor().Get(link) },
		} {
			page := open()
			check("once the "+name+" has loaded", "do-next")
			stream := page.Watch()
			time.Sleep(time.Minute)
			check("while the "+name+" is watching", "do-next")
			Must(t, stream.Close())
			time.Sleep(14 * time.Second)
			check("after the "+name+" has closed", "to-board")
		}
		site.Visitor().Get(class.Board + "/view")
		check("after a poll", "do-next")
	})
}

func TestTheToolbarAsksTheQuestionAndNeverAnswersIt(t *testing.T) {
	Run(t, func(t *testing.T, site *Site) {
		teacher := site.Teacher("teacher@school.example")
		for _, plan := range lessons.Published() {
			class := site.Class(teacher, 2, url.Values{"lesson": {plan.Lesson}})
			for console := class.Press(); console.Has("#do-next"); console = console.Press("action", "next") {
				board := teacher.Get(class.Board)
				if question := console.Text(".prompt h1"); strings.HasSuffix(question, "?") {
					Equal(t, "the toolbar's question", board.Text("#toolbar .question p"), question)
				}
				for _, private := range []string{console.Text(".answer p"), console.Text(".advice")} {
					if private != "" && strings.Contains(board.Text("#toolbar"), private) {
						t.Errorf("at %s the toolbar says %q", console.Step(), private)
					}
				}
			}
		}
	})
}
