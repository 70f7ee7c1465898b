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

func TestTheLinkGoesToTheConsoleThatIsOpened(t *testing.T) {
	runSlideshow(t, func(t *testing.T, s slideshow) {
		first, second := s.class("Period 1", 0), s.class("Period 2", 0)
		leftOpen := second.Press().Watch()
		Equal(t, "the console just opened warns", first.Press().Has(linkNotice), false)
		s.shows("after opening the first console", first)
		leftOpen.View().Says("Your board link is showing another session: Period 1.")

		s.teacher.Get(second.Board)
		s.shows("after opening the second board", second)
		Equal(t, "its console still warns", leftOpen.View().Has(linkNotice), false)
	})
}

func TestAClassAtWorkKeepsTheLink(t *testing.T) {
	for _, step := range []string{"lobby", "act1", "rung2", "act2"} {
		t.Run(step, func(t *testing.T) {
			runSlideshow(t, func(t *testing.T, s slideshow) {
				today := s.class("Today", 2)
				today.Reach(step)
				tomorrow := s.class("Tomorrow", 0)
				checkSlide(t, s.site, s.link, s.open, "after New session", step)
				console := tomorrow.Press().Says("showing another session: Today")
				Equal(t, "today's console warns", today.Press().Has(linkNotice), false)

				Equal(t, "a warning after its button", console.Submit(linkNotice+" button", nil).Has(linkNotice), false)
				s.shows("after the button", tomorrow)
			})
		})
	}
}

func TestANewSessionTakesTheLinkFromADebrief(t *testing.T) {
	runSlideshow(t, func(t *testing.T, s slideshow) {
		old := s.class("Period 1", 2)
		old.Reach("debrief")
		next := s.class("Period 2", 0)
		s.shows("after New session", next)
		old.Press().Says("showing another session: Period 2")
		s.shows("after a look at the old console", next)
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

func TestTomorrowsLobbyIsNotShownToTodaysClass(t *testing.T) {
	runSlideshow(t, func(t *testing.T, s slideshow) {
		today := s.class("Today", 2)
		tomorrow := s.class("Tomorrow", 0)
		console := tomorrow.Press().Watch()
		today.Press("next", "end", "end")
		checkSlide(t, s.site, s.link, s.open, "after today's lesson", "blank")
		console.View().Says("Your board link is blank.")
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

func TestALinksViewersNeedNoDatabase(t *testing.T) {
	runSlideshow(t, func(t *testing.T, s slideshow) {
		class := s.class("Period 1", 0)
		Must(t, s.site.Store.Close())
		time.Sleep(5 * time.Minute)
		s.shows("with the database closed", class)
		Equal(t, "the stream has ended", s.open.Ended(), false)
	})
}
