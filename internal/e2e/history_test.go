package e2e_test

import (
	"bytes"
	"crypto/rand"
	"fmt"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/PuerkitoBio/goquery"

	. "lastcoin/internal/e2e/webtest"
	"lastcoin/internal/lesson/onepile"
	"lastcoin/internal/room"
	"lastcoin/internal/session"
	"lastcoin/internal/session/sessiontest"
)

// storeClosed stores a closed session of the site's first teacher.
func storeClosed(t *testing.T, site *Site, title string, created time.Time) int64 {
	t.Helper()
	info := session.NewInfo(1, title, sessiontest.Settings(), created, room.NewRand())
	info.Closed = true
	id, err := site.Store.CreateSession(t.Context(), info)
	Must(t, err)
	return id
}

// pairUnder starts act one for a class of two, under a variant.
func pairUnder(site *Site, teacher *Visitor, title string, variant onepile.Variant) *Class {
	class := site.Class(teacher, 2, url.Values{"title": {title}})
	settings := sessiontest.Settings()
	settings.Plan = variant.Plan()
	class.Do(func(s *session.Session, _ session.Moment) error { return s.Configure(settings) })
	class.Reach("act1")
	return class
}

func titlesIn(dashboard *Page, section string) string {
	return strings.Join(dashboard.Find(section+" .title").Map(func(_ int, s *goquery.Selection) string { return s.Text() }), "|")
}

func TestTheDashboardSetsRunningSessionsApart(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		teacher := site.Teacher("teacher@school.example")
		empty := teacher.Get("/sessions")
		Equal(t, "the invitation", empty.Link(".welcome a"), site.URL+"/preview")
		Equal(t, "one click leads to", empty.Submit("main button.primary", nil).Step(), "lobby")

		site.Class(teacher, 0, url.Values{"title": {"<b>Done</b>"}}).Reach("ended")
		pairUnder(site, teacher, "Left", onepile.Flags).Press("pause")
		site.Class(site.Teacher("other@school.example"), 0, url.Values{"title": {"Not mine"}})
		const lobby = "Sat 1 Jan 2000, 00:00"
		dashboard := teacher.Get("/sessions").Says("2 students", "Now at: Act one", "21 flags, take up to 3, last flag wins")
		Equal(t, "running", titlesIn(dashboard, "#running"), "Left|"+lobby)
		Equal(t, "running comes before the lessons", dashboard.Has("#running + .start"), true)
		Equal(t, "past", titlesIn(dashboard, "#past"), "<b>Done</b>")

		site.Stop()
		time.Sleep(3 * 24 * time.Hour)
		site.Start()
		dashboard = teacher.Get("/sessions").Says("Stopped at: Act one")
		Equal(t, "running after a weekend", titlesIn(dashboard, "#running"), lobby)
		teacher.Get(dashboard.Link("#past .title")).Says("Act one: 20 flags")
		dashboard.Submit("#ticked button", nil).Says("Side by side")
		teacher.Get("/export/strip.csv")
		Equal(t, "rooms loaded by looking back", len(site.Rooms.Live()), 0)
	})
}

func TestTheDashboardSearchesAndPages(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		teacher := site.Teacher("teacher@school.example")
		teacher.SetCookie("lastcoin_zone", "Asia/Tokyo")
		for day := 1; day <= 30; day++ {
			storeClosed(t, site, fmt.Sprint("Élèves ", day), time.Date(1999, time.March, day, 20, 0, 0, 0, time.UTC))
		}
		storeClosed(t, site, "100% set", time.Now())
		search := func(typed url.Values) *Page { return teacher.Get("/sessions").Submit(".search button", typed) }

		first := search(url.Values{"q": {" ELEVES "}}).Says("30 sessions found", "Page 1 of 2")
		second := first.Press("page", 2)
		Equal(t, "the second page", titlesIn(second, "#past"), "Élèves 5|Élèves 4|Élèves 3|Élèves 2|Élèves 1")
		Equal(t, "a third page", second.Has(Button("page", 3)), false)
		teacher.Get("/sessions?page=99").Says("Page 2 of 2")
		teacher.Get("/sessions?page=-1").Says("Page 1 of 2")
		Equal(t, "a search for %", titlesIn(search(url.Values{"q": {"%"}}), "#past"), "100% set")
		search(url.Values{"q": {"_"}}).Says("0 sessions found")

		days := search(url.Values{"from": {"1999-03-03"}, "to": {"1999-03-04"}}).Says("Wed 3 Mar 1999, 05:00")
		Equal(t, "two days in Tokyo", titlesIn(days, "#past"), "Élèves 3|Élèves 2")
		Equal(t, "their export", csvColumns(t, days.Submit(`[formaction$="summary.csv"]`, nil), "title", "date", "time", "act"),
			"Élèves 2,1999-03-03,05:00,1|Élèves 2,1999-03-03,05:00,2|Élèves 3,1999-03-04,05:00,1|Élèves 3,1999-03-04,05:00,2")

		refused := search(url.Values{"q": {"set"}, "from": {"3/4/1999"}}).Says("year, month and day")
		Equal(t, "what was typed is kept", refused.Has(`#q[value=set]`) && refused.Has(`#from[value="3/4/1999"]`), true)
		Equal(t, "an export with that date", teacher.Get("/export/strip.csv?from=3/4/1999").Status, http.StatusBadRequest)
	})
}

