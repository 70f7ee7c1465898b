package e2e_test

import (
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"

	"lastcoin/internal/archive/export"
	. "lastcoin/internal/e2e/webtest"
	"lastcoin/internal/lesson/lessons"
)

// storeMarch stores "Class 1" to "Class 30", one on each of those days of March 1999. Their IDs are their numbers.
func storeMarch(t *testing.T, site *Site) *Visitor {
	t.Helper()
	teacher := site.Teacher("teacher@school.example")
	teacher.SetCookie("lastcoin_zone", "UTC")
	for day := 1; day <= 30; day++ {
		storeClosed(t, site, fmt.Sprint("Class ", day), time.Date(1999, time.March, day, 12, 0, 0, 0, time.UTC))
	}
	return teacher
}

func TestTicksOutlastPagesAndSearches(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		teacher := storeMarch(t, site)
		second := teacher.Get("/sessions").Submit(Button("page", 2), url.Values{"id": {"30", "29", "29", "999"}}).Says("Ticked: 2")
		Equal(t, "the pager", second.Text(".pages button:enabled"), "Newer")
		Equal(t, "ticked on the first page", titlesIn(second, "#elsewhere"), "Class 30|Class 29")
		searched := second.Submit(".search button", url.Values{"id": {"30", "29", "1"}, "q": {"29"}}).Says("Ticked: 3")
		Equal(t, "ticked, and not found", titlesIn(searched, "#elsewhere"), "Class 30|Class 1")
		Equal(t, "compared", searched.Submit("#ticked button", nil).Find("tr[data-session]").Length(), 3)
		Equal(t, "exported", csvColumns(t, searched.Submit(`[formaction$="summary.csv"]`, nil), "session"), "1|1|29|29|30|30")

		unsearched := teacher.Get("/sessions").Submit(`[formaction$="summary.csv"]`, url.Values{"from": {"1999-03-30"}})
		Equal(t, "exported by a date that was only typed", csvColumns(t, unsearched, "session"), "30|30")
	})
}

func TestCompareSaysWhatItCannotShow(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		teacher := storeMarch(t, site)
		dashboard := teacher.Get("/sessions?id=1&id=2&id=3")
		Equal(t, "a notice about three that are there", dashboard.Submit("#ticked button", nil).Has(".results > .notice"), false)
		teacher.Post("/sessions/2/delete", nil)
		dashboard.Submit("#ticked button", nil).Says("no longer shared: 1", "2 sessions")
		teacher.Get("/sessions").Submit("#ticked button", url.Values{"q": {"chemistry"}}).Says("0 sessions found")
	})
}

func TestRenameAndDeleteComeBackToTheSamePlace(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		teacher := storeMarch(t, site)
		page := teacher.Get("/sessions?q=class&page=2&id=2&id=30")
		form := teacher.Get(page.Link(`[data-session="1"] [href*="/rename"]`))
		teacher.Get(form.Link("main a.button")).Says("30 sessions found", "Page 2 of 2", "Ticked: 2")
		page = form.Submit("main .primary", url.Values{"title": {" "}}).Submit("main .primary", url.Values{"title": {"First class"}})
		page.Says("Renamed to “First class”.", "30 sessions found", "Page 2 of 2", "Ticked: 2")
		page = teacher.Get(page.Link(`[data-session="2"] [href*="/delete"]`)).Submit("main .danger", nil)
		page.Says("has been deleted", "29 sessions found", "Page 2 of 2", "Ticked: 1")
		Equal(t, "another's title", site.Teacher("other@school.example").Get("/sessions?renamed=1").Has(".notice"), false)
	})
}

func TestRunAgainKeepsATitleButNotADate(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		teacher := site.Teacher("teacher@school.example")
		teacher.SetCookie("lastcoin_zone", "UTC")
		named, dated := site.Class(teacher, 0, url.Values{"title": {"Year 9"}}), site.Class(teacher, 0, nil)
		time.Sleep(time.Minute)
		teacher.Post(named.Console+"/again", nil).Says("Year 9")
		teacher.Post(dated.Console+"/again", nil).Says("Sat 1 Jan 2000, 00:01")
	})
}

func TestTheSearchLeavesRunningAlone(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		teacher := storeMarch(t, site)
		site.Class(teacher, 0, url.Values{"title": {"Today"}})
		for query, says := range map[string]string{
			"q=today":    "0 past sessions found. The search also matches 1 that is still running",
			"q=class+30": "1 session found",
			"from=soon":  "year, month and day",
		} {
			Equal(t, "running, with "+query, titlesIn(teacher.Get("/sessions?"+query).Says(says), "#running"), "Today")
		}
	})
}

