package e2e_test

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	"lastcoin/internal/e2e/webtest"
	"lastcoin/internal/lesson/lessons"
	"lastcoin/internal/words"
	"lastcoin/views/setup"
)

func TestPresetsAskBeforeAnythingIsLost(t *testing.T) {
	t.Parallel()
	webtest.Run(t, func(t *testing.T, site *webtest.Site) {
		const cancel, yes = ".question [name=check]", ".question .danger"
		teacher := site.Teacher("teacher@school.example")
		teacher.Post("/sessions/new", url.Values{"save": {"1"}, "name": {"Cymraeg"}, "word.lobby.in": {"Croeso!"}})
		teacher.Post("/sessions/new", url.Values{"save": {"1"}, "name": {"Deutsch"}, "word.lobby.in": {"Willkommen!"}})

		form := teacher.Get("/sessions/new").Submit(".saved button", nil).Submit(".saved button + button", nil)
		webtest.Equal(t, "from one preset to another, unasked", form.Text("#word-lobby-in"), "Willkommen!")

		form = form.Submit(".saved button", url.Values{"word.lobby.in": {"Hallo!"}}).Says("Start from “Cymraeg”?")
		webtest.Equal(t, "what Enter presses", form.Find(`[form=setup], #setup button`).First().Is("[name]"), false)
		webtest.Equal(t, "after Cancel", form.Submit(cancel, nil).Text("#word-lobby-in"), "Hallo!")
		webtest.Equal(t, "after yes", form.Submit(yes, nil).Text("#word-lobby-in"), "Croeso!")

		form = form.Submit(".preset [name=delete]", nil).Says("Delete “Cymraeg” for good?")
		webtest.Equal(t, "presets after Cancel", form.Submit(cancel, nil).Find(".preset").Length(), 2)
		deleted := form.Submit(yes, nil).Says("Deleted.")
		webtest.Equal(t, "presets after yes", deleted.Find(".preset").Length(), 1)
		webtest.Equal(t, "the phrase", deleted.Text("#word-lobby-in"), "Hallo!")
		webtest.Equal(t, "the phrase, after choosing a deleted preset",
			form.Submit(".saved button", nil).Says("have been deleted").Text("#word-lobby-in"), "Hallo!")
	})
}

func TestAFormOutlivesItsSignIn(t *testing.T) {
	t.Parallel()
	webtest.Run(t, func(t *testing.T, site *webtest.Site) {
		teacher := site.Teacher("teacher@school.example")
		typed := url.Values{"title": {"Year 9"}}
		for _, version := range words.Versions(lessons.Default().Wording) {
			typed.Set(setup.WordField(version.Name), strings.Repeat("語", words.MaxLength))
		}
		for _, address := range []string{"/sessions/new", site.Class(teacher, 0, nil).Console + "/settings"} {
			form, signIn := teacher.Get(address), teacher.Cookies()
			for _, cookie := range signIn {
				teacher.SetCookie(cookie.Name, "ended")
			}
			form = form.Submit(settingsPrimary, typed).Says("You are signed out")
			webtest.Equal(t, "status", form.Status, http.StatusUnauthorized)
			webtest.Equal(t, "where signing in is", form.Link(".question a[target=_blank]"), site.URL+"/login")

			for _, cookie := range signIn {
				teacher.SetCookie(cookie.Name, cookie.Value)
			}
			webtest.Equal(t, "where the form leads", form.Find("#setup").AttrOr("action", ""), strings.TrimPrefix(address, site.URL))
			info := settingsStored(t, site, form.Submit(settingsPrimary, nil))
			webtest.Equal(t, "title", info.Title, "Year 9")
			webtest.Equal(t, "phrases", len(info.Words), len(typed)-1)
		}
	})
}

func TestOwnRulesOutliveALookAtOthers(t *testing.T) {
	t.Parallel()
	webtest.Run(t, func(t *testing.T, site *webtest.Site) {
		typed, want := settingsWelsh()
		check := webtest.Button("check", "")
		form := site.Teacher("teacher@school.example").Get("/sessions/new").Submit(check, typed)
		form = form.Submit(check, url.Values{"rules": {"flags"}}).Says("Act one starts from 20")
		settingsEqual(t, settingsStored(t, site, form.Submit(settingsPrimary, url.Values{"rules": {"custom"}})).Settings, want)
	})
}
