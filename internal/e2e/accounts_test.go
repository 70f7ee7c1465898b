package e2e_test

import (
	"net/http"
	"net/url"
	"path"
	"testing"
	"testing/synctest"
	"time"

	. "lastcoin/internal/e2e/webtest"
)

const (
	staffEmail    = "teacher@school.example"
	staffPassword = "twenty-one coins"
	staffRow      = `[data-teacher="` + staffEmail + `"] `
)

func inviteStaff(admin *Visitor, email string) *Page {
	return admin.Get("/admin").Submit(".invite button", url.Values{"email": {email}})
}

func choosePassword(v *Visitor, link, password string) *Page {
	return v.Get(link).Submit("main button.primary", url.Values{"password": {password}})
}

func signInWith(v *Visitor, password string) *Page {
	return v.Get("/login").Submit("main button.primary", url.Values{"email": {staffEmail}, "password": {password}})
}

func manageStaff(admin *Visitor, action string) *Page {
	page := admin.Get("/admin")
	if page.Has(staffQuestion(action)) {
		return admin.Get(page.Link(staffQuestion(action))).Press("action", action)
	}
	return page.Submit(staffRow+Button("action", action), nil)
}

// staffQuestion selects the link to the page that asks before an action.
func staffQuestion(action string) string { return staffRow + `a[href$="/` + action + `"]` }

func isSignedIn(v *Visitor) bool { return v.Get("/account").Has(".own-account") }

func TestInvitationAndResetNeedNoMailServer(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		admin, teacher := site.Admin("head@school.example"), site.Visitor()
		link := inviteStaff(admin, " Teacher@School.example ").Says("Teacher, invited").Text("code")
		inviteStaff(admin, "head@school.example").Says("already exists")
		Equal(t, "what was typed", inviteStaff(admin, "<b>").Says("not an email address").Text("#email"), "<b>")

		site.Visitor().Get(link).Says(staffEmail) // as a mail scanner would
		choosePassword(teacher, link, "short").Says("at least 8")
		Equal(t, "where the invitation leads", choosePassword(teacher, link, staffPassword).URL.Path, "/coins/sessions")
		Equal(t, "a spent link", site.Visitor().Get(link).Status, http.StatusGone)

		link = manageStaff(admin, "reset").Says("Teacher, locked out", "only way in").Text("code")
		Equal(t, "signed in after the reset", isSignedIn(teacher), false)
		signInWith(teacher, staffPassword).Says("wrong")
		choosePassword(site.Visitor(), link, "one coin more")
		signInWith(teacher, "one coin more")
		Equal(t, "signed in with the new password", isSignedIn(teacher), true)
	}, PublicURL("http://"+Host+"/coins"))
}

func TestNoOneClickLocksATeacherOut(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		admin, teacher := site.Admin("head@school.example"), site.Teacher(staffEmail)
		page := admin.Get("/admin")
		for _, action := range []string{"reset", "disable", "remove"} {
			question := admin.Get(page.Link(staffQuestion(action))).Says(staffEmail)
			Equal(t, action+": buttons", question.Find("main button").Length(), 1)
			Equal(t, action+": where Cancel leads", question.Link("main a.button"), site.URL+"/admin")
		}
		for _, button := range page.Find(staffRow + "button").EachIter() {
			page.Submit(staffRow+Button("action", button.AttrOr("value", "")), nil)
		}
		Equal(t, "still signed in", isSignedIn(teacher), true)
	})
}

func TestNewLinkAsksOnceTheOldOneHasBeenUsed(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		admin, teacher := site.Admin("head@school.example"), site.Visitor()
		inviteStaff(admin, staffEmail)
		leftOpen := manageStaff(admin, "reset") // which renews the invitation unasked
		choosePassword(teacher, leftOpen.Text("code"), staffPassword)
		leftOpen.Submit(staffRow+Button("action", "reset"), nil).Says("Reset this teacher’s password?")
		Equal(t, "still signed in", isSignedIn(teacher), true)
	})
}

