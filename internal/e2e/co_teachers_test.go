package e2e_test

import (
	"fmt"
	"log/slog"
	"net/http"
	"net/url"
	"path"
	"strings"
	"testing"
	"time"

	. "lastcoin/internal/e2e/webtest"
	"lastcoin/internal/lesson/onepile"
)

const (
	ownersEmail     = "owner@school.example"
	assistantsEmail = "assistant@school.example"
)

func addCoTeacher(class *Class, email string) *Page {
	return class.Teacher.Get(class.Console+"/share").Submit("#co-teachers button.primary", url.Values{"colleague": {email}})
}

func removeCoTeacher(class *Class, email string) *Page {
	return class.Teacher.Get(class.Console+"/share").Submit(fmt.Sprintf(`[aria-label="Remove %s"]`, email), nil)
}

// rowOf selects a class's row on the dashboard.
func rowOf(class *Class) string { return fmt.Sprintf(`[data-session="%d"]`, class.ID) }

func TestACoTeacherRunsTheLessonUntilRemoved(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		teacher, assistant := site.Teacher(ownersEmail), site.Teacher(assistantsEmail)
		class := site.Class(teacher, 2, url.Values{"title": {"Year 10"}})
		link := makeBoardLink(assistant)
		addCoTeacher(class, " Assistant@School.Example ").Says("Only you and 1 co-teacher can see it")
		addCoTeacher(class, assistantsEmail).Says("Only you and 1 co-teacher can see it")

		dashboard := assistant.Get("/sessions").Says("Year 10", "Co-teaching with "+ownersEmail)
		Equal(t, "among the running", dashboard.Has("#running "+rowOf(class)), true)
		Equal(t, "offered what only the owner may do", dashboard.Has(`[href$="/delete"], [href$="/share"]`), false)

		console := assistant.Get(dashboard.Link(rowOf(class)+" .title")).Press("action", "next")
		Equal(t, "the owner's console", class.Press().Step(), console.Step())
		board, slide := assistant.Get(console.Link(`a[href*="/board"]`)), site.Visitor().Get(link).Watch()
		Equal(t, "the board's toolbar", board.Has(Button("action", "next")), true)
		Equal(t, "given the board's public address", strings.Contains(console.Body+board.Body, path.Base(class.Board)), false)
		Equal(t, "their slide", slide.View().Step(), console.Step())

		theirs := []*Stream{console.Watch(), board.Watch(), assistant.Get(class.Console + "/paper").Watch()}
		others := []*Stream{class.Press().Watch(), class.Projector().Watch(), class.Phone(0).Watch()}
		removeCoTeacher(class, assistantsEmail).Says("Only you can see it", "New code")
		Settle()
		for i := range theirs {
			Equal(t, fmt.Sprint("their stream ", i, " ended"), theirs[i].Ended(), true)
			Equal(t, fmt.Sprint("another's stream ", i, " ended"), others[i].Ended(), false)
		}
		Equal(t, "their slide shows the class", slide.View().Step() == console.Step(), false)
		Equal(t, "a press on the page that they had open", console.Press("action", "next").Status, http.StatusNotFound)
		Equal(t, "the board that they had open", assistant.Get(board.URL.Path).Status, http.StatusNotFound)
		Equal(t, "the toolbar", assistant.Get(class.Board).Has(Button("action", "next")), false)
		for _, page := range []string{"/sessions", "/slides"} {
			Equal(t, page+" names the class", strings.Contains(assistant.Get(page).Body, "Year 10"), false)
		}
	})
}

func TestAnAddressThatCannotBeAddedSaysWhyAndIsKept(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		site.Teacher("left@school.example")
		Must(t, site.Accounts.Disable(t.Context(), 1))
		class := site.Class(site.Teacher(ownersEmail), 0, nil)
		for typed, why := range map[string]string{
			"<b>maths":              "Type a colleague’s email address",
			"nobody@school.example": "No teacher here can sign in as nobody@school.example.",
			"left@school.example":   "No teacher here can sign in as left@school.example.",
			ownersEmail:             "That is your own address",
		} {
			page := addCoTeacher(class, typed).Says(why, "Only you can see it")
			Equal(t, typed, page.Status, http.StatusUnprocessableEntity)
			Equal(t, "the field", page.Find("#colleague").AttrOr("value", ""), typed)
		}
	})
}

