package e2e_test

import (
	"net/url"
	"path"
	"testing"
	"time"

	. "lastcoin/internal/e2e/webtest"
	"lastcoin/internal/session"
)

// slideshow is a teacher with their board link open in a slide.
type slideshow struct {
	t       *testing.T
	site    *Site
	teacher *Visitor
	link    string
	open    *Stream
}

func runSlideshow(t *testing.T, test func(*testing.T, slideshow)) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		teacher := site.Teacher(staffEmail)
		link := makeBoardLink(teacher)
		test(t, slideshow{t, site, teacher, link, site.Visitor().Get(link).Watch()})
	})
}

func (s slideshow) class(title string, students int) *Class {
	return s.site.Class(s.teacher, students, url.Values{"title": {title}})
}

// shows checks whose code is on the open slide, and on one opened afresh.
func (s slideshow) shows(when string, class *Class) {
	s.t.Helper()
	time.Sleep(time.Second)
	want := session.Code(path.Base(class.Door)).Spaced()
	Equal(s.t, "the open slide "+when, s.open.View().Text(".code"), want)
	Equal(s.t, "a fresh slide "+when, s.site.Visitor().Get(s.link).Text(".code"), want)
}

const linkNotice = "#link-elsewhere"

func TestTwoLobbiesShowNoCodeUntilOneIsChosen(t *testing.T) {
	for name, choose := range map[string]func(*Class){
		"its button":       func(class *Class) { class.Press().Submit(linkNotice+" button", nil) },
		"a press":          func(class *Class) { class.Press("lock", "unlock") },
		"a student's join": func(class *Class) { class.Join() },
	} {
		t.Run(name, func(t *testing.T) {
			runSlideshow(t, func(t *testing.T, s slideshow) {
				first := s.class("Period 1", 0)
				s.shows("with one lobby", first)
				firstConsole := first.Press().Watch()
				second := s.class("Period 2", 0)
				secondConsole := second.Press().Watch()
				s.teacher.Get(first.Board)
				time.Sleep(61 * time.Minute)
				checkSlide(t, s.site, s.link, s.open, "with two lobbies", "blank")
				s.open.View().Says("choose Show this session")
				firstConsole.View().Says("Several sessions are waiting")
				secondConsole.View().Says("Several sessions are waiting")

				choose(first)
				s.class("Period 3", 1)
				s.shows("once it is chosen", first)
				s.open.View().Says("Period 1")
				Equal(t, "its console warns", firstConsole.View().Has(linkNotice), false)
				secondConsole.View().Says("Your board link is showing another session: Period 1.")
			})
		})
	}
}

func TestOpeningAPageNeverMovesTheLink(t *testing.T) {
	for _, step := range []string{"rules", "act1", "rung2", "debrief", "ended"} {
		t.Run(step, func(t *testing.T) {
			runSlideshow(t, func(t *testing.T, s slideshow) {
				onPaper := s.site.Class(s.teacher, 0, url.Values{"title": {"Period 1"}, "devices": {"none"}})
				next := s.class("Period 2", 0)
				onPaper.Reach(step)
				console := next.Press().Says("showing another session: Period 1")
				s.teacher.Get(next.Board)
				checkSlide(t, s.site, s.link, s.open, "after opening the next class", step)

				Equal(t, "a warning after its button", console.Submit(linkNotice+" button", nil).Has(linkNotice), false)
				s.shows("after the button", next)
			})
		})
	}
}

func TestANewSessionTakesTheLinkOnlyFromADebrief(t *testing.T) {
	runSlideshow(t, func(t *testing.T, s slideshow) {
		old := s.class("Period 1", 2)
		for _, step := range []string{"lobby", "act1", "strip2"} {
			old.Reach(step)
			early := s.class("Too early", 0)
			checkSlide(t, s.site, s.link, s.open, "after New session", step)
			early.Press("end", "end")
		}
		old.Reach("debrief")
		next := s.class("Period 2", 0)
		s.shows("after New session", next)
		old.Press().Says("showing another session: Period 2").Submit(linkNotice+" button", nil)
		checkSlide(t, s.site, s.link, s.open, "after the old console's button", "debrief")
		old.Press("end", "end")
		s.shows("after ending the old session", next)
	})
}

func TestTheLinkPassesToTheLobbyThatWaits(t *testing.T) {
	for name, finish := range map[string]func(*Class){
		"ended":     func(old *Class) { old.Press("end", "end") },
		"deleted":   func(old *Class) { old.Teacher.Get(old.Console+"/delete").Submit("main button.danger", nil) },
		"abandoned": func(*Class) { time.Sleep(session.BoardLingers) },
	} {
		t.Run(name, func(t *testing.T) {
			runSlideshow(t, func(t *testing.T, s slideshow) {
				old := s.class("Period 1", 2)
				old.Reach("rung2")
				next := s.class("Period 2", 0)
				console := next.Press().Says("another session").Watch()
				finish(old)
				s.shows("afterwards", next)
				Equal(t, "the console still warns", console.View().Has(linkNotice), false)
			})
		})
	}
}

func TestAFreeLinkPrefersAClassUnderWayToAForgottenLobby(t *testing.T) {
	runSlideshow(t, func(t *testing.T, s slideshow) {
		s.class("Tried last week", 1).Reach("rules")
		time.Sleep(61 * time.Minute)
		today := s.class("Today", 2)
		today.Reach("trays1")
		s.class("A mistake", 0).Press("next", "end", "end")
		checkSlide(t, s.site, s.link, s.open, "after the mistake is ended", "trays1")

		today.Press("end", "end")
		s.class("Tomorrow", 0)
		checkSlide(t, s.site, s.link, s.open, "with the forgotten lobby and a new one", "blank")
	})
}

func TestAFirstLinkStartsOnTheClassAtWork(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		teacher := site.Teacher(staffEmail)
		site.Class(teacher, 2, nil).Reach("rules")
		Equal(t, "a warning with no link", site.Class(teacher, 0, nil).Press().Has(linkNotice), false)
		Equal(t, "the slide", site.Visitor().Get(makeBoardLink(teacher)).Step(), "rules")
	})
}

func TestAnOpenSlideOutlastsADatabaseFailure(t *testing.T) {
	runSlideshow(t, func(t *testing.T, s slideshow) {
		class := s.class("Period 1", 0)
		s.shows("at first", class)
		Must(t, s.site.Store.Close())
		time.Sleep(5 * time.Minute)
		s.site.Visitor().Get(s.link + "/view").Says("Period 1")
		Equal(t, "the stream has ended", s.open.Ended(), false)
	})
}