func TestTeachersChangeTheirPasswordAndSignOutEverywhere(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		_, err := site.Accounts.Add(t.Context(), staffEmail, staffPassword, false)
		Must(t, err)
		home, classroom := site.Visitor(), site.Visitor()
		signInWith(home, staffPassword)
		signInWith(classroom, staffPassword)
		change := func(current, next string) *Page {
			return home.Get("/account").Submit("main button.primary", url.Values{"current": {current}, "password": {next}})
		}
		Equal(t, "the field at fault", change("a guess", "one coin more").Has("#current[aria-invalid]"), true)
		Equal(t, "the field at fault", change(staffPassword, "password").Has("#password[aria-invalid]"), true)
		change(staffPassword, "one coin more").Says("Your password is changed")
		Equal(t, "the other browser is signed in", isSignedIn(classroom), false)

		signInWith(classroom, "one coin more")
		console := site.Class(classroom, 0, nil).Press().Watch()
		home.Get("/account").Submit(`[action$="/sign-out"] button`, nil)
		Equal(t, "either browser is signed in", isSignedIn(home) || isSignedIn(classroom), false)
		time.Sleep(11 * time.Second)
		Equal(t, "the console's stream has ended", console.Ended(), true)
	})
}

func TestDisablingSuspendsATeachersLessonsAndRemovingErasesThem(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		admin, teacher := site.Admin("head@school.example"), site.Teacher(staffEmail)
		class, nextDoor := site.Class(teacher, 2, nil), site.Class(admin, 1, nil)
		slide := makeBoardLink(teacher)
		console, bystander := class.Reach("act1").Watch(), nextDoor.Phone(0).Watch()
		streams := map[string]*Stream{
			"console": console, "phone": class.Phone(0).Watch(), "board": class.Projector().Watch(), "slide": site.Visitor().Get(slide).Watch(),
		}
		door := site.Visitor().Get(class.Door)
		class.Play(3)
		time.Sleep(time.Second)
		synctest.Wait() // for the pulse that falls at this instant
		admin.Get("/admin").Says("2 rooms, 3 phones", "Until deleted", "None yet")

		manageStaff(admin, "disable").Says("Teacher, disabled")
		time.Sleep(time.Second)
		for name, stream := range streams {
			Equal(t, "the "+name+"'s stream has ended", stream.Ended(), true)
		}
		Equal(t, "signed in", isSignedIn(teacher), false)
		Equal(t, "joining", door.Press("join", 1).Status, http.StatusNotFound)
		site.Visitor().Get("/?code=" + path.Base(class.Door)).Says("No lesson has that code")
		for _, address := range []string{class.Door, class.Board, slide} {
			for _, part := range []string{"", "/view", "/events"} {
				Equal(t, address+part, class.Students[0].Get(address+part).Status, http.StatusNotFound)
			}
		}

		time.Sleep(10 * time.Minute) // longer than the act
		Equal(t, "can be disabled again", manageStaff(admin, "enable").Has(staffQuestion("disable")), true)
		phone := class.Phone(0).Watch()
		Equal(t, "the pile", phone.View().Pile(), 18)
		Equal(t, "the board", class.Projector().Step(), "act1")
		Equal(t, "the slide", site.Visitor().Get(slide).Step(), "act1")

		question := admin.Get(admin.Get("/admin").Link(staffQuestion("remove"))).Says(staffEmail, "1 session")
		Equal(t, "the lesson, until that is confirmed", class.Phone(0).Status, http.StatusOK)
		Equal(t, "still listed", question.Press("action", "remove").Has(staffRow), false)
		Equal(t, "the phone's stream has ended", phone.Ended(), true)
		Equal(t, "the lesson", class.Phone(0).Status, http.StatusNotFound)
		Equal(t, "another class's stream has ended", bystander.Ended(), false)
	})
}

func TestOnlyAdministratorsAdministerAndOneAlwaysRemains(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		admin, teacher := site.Admin("head@school.example"), site.Teacher(staffEmail)
		Equal(t, "a teacher promoting themselves", teacher.Post("/admin/teachers/2", url.Values{"action": {"promote"}}).Status, http.StatusForbidden)
		manageStaff(admin, "promote")
		Equal(t, "once promoted", teacher.Get("/admin").Status, http.StatusOK)
		manageStaff(admin, "demote")
		Equal(t, "once demoted", teacher.Get("/admin").Status, http.StatusForbidden)
		for _, action := range []string{"demote", "disable", "remove"} {
			admin.Post("/admin/teachers/1", url.Values{"action": {action}}).Says("the only administrator")
		}
		admin.Post("/admin/teachers/1", url.Values{"action": {"reset"}}).Says("under Account")
		Equal(t, "an unknown teacher", admin.Get("/admin/teachers/9/remove").Status, http.StatusNotFound)
	})
}
