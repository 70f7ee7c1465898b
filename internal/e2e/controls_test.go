package e2e_test

import (
	"fmt"
	"net/url"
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

// checkControls holds the console and the toolbar to their limits, as the class is now.
func checkControls(t *testing.T, class *Class, state string) {
	t.Helper()
	console, board := class.Press(), class.Teacher.Get(class.Board)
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
		// Whatever is allowed is somewhere, once. Back gives its place to Cancel, and only the lobby's console has the devices.
		for _, action := range allowed(class) {
			if n := screen.part.Find(Button("action", action)).Length(); n != 1 && !forSeatsOrLobby(action) || n > 1 {
				t.Errorf("%s the %s has %d buttons for %s", where, screen.name, n, action)
			}
		}
	}
	Equal(t, where+" the number of main controls", console.Find("#console .primary").Length(), 1)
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

// Each class has every notice at once: its teacher's link is elsewhere, seats are unused and a pair floods the counts.
func TestEveryStateShowsFewControlsAndNoneDisabled(t *testing.T) {
	t.Parallel()
	for _, plan := range lessons.Published() {
		for _, devices := range session.AllDevices {
			t.Run(plan.Lesson+"/"+string(devices), func(t *testing.T) {
				t.Parallel()
				Run(t, func(t *testing.T, site *Site) { walkControls(t, troubledClass(site, plan, devices), plan) })
			})
		}
	}
}

func troubledClass(site *Site, plan *lesson.Plan, devices session.Devices) *Class {
	teacher, typed := site.Teacher("teacher@school.example"), url.Values{"lesson": {plan.Lesson}}
	earlier := site.Class(teacher, 4, typed) // to pool with
	earlier.Reach("act1")
	earlier.PlayMany(2)
	earlier.Press("end", "end")
	class := site.Class(teacher, 6, typed)
	class.Press(string(devices.Action()))
	return class
}

func walkControls(t *testing.T, class *Class, plan *lesson.Plan) {
	// try presses a button if it is there, checks the state that it leads to, and reports whether it was.
	try := func(name string, value any) bool {
		console := class.Press()
		found := console.Has(Button(name, value))
		if found {
			console.Press(name, value)
			checkControls(t, class, fmt.Sprint("after ", name, "=", value))
		}
		return found
	}
	checkControls(t, class, "at first")
	for _, step := range plan.Steps {
		if step.ID == "act1" {
			class.PlayMany(3)
			class.Throw(20)
			class.Join()
		}
		if step.Kind == lesson.Lobby || step.ID == "act1" {
			time.Sleep(tabClosed)
			synctest.Wait()
			checkControls(t, class, "with unused seats")
		}
		if try("control", "start") {
			for console := class.Press(); console.Has("[name=take]"); console = class.Press() {
				try("take", console.Find("[name=take]").Last().AttrOr("value", ""))
			}
			try("control", "close")
		}
		if try("action", "ask") {
			try("action", "ask")
		}
		if step.Kind == lesson.Chart && try("pool", "on") {
			try("pool", "off")
		}
		if (step.Kind == lesson.End || step.Kind == lesson.Debrief && step.Page == 0) && try("action", "check") || step.Timed() {
			for _, action := range []string{"pause", "bell", "next", "cancel", "back", "resume", "next"} {
				try("action", action)
			}
			if !step.Timed() {
				try("action", "next")
			}
		}
		try("action", "next")
	}
	Equal(t, "the last step", class.Press().Step(), "ended")
	for _, action := range []string{"back", "next", "end", "end", "leaveout", "putback"} {
		try("action", action)
	}
}