func TestANewSessionIsPrivateButSuggestsTheUsualCoTeacher(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		teacher, assistant := site.Teacher(ownersEmail), site.Teacher(assistantsEmail)
		first := site.Class(teacher, 0, nil)
		addCoTeacher(first, assistantsEmail).Press("school", "on")
		again := site.ClassAt(teacher.Post(first.Console+"/again", nil), 0)
		teacher.Get(again.Console+"/share").Says("Only you can see it").Press("colleague", assistantsEmail)

		left := assistant.Get(assistant.Get("/sessions").Link(rowOf(again)+` [href$="/leave"]`)).Submit("button.danger", nil).Says("You have left")
		Equal(t, "the one that they left", left.Has(rowOf(again)), false)
		Equal(t, "the other", left.Has(rowOf(first)), true)
		teacher.Get(again.Console + "/share").Says("Only you can see it")
	})
}

func TestEachTeachersLinkFollowsThemAlone(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		teacher, assistant := site.Teacher(ownersEmail), site.Teacher(assistantsEmail)
		class := pairUnder(site, teacher, "Together", onepile.Coins)
		addCoTeacher(class, assistantsEmail)
		slide := site.Visitor().Get(makeBoardLink(teacher)).Watch()
		class.Reach("trays1")
		time.Sleep(20 * time.Minute)
		Equal(t, "the owner's slide has lapsed", slide.View().Step() != "trays1", true)

		step := assistant.Get(class.Console).Press("action", "next").Step()
		time.Sleep(2 * time.Second)
		Equal(t, "the owner's slide after the co-teacher's press", slide.View().Step(), step)

		site.Class(teacher, 2, nil).Reach("rules")
		assistant.Get(class.Console).Press("action", "next")
		Settle()
		Equal(t, "the owner's slide in another room", slide.View().Step(), "rules")
	})
}

// Neither of a session's teachers may learn, from its pool, of a class that is private to the other.
func TestAPoolHoldsOnlyWhatBothTeachersMayRead(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		teacher, assistant := site.Teacher(ownersEmail), site.Teacher(assistantsEmail)
		earlier := playedClass(site, teacher, "The owner's")
		playedClass(site, assistant, "The assistant's")
		class := playedClass(site, teacher, "Together")
		addCoTeacher(class, assistantsEmail)
		for _, scope := range []string{"on", "school"} {
			Equal(t, "pooled "+scope, isPooled(assistant.Post(class.Console+"/pool", url.Values{"pool": {scope}})), false)
		}
		addCoTeacher(earlier, assistantsEmail)
		assistant.Get(class.Console).Press("pool", "on").Says("Pooled with 1 earlier class:")

		own := playedClass(site, assistant, "The assistant's next")
		own.Press().Press("pool", "on").Says("Pooled with 3 earlier classes")
		removeCoTeacher(earlier, assistantsEmail)
		Equal(t, "the former co-teacher's pool", isPooled(own.Projector()), false)
		Equal(t, "the pool that they still see as a co-teacher", isPooled(class.Projector()), false)
	})
}

func TestACoTeachersUseKeepsASessionAndAReadersDoesNot(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		teacher, assistant := site.Teacher(ownersEmail), site.Teacher(assistantsEmail)
		taught, read := site.Class(teacher, 0, nil), site.Class(teacher, 0, nil)
		addCoTeacher(taught, assistantsEmail)
		shareResults(read, "on")
		time.Sleep(25 * time.Hour)
		assistant.Get(taught.Console).Press("action", "next")
		Equal(t, "the shared results", assistant.Get(read.Console+"/results").Status, http.StatusOK)

		Must(t, site.Archive.EraseUnused(t.Context(), 1, slog.New(slog.DiscardHandler)))
		Equal(t, "the co-taught session", assistant.Get(taught.Console).Status, http.StatusOK)
		Equal(t, "the shared results", assistant.Get(read.Console+"/results").Status, http.StatusNotFound)
	})
}
