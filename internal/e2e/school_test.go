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
	"lastcoin/internal/lesson/onepile"
)

const headsEmail = "head@school.example"

// playedClass returns a class of two that has finished a game, and is looking at its strip.
func playedClass(site *Site, teacher *Visitor, title string) *Class {
	class := pairUnder(site, teacher, title, onepile.Coins)
	class.Play(3, 3, 3, 3, 3, 3, 2, 1)
	class.Reach("strip1")
	return class
}

func shareResults(class *Class, state string) *Page {
	return class.Teacher.Get(class.Console+"/share").Press("school", state)
}

func isPooled(page *Page) bool { return strings.Contains(page.Body, "Pooled with") }

func TestSharedResultsAreSearchedComparedAndExported(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		teacher, head := site.Teacher(ownersEmail), site.Teacher(headsEmail)
		shared, private := playedClass(site, teacher, "Élèves"), playedClass(site, teacher, "Élèves in private")
		Equal(t, "a way to the school's, with nothing shared", head.Get("/sessions").Has(`[href*="whose="]`), false)
		shareResults(shared, "on").Says("Every teacher here can see its results")

		school := head.Get(head.Get("/sessions").Link(`[href*="whose=school"]`)).Says("Shared by " + ownersEmail)
		Equal(t, "the tab alone is called a search", school.Has("#past [role=status]"), false)
		Equal(t, "sessions listed", school.Find("[data-session]").Length(), 1)
		results := head.Get(school.Link(rowOf(shared)+" .title")).Says("Élèves", "Shared by "+ownersEmail)
		Equal(t, "offered what a reader may not do", results.Has(`[action$="/again"], [href$="/share"]`) || school.Has(`[action$="/again"]`), false)
		for search, want := range map[string]int{"eleves": 1, "OWNER@ élèves": 1, "private": 0, "head@": 0} {
			found := school.Submit("[role=search] button", url.Values{"q": {search}})
			Equal(t, "found by "+search, found.Find("[data-session]").Length(), want)
		}

		own := playedClass(site, head, "The head's")
		for scope, want := range map[string]int{"": 1, "school": 1, "all": 2} {
			Equal(t, "sessions in scope "+scope, head.Get("/sessions/compare?whose="+scope).Find("tr[data-session]").Length(), want)
		}
		ticked := fmt.Sprintf("?id=%d&id=%d&id=%d", shared.ID, private.ID, own.ID)
		head.Get("/sessions/compare"+ticked).Says("Pooled: 2 sessions together", ownersEmail, headsEmail)
		for _, table := range export.Tables(lessons.Default()) {
			for _, query := range []string{ticked, "?whose=all"} {
				file := head.Get("/export/" + table.Name + query).Body
				lines := strings.Split(strings.ReplaceAll(strings.TrimSpace(file), `"`, ""), "\r\n")
				endings := map[int]string{0: "teacher"}
				if table.Name != "check.csv" && table.Name != "homework.csv" { // neither class had either
					endings[1], endings[len(lines)-1] = ownersEmail, headsEmail
				}
				for i, want := range endings {
					Equal(t, lines[i]+" ends in "+want, strings.HasSuffix(lines[i], ","+want), true)
				}
				Equal(t, table.Name+" holds the private class", strings.Contains(file, "private"), false)
			}
		}
		Equal(t, "their own export holds a colleague's", strings.Contains(head.Get("/export/summary.csv").Body, ownersEmail), false)
	})
}

func TestResultsThatAreTakenBackLeaveEveryPool(t *testing.T) {
	t.Parallel()
	actOnOwner := func(action string) func(*Class, *Visitor) {
		return func(_ *Class, admin *Visitor) { admin.Post("/admin/teachers/1", url.Values{"action": {action}}) }
	}
	for name, takeBack := range map[string]func(shared *Class, admin *Visitor){
		"withdrawn": func(shared *Class, _ *Visitor) { shareResults(shared, "off") },
		"deleted": func(shared *Class, _ *Visitor) {
			shared.Teacher.Get(shared.Console+"/delete").Says("colleagues will lose it").Submit("button.danger", nil)
		},
		"owner disabled": actOnOwner("disable"),
		"owner removed":  actOnOwner("remove"),
	} {
		t.Run(name, func(t *testing.T) {
			Run(t, func(t *testing.T, site *Site) {
				teacher, head := site.Teacher(ownersEmail), site.Admin(headsEmail)
				shared, stored := playedClass(site, teacher, "Shared"), playedClass(site, head, "Stored")
				Equal(t, "offered before it is shared", stored.Press().Has(`[name=pool]`), false)
				shareResults(shared, "on")
				stored.Press().Press("pool", "school").Says("Pooled with 1 earlier class:")
				site.Rooms.Evict(stored.ID)
				live := playedClass(site, head, "Live")
				live.Press().Press("pool", "school").Says("Pooled with 2 earlier classes")
				untouched := playedClass(site, head, "Untouched")
				untouched.Press().Press("pool", "on").Says("Pooled with 2 earlier classes")
				board := live.Projector().Watch()

				takeBack(shared, head)
				Settle()
				Equal(t, "the open board", isPooled(board.View()), false)
				Equal(t, "the results", head.Get(shared.Console+"/results").Status, http.StatusNotFound)
				Equal(t, "listed", head.Get("/sessions?whose=all").Has(rowOf(shared)), false)
				site.Stop()
				site.Start()
				for class, want := range map[*Class]bool{stored: false, live: false, untouched: true} {
					Equal(t, fmt.Sprint("session ", class.ID, " is pooled"), isPooled(class.Projector()), want)
				}
			})
		})
	}
}

