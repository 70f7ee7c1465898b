package e2e_test

import (
	"context"
	"net/http"
	"net/http/httptest"
	"net/url"
	"sync"
	"testing"
	"time"

	. "lastcoin/internal/e2e/webtest"
)

// secondClicks are the ways in which a form comes to be sent twice. Each returns the page that the teacher is left with.
var secondClicks = map[string]func(site *Site, click func() *Page) *Page{
	"after the answer": func(_ *Site, click func() *Page) *Page {
		click()
		return click()
	},
	"hanging up on the first": func(site *Site, click func() *Page) *Page {
		site.Intercept(func(w http.ResponseWriter, r *http.Request, server http.Handler) {
			site.Intercept(nil)
			gone, hangUp := context.WithCancel(r.Context())
			hangUp()
			server.ServeHTTP(httptest.NewRecorder(), r.WithContext(gone))
		})
		click()
		return click()
	},
	"while the first is under way": func(site *Site, click func() *Page) *Page {
		var first sync.WaitGroup
		defer first.Wait()
		site.Intercept(func(w http.ResponseWriter, r *http.Request, server http.Handler) {
			site.Intercept(nil)
			_ = r.ParseForm() // so that both posts have it
			twin := r.Clone(r.Context())
			first.Go(func() { server.ServeHTTP(httptest.NewRecorder(), twin) })
			server.ServeHTTP(w, r)
		})
		return click()
	},
}

func TestASecondClickGetsTheFirstAnswer(t *testing.T) {
	t.Parallel()
	for name, clickTwice := range secondClicks {
		t.Run(name, func(t *testing.T) {
			Run(t, func(t *testing.T, site *Site) {
				twice := func(page *Page, button string, typed url.Values) *Page {
					t.Helper()
					left := clickTwice(site, func() *Page { return page.Submit(button, typed) })
					Equal(t, page.URL.Path+" "+button, left.Status, http.StatusOK)
					return left
				}
				const primary = "main button.primary"
				admin, teacher := site.Admin("head@school.example"), site.Visitor()

				link := twice(admin.Get("/admin"), ".invite button", url.Values{"email": {staffEmail}}).Text("code")
				welcome := teacher.Get(link)
				Equal(t, "the name for a password manager", welcome.Find("form [autocomplete=username]").AttrOr("value", ""), staffEmail)
				Equal(t, "where the link leads", twice(welcome, primary, url.Values{"password": {staffPassword}}).URL.Path, "/sessions")
				twice(teacher.Get("/account"), primary, url.Values{"current": {staffPassword}, "password": {"one coin more"}}).Says("is changed")

				class := site.Class(teacher, 0, nil)
				Equal(t, "where Delete leads", twice(teacher.Get(class.Console+"/delete"), "button.danger", nil).URL.RequestURI(), "/sessions?deleted=")

				link = twice(admin.Get("/admin/teachers/2/reset"), "button.danger", nil).Text("code")
				teacher.Get(link).Says("Choose a password")
				Equal(t, "still listed", twice(admin.Get("/admin/teachers/2/remove"), "button.danger", nil).Has(staffRow), false)
			})
		})
	}
}

func TestALateRepeatOfARemovalIsNoFailure(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		admin, teacher := site.Admin("head@school.example"), site.Teacher(staffEmail)
		class := site.Class(admin, 0, nil)
		addCoTeacher(class, staffEmail)
		late := func(form *Page) *Page {
			form.Submit("button.danger", nil)
			time.Sleep(time.Hour)
			page := form.Submit("button.danger", nil)
			Equal(t, form.URL.Path, page.Status, http.StatusOK)
			return page
		}
		late(teacher.Get(class.Console + "/leave")).Says("already off your list")
		late(admin.Get(class.Console + "/delete")).Says("already off your list")
		Equal(t, "still listed", late(admin.Get("/admin/teachers/2/remove")).Has(staffRow), false)
	})
}

func TestAReloadNeverReplacesALink(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		admin := site.Admin("head@school.example")
		site.Teacher(staffEmail)
		const button = "main .danger[name=action], .invite button"
		for address, typed := range map[string]url.Values{
			"/admin/teachers/2/reset": nil,
			"/admin":                  {"email": {"new@school.example"}},
		} {
			form := admin.Get(address)
			link := form.Submit(button, typed).Text("code")
			time.Sleep(9 * time.Minute)
			Equal(t, "the link after a reload", form.Submit(button, typed).Text("code"), link)

			time.Sleep(2 * time.Minute)
			late := form.Submit(button, typed).Says("already been made", "New link")
			Equal(t, "a late reload's status", late.Status, http.StatusOK)
			Equal(t, "a late reload shows a link or an error", late.Has(".fresh-link, .alert, [aria-invalid]"), false)
			site.Visitor().Get(link).Says("Choose a password")
		}
	})
}

func TestAPageIsNotRepeatedOnceItsTeacherHasLeft(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		admin, colleague := site.Admin("head@school.example"), site.Teacher("colleague@school.example")
		form := url.Values{"once": {"a key"}, "email": {staffEmail}}
		admin.Post("/admin", form).Says("Send this link")
		Equal(t, "for a colleague", colleague.Post("/admin", form).Status, http.StatusForbidden)
		Must(t, site.Accounts.SignOutEverywhere(t.Context(), 1))
		Equal(t, "once signed out", admin.Post("/admin", form).URL.Path, "/login")
	})
}

func TestAFormIsCarriedOutAgainAfterSomethingElse(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		admin, teacher := site.Admin("head@school.example"), site.Visitor()
		_, err := site.Accounts.Add(t.Context(), staffEmail, staffPassword, false)
		Must(t, err)
		signIn, disable := teacher.Get("/login"), admin.Get("/admin/teachers/2/disable") // as Back brings them up
		typed := url.Values{"email": {staffEmail}, "password": {staffPassword}}
		for range 2 {
			disable.Press("action", "disable").Says("Teacher, disabled")
			signIn.Submit("main button.primary", typed).Says("disabled")
			manageStaff(admin, "enable")
		}
		for range 2 {
			dashboard := signIn.Submit("main button.primary", typed)
			Equal(t, "signed in", isSignedIn(teacher), true)
			dashboard.Submit("nav button", nil)
		}
	})
}

// A live screen's forms need no key: each names the turn or the revision that it answers.
func TestEveryOtherFormOfATeachersHasAKey(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		admin := site.Admin("head@school.example")
		welcome := inviteStaff(admin, staffEmail).Text("code")
		pages := []*Page{site.Visitor().Get("/login"), site.Visitor().Get(welcome), admin.Get("/slides")}
		class := site.Class(admin, 0, nil)
		makeBoardLink(admin)
		site.Class(admin, 0, nil) // to which the link moves on
		for _, path := range []string{"/sessions", "/sessions/new", "/slides", "/preview", "/account", "/admin", "/admin/teachers/2/remove"} {
			pages = append(pages, admin.Get(path))
		}
		for _, path := range []string{"", "/settings", "/slides", "/results", "/rename", "/delete"} {
			pages = append(pages, admin.Get(class.Console+path))
		}
		for _, page := range pages {
			Equal(t, page.URL.Path, page.Status, http.StatusOK)
			for _, form := range page.Find("form[method=post]:not([hx-post])").EachIter() {
				Equal(t, "keys in the form for "+form.AttrOr("action", ""), form.Find("[name=once]").Length(), 1)
			}
		}
	})
}