func TestDownloadSaysWhatEachFileHoldsAndSuitsTheBrowser(t *testing.T) {
	t.Parallel()
	for _, table := range export.Tables(lessons.Published()...) {
		Equal(t, table.Name+" is described", !table.Title.IsZero() && !table.Holds.IsZero(), true)
	}
	Run(t, func(t *testing.T, site *Site) {
		class := site.Class(site.Teacher("teacher@school.example"), 2, nil)
		teacher := class.Teacher
		Equal(t, "files on the console", strings.Contains(class.Reach("act1").Body, ".csv"), false)
		results := teacher.Get(class.Console + "/results")
		teacher.Header = http.Header{"Accept-Language": {"de-DE,de;q=0.9"}}
		semicolons := func(file *Page) bool { return strings.Contains(file.Body, "session;title") }
		Equal(t, "by default", semicolons(results.Submit(".download button", nil)), true)
		Equal(t, "with commas chosen", semicolons(results.Submit(".download button", url.Values{"separator": {"comma"}})), false)
		Equal(t, "at the bare address", semicolons(teacher.Get(class.Console+"/summary.csv")), false)
	})
}

func TestEachLessonHasACardAndTheFirstLeads(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		dashboard := site.Teacher("teacher@school.example").Get("/sessions")
		for i, l := range lessons.List {
			card := dashboard.Find(".lesson").Eq(i)
			Equal(t, "the name", card.Find("h2").Text(), l.Name.String())
			Equal(t, "what it starts", card.Find("button").AttrOr("value", ""), l.ID)
			Equal(t, l.ID+" has the primary button", card.Find(".primary").Length() == 1, i == 0)
		}
	})
}

func TestTheDashboardGrowsWithWhatThereIs(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		teacher := site.Teacher("teacher@school.example")
		for past := range 3 {
			dashboard := teacher.Get("/sessions")
			Equal(t, fmt.Sprint("a search of ", past), dashboard.Has(".search"), past > 1)
			Equal(t, fmt.Sprint("ticks for ", past), dashboard.Has("#ticked, [type=checkbox]"), past > 1)
			site.SampleLesson(teacher, "ended")
		}
		dashboard := teacher.Get("/sessions")
		Equal(t, "the lesson", dashboard.Text("#past .facts span"), "One pile")
		Equal(t, "the picture", dashboard.Text(".outcome title"), "Winning moves found, act by act: 69% and 92%")
		Equal(t, "a trap is named", strings.Contains(dashboard.Body, "trap"), false)
		Equal(t, "act one's bar", dashboard.Number(".outcome rect", "x"), 5)
		Equal(t, "act one's bar in Arabic", teacher.Get("/sessions?lang=ar").Number(".outcome rect", "x"), 33)
	})
}

func TestTheBarSaysWhatItTakesAndClearsTheTicks(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		teacher := storeMarch(t, site)
		Equal(t, "with nothing chosen", teacher.Get("/sessions").Text(".download summary"), "Download all")
		ticked := teacher.Get("/sessions?id=1&id=2").Submit(".search button", url.Values{"q": {"class 1"}})
		Equal(t, "where a search lands", ticked.URL.Fragment, "past")
		Equal(t, "with ticks", ticked.Text(".download summary"), "Download those ticked")
		cleared := teacher.Get(ticked.Link(".clear")).Says("12 sessions found")
		Equal(t, "ticks left", cleared.Has("[checked]"), false)
		Equal(t, "with a search", cleared.Text(".download summary"), "Download the matches")
	})
}

func TestShareComesBackToTheSamePlace(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		teacher := storeMarch(t, site)
		site.Teacher("colleague@school.example")
		page := teacher.Get(teacher.Get("/sessions?q=class&page=2&id=2&id=30").Link(`[href*="/share"]`)).Press("school", "on")
		for _, typed := range []string{"nobody", "colleague@school.example"} {
			page = page.Submit("#co-teachers .primary", url.Values{"colleague": {typed}})
		}
		page = page.Submit("[name=remove]", nil).Says("Removed.")
		teacher.Get(page.Link("main header a")).Says("30 sessions found", "Page 2 of 2", "Ticked: 2")
	})
}

func TestASearchFindsAColleagueButNotTheSchoolsDomain(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		teacher, class := site.Teacher("teacher@school.example"), site.Class(site.Teacher("okafor@school.example"), 0, url.Values{"title": {"Year 9"}})
		class.Teacher.Post(class.Console+"/share", url.Values{"school": {"on"}})
		for search, found := range map[string]bool{"school": false, "example": false, "Okafor year": true, "okafor@school.example": true} {
			Equal(t, "a search for "+search, teacher.Get("/sessions?whose=school&q="+url.QueryEscape(search)).Has(rowOf(class)), found)
		}
	})
}

func TestComparingOnlyWithdrawnSessionsLeadsBackAndSaysWhy(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		teacher, class := site.Teacher("teacher@school.example"), site.Class(site.Teacher("colleague@school.example"), 0, nil)
		class.Teacher.Post(class.Console+"/share", url.Values{"school": {"on"}})
		dashboard := teacher.Get("/sessions?whose=school&id=1")
		class.Teacher.Post(class.Console+"/share", url.Values{"school": {"off"}})
		back := dashboard.Submit("#ticked button", nil).Says("no longer shared: 1")
		Equal(t, "the page", fmt.Sprint(back.Status, back.URL.Path), "200/sessions")
		dashboard.Submit(".download button", nil).Says("Nothing to download", "no longer shared: 1")
	})
}
