package e2e_test

import (
	"fmt"
	"net/http"
	"net/url"
	"path"
	"strings"
	"testing"
	"time"

	. "lastcoin/internal/e2e/webtest"
	"lastcoin/internal/session"
)

func makeBoardLink(teacher *Visitor) string {
	return teacher.Get("/slides").Submit("main button.primary", nil).Text("#board-link")
}

// checkSlide checks the step on an open slide, and on one opened afresh.
func checkSlide(t *testing.T, site *Site, link string, open *Stream, when, want string) {
	t.Helper()
	time.Sleep(1500 * time.Millisecond)
	Equal(t, "the open slide "+when, open.View().Step(), want)
	Equal(t, "a fresh slide "+when, site.Visitor().Get(link).Step(), want)
}

func TestOneLinkServesClassAfterClass(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		teacher := site.Teacher("teacher@school.example")
		link := makeBoardLink(teacher)
		Equal(t, "the link", path.Dir(link), "https:/school.example/coins/live")
		link = "/live/" + path.Base(link)
		slide := site.Visitor().Get(link).Watch()
		check := func(when, want string) { t.Helper(); checkSlide(t, site, link, slide, when, want) }

		site.Class(site.Teacher("other@school.example"), 0, nil)
		check("with only another teacher's session", "blank")
		first := site.Class(teacher, 2, nil)
		check("in the first lobby", "lobby")
		first.Reach("rung4")
		check("at the pen", "rung4")
		first.Press("end", "end")
		check("after End", "blank")
		teacher.Get("/slides").Says("It is blank now")

		second := site.Class(teacher, 0, url.Values{"title": {"Second period"}})
		second.Reach("rules")
		check("in the next class", "rules")
		teacher.Get("/slides").Says("It is showing Second period")

		teacher.Get(site.Class(teacher, 0, nil).Console+"/slides").Says("is not following").Submit("main form button", nil).Says("is showing this session")
		check("pointed at another lobby", "lobby")

		epoch, _, _ := strings.Cut(slide.View().Find("#live").AttrOr("data-view", ""), ".")
		for _, view := range slide.Views() {
			if !view.Has(`[data-view^="` + epoch + `."]`) {
				t.Errorf("the view of %s is of another epoch, which a page could not return to", view.Step())
			}
		}
		checkBoardKeptItsSecrets(t, slide.Views())
	}, PublicURL("https://school.example/coins"))
}

func TestTheLinkFollowsTheSessionBeingTaught(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		teacher := site.Teacher("teacher@school.example")
		link := makeBoardLink(teacher)
		slide := site.Visitor().Get(link).Watch()
		check := func(when, want string) { t.Helper(); checkSlide(t, site, link, slide, when, want) }

		first := site.Class(teacher, 2, nil)
		first.Reach("rules")
		second := site.Class(teacher, 0, nil)
		check("at the rules, with the next class prepared", "rules")
		first.Reach("act1")
		teacher.Post(first.Console+"/again", nil)
		check("in act one, after Run again", "act1")

		second.Press("next")
		check("after a press on another console", "rules")
		teacher.Get(first.Board).Press("action", "pause")
		check("after a press on the first board", "act1")
		second.Press("end", "cancel", "end", "end")
		check("after the other session is ended", "act1")

		time.Sleep(session.BoardLingers)
		check("in the session made by Run again, once the first has lapsed", "lobby")
	})
}

func TestTheLinkGoesBlankWhenNobodyPressesEnd(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		teacher := site.Teacher("teacher@school.example")
		class := site.Class(teacher, 2, nil)
		link := makeBoardLink(teacher)
		time.Sleep(2 * session.BoardLingers)
		slide := site.Visitor().Get(link).Watch()
		check := func(when, want string) { t.Helper(); checkSlide(t, site, link, slide, when, want) }
		check("in a lobby made long ago", "lobby")

		class.Reach("rung4")
		time.Sleep(session.BoardLingers - 2*time.Second)
		check("during a long discussion", "rung4")
		check("abandoned midway", "blank")
		class.Press().Says("Your board link is blank.").Submit(linkNotice+" button", nil)
		check("shown again", "rung4")
		class.Reach("ended")
		check("taken up again", "ended")
		time.Sleep(session.TakeawayLingers)
		check("left at the takeaway", "blank")
	})
}

