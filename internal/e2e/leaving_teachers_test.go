package e2e_test

import (
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"testing"

	. "lastcoin/internal/e2e/webtest"
)

// owns reports whether a teacher reaches the page that only a session's owner can.
func owns(teacher *Visitor, class *Class) bool {
	return teacher.Get(class.Console+"/share").Status == http.StatusOK
}

func removalPage(admin *Visitor, email string) *Page {
	return admin.Get(admin.Get("/admin").Link(fmt.Sprintf(`[data-teacher=%q] [href$="/remove"]`, email)))
}

func TestAnOwnerHandsALiveSessionToACoTeacher(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		teacher, assistant := site.Teacher(ownersEmail), site.Teacher(assistantsEmail)
		site.Teacher("outsider@school.example")
		slide := site.Visitor().Get(makeBoardLink(teacher)).Watch()
		class := site.Class(teacher, 2, nil)
		addCoTeacher(class, assistantsEmail)
		class.Reach("act1")
		phone, console := class.Phone(0).Watch(), assistant.Get(class.Console).Watch()
		for _, number := range []string{"1", "3", "99"} { // themselves, a teacher who does not co-teach it, and nobody
			teacher.Post(class.Console+"/share", url.Values{"owner": {number}}).Says("Only a co-teacher")
		}
		Equal(t, "a co-teacher takes it", assistant.Post(class.Console+"/share", url.Values{"owner": {"2"}}).Status, http.StatusNotFound)

		teacher.Get(class.Console+"/share").Press("owner", 2).Says("handed over", "Co-teaching with "+assistantsEmail)
		step := class.Reach("act2").Step() // the former owner still runs it, and the room saves its row again
		Settle()
		Equal(t, "a phone's stream", phone.View().Step(), step)
		Equal(t, "their slide", slide.View().Step(), step)
		Equal(t, "the new owner's open console links to the public board", console.View().Has(`[href^="/board/"]`), true)
		site.Stop()
		site.Start()
		Equal(t, "the former owner owns it", owns(teacher, class), false)
		Equal(t, "the new owner owns it", owns(assistant, class), true)

		assistant.Get(class.Console+"/share").Press("remove", 1)
		Equal(t, "the former owner, once removed", teacher.Get(class.Console).Status, http.StatusNotFound)
	})
}

func TestRemovingATeacherPassesOnWhatTheyCoTeach(t *testing.T) {
	t.Parallel()
	for _, disabledFirst := range []bool{false, true} {
		Run(t, func(t *testing.T, site *Site) {
			teacher, _, assistant, admin := site.Teacher(ownersEmail), site.Teacher("away@school.example"), site.Teacher(assistantsEmail), site.Admin("head@school.example")
			link, titled := makeBoardLink(assistant), url.Values{"title": {privateTitle}}
			alone, withAway, class := site.Class(teacher, 2, titled), site.Class(teacher, 0, titled), site.Class(teacher, 2, titled)
			addCoTeacher(withAway, "away@school.example")
			addCoTeacher(class, "away@school.example, "+assistantsEmail).Press("school", "on")
			Must(t, site.Accounts.Disable(t.Context(), 2))
			for _, c := range []*Class{alone, class} {
				c.Reach("act1")
				c.PlayMany(2)
				c.Reach("rung1")
			}
			class.Teacher.Get(alone.Console+"/share").Press("school", "on")
			class.Press().Press("pool", "on")
			class.Teacher = assistant
			Equal(t, "pooled", class.Press().Has(Button("pool", "off")), true)
			phone, slide := class.Phone(0).Watch(), site.Visitor().Get(link).Watch()
			if disabledFirst {
				admin.Post("/admin/teachers/1", url.Values{"action": {"disable"}})
			}

			question := removalPage(admin, ownersEmail).Says("Pass on the 1 co-taught session, and erase 2 sessions", "Erase all 3 sessions")
			Equal(t, "the administrator sees a title", strings.Contains(question.Body, privateTitle), false)
			question.Press("action", "remove")

			Equal(t, "the co-teacher owns it", owns(assistant, class), true)
			Equal(t, "still shared with the school", admin.Get(class.Console+"/results").Status, http.StatusOK)
			Equal(t, "the administrator's console", admin.Get(class.Console).Status, http.StatusNotFound)
			Equal(t, "pooled with an erased class", class.Press().Has(Button("pool", "off")), false)
			step := class.Press("next").Step()
			Settle()
			Equal(t, "the co-teacher's slide", slide.View().Step(), step)
			Equal(t, "a phone's stream ended", phone.Ended(), disabledFirst)
			for _, erased := range []*Class{alone, withAway} {
				Equal(t, "an erased session's board", erased.Projector().Status, http.StatusNotFound)
			}
		})
	}
}

func TestARemovalCanEraseEverythingAndARefusedOnePassesNothingOn(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		admin, teacher := site.Admin("head@school.example"), site.Teacher(ownersEmail)
		admins, teachers := site.Class(admin, 0, nil), site.Class(teacher, 0, nil)
		addCoTeacher(admins, ownersEmail)
		addCoTeacher(teachers, "head@school.example")

		Equal(t, "the last administrator", admin.Get("/admin/teachers/1/remove").Press("action", "remove").Status, http.StatusConflict)
		Equal(t, "they still own theirs", owns(admin, admins), true)
		removalPage(admin, ownersEmail).Submit(Button("action", "remove"), url.Values{"sessions": {"erase"}})
		Equal(t, "the erased session", admin.Get(teachers.Console).Status, http.StatusNotFound)
	})
}

func TestAPastedListIsInvitedAtOnce(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		admin := site.Admin("head@school.example")
		invite := func(list string) *Page {
			return admin.Get("/admin").Submit(".invite button", url.Values{"email": {list}})
		}
		for _, slip := range []string{"bo@@school.example", "bo.school.example", "bo@"} {
			list := "al@school.example\n" + slip + "\ncy@school.example"
			refused := invite(list).Says("“"+slip+"”", "1 teacher")
			Equal(t, "what was typed", refused.Find("#email").Text(), list)
		}

		invite("waiting@school.example")
		page := invite("Name\tEmail\r\nAl Ng\tal@school.example\r\n\"Li, Bo\" <Bo@School.example>; cy@school.example，di@school.example، " +
			"AL@school.example, head@school.example waiting@school.example\n")
		page.Says("left as they are: head@school.example", "already been made for waiting@school.example")
		rows := strings.Split(strings.TrimSpace(page.Find("#links").Text()), "\n")
		Equal(t, "links", len(rows), 4)
		for i, row := range rows {
			email, link, _ := strings.Cut(row, "\t")
			Equal(t, "a row's address", email, []string{"al", "bo", "cy", "di"}[i]+"@school.example")
			site.Visitor().Get(link).Says(email)
		}
	})
}