func TestASessionIsRenamedAndRunAgain(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		teacher := site.Teacher("teacher@school.example")
		class := pairUnder(site, teacher, "Old", onepile.Flags)
		form := teacher.Get(teacher.Get("/sessions").Link(`[href*="/rename"]`))
		form.Submit("main .primary", url.Values{"title": {"  "}}).Says("Type a title")
		long := strings.Repeat("x", session.MaxTitle+1)
		refused := form.Submit("main .primary", url.Values{"title": {long}})
		Equal(t, "a long title, refused and kept", refused.Find("#title[aria-invalid]").AttrOr("value", ""), long)
		form.Submit("main .primary", url.Values{"title": {" New  name "}})
		class.Press("pause").Says("New name")
		dashboard := teacher.Get("/sessions")
		Equal(t, "the title after the room has saved again", titlesIn(dashboard, "#running"), "New name")

		again := site.ClassAt(dashboard.Submit(".actions button", nil), 0)
		s, err := site.Store.Session(t.Context(), again.ID)
		Must(t, err)
		Equal(t, "the rules", s.Info().Plan, onepile.Flags.Plan())
		Equal(t, "a fresh class", again.Door != class.Door && s.Results().Students == 0, true)
	})
}

func TestHistorysLinksHoldUnderASubpath(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		teacher := site.Teacher("teacher@school.example")
		flags := sessiontest.Settings()
		flags.Plan = onepile.Flags.Plan()
		Must(t, site.Store.SavePreset(t.Context(), 1, "Sixth form", flags))
		class := site.ClassAt(teacher.Get("/sessions").Submit(".presets button", nil), 2)
		class.Reach("act1")
		Equal(t, "the saved setting's pile", class.Phone(0).Pile(), 20)

		for _, path := range []string{"/sessions?q=jan", "/sessions/compare", "/sessions/1/results", "/sessions/1/rename", "/sessions/1/delete"} {
			page := teacher.Get(path)
			Equal(t, path, page.Status, http.StatusOK)
			for _, attribute := range []string{"href", "action", "formaction"} {
				Equal(t, path+" has a stray "+attribute, page.Has(fmt.Sprintf(`main [%s]:not([%[1]s^="/nim/"])`, attribute)), false)
			}
		}
	}, PublicURL("http://"+Host+"/nim"))
}

func TestAnotherTeachersSessionsAreOutOfReach(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		class := site.Class(site.Teacher("teacher@school.example"), 0, url.Values{"title": {"Mine"}})
		other := site.Admin("other@school.example")
		own := site.Class(other, 0, nil)
		for _, path := range []string{"/sessions/compare", "/export/summary.csv", "/export/strip.csv"} {
			alone := other.Get(fmt.Sprint(path, "?id=", class.ID)).Says("deleted or no longer shared: 1")
			Equal(t, path+" is not found", alone.Status == http.StatusNotFound, path != "/sessions/compare")
			Equal(t, path+" lists it", alone.Has(rowOf(class)), false)
			Equal(t, path+" leaks", strings.Contains(other.Get(fmt.Sprint(path, "?id=", class.ID, "&id=", own.ID)).Body, "Mine"), false)
		}
		for _, action := range []string{"/again", "/rename", "/delete", "/pool"} {
			Equal(t, action, other.Post(class.Console+action, url.Values{"title": {"x"}, "pool": {"on"}}).Status, http.StatusNotFound)
		}
		class.Press().Says("Mine")
	})
}

func databaseBytes(t *testing.T, site *Site) []byte {
	t.Helper()
	database, err := os.ReadFile(filepath.Join(site.Dir, "lastcoin.db"))
	Must(t, err)
	log, err := os.ReadFile(filepath.Join(site.Dir, "lastcoin.db-wal"))
	Must(t, err)
	return append(database, log...)
}

func TestDeletingASessionErasesIt(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		teacher := site.Teacher("teacher@school.example")
		class := site.SampleLesson(teacher, "act2")
		titles := []string{rand.Text(), rand.Text()}
		for _, title := range titles {
			Must(t, site.Store.Checkpoint(t.Context()))
			teacher.Post(class.Console+"/rename", url.Values{"title": {title}})
		}
		kept := pairUnder(site, teacher, "Kept", onepile.Coins)
		s, err := site.Store.Session(t.Context(), class.ID)
		Must(t, err)
		traces := append([]string{s.Info().BoardToken}, titles...)
		for student := range session.StudentID(Sample().Students) {
			key := s.Student(student).Key
			traces = append(traces, string(key[:]))
		}
		board := class.Projector().Watch()

		question := teacher.Get(class.Console+"/delete").Says(titles[1], "still running")
		Equal(t, "on disk until confirmed", bytes.Contains(databaseBytes(t, site), []byte(titles[1])), true)
		Equal(t, "left", titlesIn(question.Submit("main .danger", nil).Says("has been deleted"), "main"), "Kept")
		disk := databaseBytes(t, site)
		for _, trace := range traces {
			Equal(t, fmt.Sprintf("%q on disk", trace), bytes.Contains(disk, []byte(trace)), false)
		}
		Settle()
		Equal(t, "the board's stream has ended", board.Ended(), true)
		for _, address := range []string{class.Console, class.Board, class.Door, class.Console + "/results"} {
			Equal(t, address, teacher.Get(address).Status, http.StatusNotFound)
		}
		kept.Play(1)
	})
}