func TestDeletingASessionDoesNotBringBackTheOneBefore(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		teacher := site.Teacher("teacher@school.example")
		link := makeBoardLink(teacher)
		site.Class(teacher, 2, nil).Reach("ended")
		mistake := site.Class(teacher, 0, nil)
		Must(t, site.Store.DeleteSession(t.Context(), mistake.ID))
		Equal(t, "the slide", site.Visitor().Get(link).Step(), "blank")
	})
}

func TestNewCodeMovesTheLinkAndShutsOutTheOldBoard(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		teacher := site.Teacher("teacher@school.example")
		link, class := makeBoardLink(teacher), site.Class(teacher, 0, nil)
		old, slide := class.Projector(), teacher.Get(link).Watch()
		renewed := site.ClassAt(class.Press("newcode", "newcode"), 0)
		Settle()
		slide.View().Says(session.Code(path.Base(renewed.Door)).Spaced())
		Equal(t, "the old board", class.Projector().Status, http.StatusNotFound)
		page := teacher.Get(link)
		if strings.Contains(old.Body, path.Base(link)) || strings.Contains(page.Body, path.Base(renewed.Board)) {
			t.Error("one link gives the other away")
		}
		Equal(t, "the link has controls for its owner", page.Has("form"), false)
	})
}

func TestALinkStopsAtOnce(t *testing.T) {
	t.Parallel()
	for name, stop := range map[string]func(*testing.T, *Site, *Visitor, int64){
		"replaced": func(t *testing.T, site *Site, teacher *Visitor, _ int64) {
			page := teacher.Get("/slides")
			fresh := page.Submit("[name=replaces]", nil).Text("#board-link")
			Equal(t, "the link after the same form is sent again", page.Submit("[name=replaces]", nil).Text("#board-link"), fresh)
			Equal(t, "the new link", site.Visitor().Get(fresh).Status, http.StatusOK)
		},
		"disabled": func(t *testing.T, site *Site, _ *Visitor, id int64) {
			manageStaff(site.Admin("head@school.example"), "disable")
		},
		"removed": func(t *testing.T, site *Site, _ *Visitor, id int64) {
			site.Admin("head@school.example").Post(fmt.Sprint("/admin/teachers/", id), url.Values{"action": {"remove"}})
		},
	} {
		t.Run(name, func(t *testing.T) {
			Run(t, func(t *testing.T, site *Site) {
				teacher := site.Teacher("teacher@school.example")
				account, _, err := site.Store.TeacherByEmail(t.Context(), "teacher@school.example")
				Must(t, err)
				link := makeBoardLink(teacher)
				site.Class(teacher, 0, nil)
				slide := site.Visitor().Get(link).Watch()
				Settle()
				stop(t, site, teacher, account.ID)
				time.Sleep(time.Second)
				Equal(t, "the stream has ended", slide.Ended(), true)
				Equal(t, "the poll says so", site.Visitor().Get(link+"/view").Header.Get("Lastcoin-Problem"), "gone")
				Equal(t, "the page", site.Visitor().Get(link).Says("no longer works").Status, http.StatusNotFound)
			})
		})
	}
}

func TestABlankLinksStreamsAreBounded(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		page := site.Visitor().Get(makeBoardLink(site.Teacher("teacher@school.example")))
		oldest, second := page.Watch(), page.Watch()
		for range 31 {
			page.Watch()
		}
		Settle()
		Equal(t, "the oldest of 33 has ended", oldest.Ended(), true)
		Equal(t, "the next has ended", second.Ended(), false)
	})
}