func TestManyPilesArePooledWithTheSchoolsOwn(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		teacher := site.Teacher(ownersEmail)
		shared := pilesClass(site, teacher, 2, "grid1")
		shareResults(shared, "on")
		shareResults(playedClass(site, teacher, "One pile"), "on")
		class := pilesClass(site, site.Teacher(headsEmail), 1, "grid1")
		class.Press().Press("pool", "school").Says("Pooled with 1 earlier class:", "from 3 finished games")
		shareResults(shared, "off")
		Equal(t, "pooled once it is withdrawn", isPooled(class.Projector()), false)
	})
}

func TestADisabledOwnersSessionIsClosedToCoTeachersUntilEnabled(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		teacher, assistant, admin := site.Teacher(ownersEmail), site.Teacher(assistantsEmail), site.Admin(headsEmail)
		class := site.Class(teacher, 0, nil)
		addCoTeacher(class, assistantsEmail)
		link := makeBoardLink(assistant)
		console, slide := assistant.Get(class.Console).Submit(linkNotice+" button", nil).Watch(), site.Visitor().Get(link).Watch()
		for _, action := range []string{"disable", "enable"} {
			admin.Post("/admin/teachers/1", url.Values{"action": {action}})
			time.Sleep(2 * time.Second)
			open := action == "enable"
			Equal(t, action+": the console", assistant.Get(class.Console+"/view").Status == http.StatusOK, open)
			Equal(t, action+": listed", assistant.Get("/sessions").Has(rowOf(class)), open)
			Equal(t, action+": on their slide", slide.View().Step() == "lobby", open)
		}
		Equal(t, "the stream that they had", console.Ended(), true)
	})
}

func TestASharedPresetIsCreditedAndCopied(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		head, teacher := site.Teacher(headsEmail), site.Teacher(ownersEmail)
		form := head.Get("/sessions/new").Submit("[name=save]", url.Values{"name": {"Year 7"}, "act1": {"7:00"}})
		actOne := func(page *Page) string { return page.Find("[name=act1]").AttrOr("value", "") }
		offered := func() bool { return teacher.Get("/sessions/new").Has(Button("load", 1)) }
		Equal(t, "offered before it is shared", offered(), false)
		teacher.Post("/sessions/new", url.Values{"share": {"1"}})
		Equal(t, "offered once another has tried to share it", offered(), false)

		form = form.Submit("[name=share]", url.Values{"act1": {"9:00"}}).Says("Shared with the school")
		Equal(t, "what the form held", actOne(form), "9:00")
		copied := teacher.Get("/sessions/new").Says("Year 7", "Shared by "+headsEmail).Press("load", 1).Says("your own copy")
		Equal(t, "the copy", actOne(copied), "7:00")
		copied.Submit("[name=save]", url.Values{"name": {"Year 7"}, "act1": {"3:00"}})
		teacher.Post("/sessions/new", url.Values{"unshare": {"1"}})
		teacher.Post("/sessions/new?confirmed", url.Values{"delete": {"1"}})
		Equal(t, "the original", actOne(teacher.Get("/sessions/new").Press("load", 1)), "7:00")
		open := teacher.Get("/sessions/new")

		form = form.Press("unshare", 1)
		open.Press("load", 1).Says("no longer shared")
		Equal(t, "started by its number", teacher.Post("/sessions/new", url.Values{"preset": {"1"}}).Status, http.StatusNotFound)
		Equal(t, "their copy", actOne(open.Press("load", 2)), "3:00")

		form.Press("share", 1)
		Must(t, site.Accounts.Disable(t.Context(), 1))
		Equal(t, "offered while its owner is disabled", offered(), false)
	})
}
