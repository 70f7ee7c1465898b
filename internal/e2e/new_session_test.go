package e2e_test

import (
	"net/url"
	"path"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	. "lastcoin/internal/e2e/webtest"
	"lastcoin/internal/session"
)

func TestADoubleClickMakesOneSession(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		teacher := site.Teacher("teacher@school.example")
		past := site.Class(teacher, 0, url.Values{"name": {"A preset"}})
		past.Press("end", "end")
		const again = `form[action$="/sessions/1/again"] button`
		made := map[string]bool{past.Console: true}
		for _, form := range []struct{ page, button string }{
			{"/sessions", ".start button.primary"},
			{"/sessions", "button[name=preset]"},
			{"/sessions", again},
			{past.Console + "/results", again},
			{"/sessions/new", "main button.primary"},
			{"/sessions/new", "main button.primary"},
		} {
			page := teacher.Get(form.page)
			Equal(t, form.page+" has a key", page.Has("[name=once]"), true) // which parses it before it is shared
			var consoles [2]string
			var clicks sync.WaitGroup
			for i := range consoles {
				clicks.Go(func() { consoles[i] = page.Submit(form.button, nil).URL.Path })
			}
			clicks.Wait()
			Equal(t, form.button+" leads to one console", consoles[0], consoles[1])
			Equal(t, form.button+" leads to an earlier session", made[consoles[0]], false)
			made[consoles[0]] = true
		}
		owned, err := site.Store.SessionsOwned(t.Context(), 1)
		Must(t, err)
		Equal(t, "sessions", owned, len(made))
	})
}

func TestChangedFormsAndPostsWithoutAKeyEachMakeASession(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		teacher := site.Teacher("teacher@school.example")
		form := teacher.Get("/sessions/new")
		ids := ""
		for _, console := range []*Page{
			form.Submit("main button.primary", nil), form.Submit("main button.primary", url.Values{"act1": {"7:00"}}),
			teacher.Post("/sessions/new", nil), teacher.Post("/sessions/new", nil),
		} {
			ids += path.Base(console.URL.Path)
		}
		Equal(t, "the sessions", ids, "1234")
	})
}

func TestEditingASessionPutsOffItsErasure(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		const day = 24 * time.Hour
		teacher := site.Teacher("teacher@school.example")
		untouched, configured, renamed := site.Class(teacher, 0, nil), site.Class(teacher, 0, nil), site.Class(teacher, 0, nil)
		time.Sleep(day / 2)
		teacher.Get(configured.Console+"/settings").Submit("main button.primary", nil)
		teacher.Post(renamed.Console+"/rename", url.Values{"title": {"Next week"}})
		time.Sleep(day/2 + time.Minute)

		go site.Archive.Retain(t.Context(), 1, site.Log)
		synctest.Wait()
		for class, want := range map[*Class]error{untouched: session.ErrNoSession, configured: nil, renamed: nil} {
			Equal(t, class.Console, site.Store.CheckRole(t.Context(), 1, class.ID, session.Owner), want)
		}
	})
}
