package e2e_test

import (
	"fmt"
	"net/http"
	"net/url"
	"reflect"
	"strings"
	"testing"
	"time"

	"lastcoin/internal/e2e/webtest"
	"lastcoin/internal/i18n"
	"lastcoin/internal/lesson/lessons"
	"lastcoin/internal/lesson/onepile"
	"lastcoin/internal/session"
	"lastcoin/internal/session/sessiontest"
	"lastcoin/internal/words"
)

const settingsPrimary = "main button.primary"

// settingsStored returns the session behind a console, as it is on disk.
func settingsStored(t *testing.T, site *webtest.Site, console *webtest.Page) session.Info {
	t.Helper()
	s, err := site.Store.Session(t.Context(), site.ClassAt(console, 0).ID)
	webtest.Must(t, err)
	return s.Info()
}

func settingsEqual(t *testing.T, got, want session.Settings) {
	t.Helper()
	if len(got.Words) == 0 {
		got.Words = nil
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("settings: got %+v, want %+v", got, want)
	}
}

// settingsWelsh is a form with something of every kind changed, and what it means.
func settingsWelsh() (url.Values, session.Settings) {
	return url.Values{
			"rules": {"custom"}, "max": {"4"}, "last": {"wins"}, "start": {"15"}, "autopair": {"on"}, "devices": {" Shared "},
			"act1": {" 1,5 min "}, "act2": {"200"}, "predict": {"０：２０"}, "checking": {"4 min"}, "stall": {"1m30"},
			"word.lobby.in": {" Croeso! "},
		}, session.Settings{
			Plan:     onepile.Variant{Rules: onepile.Rules{MaxTake: 4, LastWins: true}, Start: 15}.Plan(),
			Clocks:   session.Clocks{"act1": 90 * time.Second, "act2": 200 * time.Second, "predict": 20 * time.Second, "checking": 4 * time.Minute, "stall": 90 * time.Second},
			Devices:  session.SharedDevices,
			Language: i18n.English,
			AutoPair: true,
			Words:    map[string]string{"lobby.in": "Croeso!"},
		}
}

func TestAnUntouchedFormMakesThePublishedLesson(t *testing.T) {
	webtest.Run(t, func(t *testing.T, site *webtest.Site) {
		teacher := site.Teacher("teacher@school.example")
		form := teacher.Get("/sessions/new")
		webtest.Equal(t, "the button that Enter presses", form.Text("main form button"), form.Text(settingsPrimary))
		webtest.Equal(t, "something is unfolded", form.Has("details[open]"), false)
		webtest.Equal(t, "phrases", form.Find("textarea").Length(), len(words.Versions(lessons.Default().Wording)))
		for _, console := range []*webtest.Page{
			form.Submit(settingsPrimary, nil),
			teacher.Post("/sessions/new", nil),
			teacher.Post("/sessions/new", url.Values{"title": {" "}, "act1": {"\u00a0"}, "rules": {""}, "take": {"ignored"}}),
			teacher.Post("/sessions/new", url.Values{"rules": {" Custom "}}),
		} {
			info := settingsStored(t, site, console)
			settingsEqual(t, info.Settings, sessiontest.Settings())
			webtest.Equal(t, "title", info.Title, time.Now().UTC().Format("Mon 2 Jan 2006, 15:04"))
		}
	})
}

func TestARefusedFormLosesNothing(t *testing.T) {
	webtest.Run(t, func(t *testing.T, site *webtest.Site) {
		typed, want := settingsWelsh()
		typed["title"], typed["act2"], typed["start"] = []string{strings.Repeat("x", 101)}, []string{"3.20"}, []string{"16"}
		typed["word.game.you-took"] = []string{"</textarea>{coins}"}
		form := site.Teacher("teacher@school.example").Get("/sessions/new").Submit(settingsPrimary, typed)

		webtest.Equal(t, "status", form.Status, http.StatusUnprocessableEntity)
		for note, message := range map[string]string{
			"#title-note":                            "101 characters",
			"#act1-note":                             "Read as 1 minute 30 seconds",
			"#act2-note":                             "minutes or seconds",
			"#rules-note":                            "10, 15, 20, 25, 30, 35, 40, 45 or 50",
			"[open] [open] #word-game-you-took-note": "{coins} is not known here: use {take}",
		} {
			if !strings.Contains(form.Text(note), message) {
				t.Errorf("%s says %q, want %q", note, form.Text(note), message)
			}
		}
		webtest.Equal(t, "fields marked", form.Find("[aria-invalid=true]").Length(), 4)
		webtest.Equal(t, "the refused phrase", form.Text("#word-game-you-took"), "</textarea>{coins}")
		webtest.Equal(t, "the refused clock", form.Find("#act2").AttrOr("value", ""), "3.20")

		form = form.Press("reset", "game.you-took")
		console := form.Submit(settingsPrimary, url.Values{"title": {"Blwyddyn 9"}, "act2": {"3:20"}})
		settingsEqual(t, settingsStored(t, site, console).Settings, want)
	})
}

func TestRulesThatAreNotOfferedAreRefused(t *testing.T) {
	webtest.Run(t, func(t *testing.T, site *webtest.Site) {
		teacher := site.Teacher("teacher@school.example")
		for query, message := range map[string]string{
			"rules=chess":                             "must be coins, flags",
			"rules=custom&max=1":                      "from 2 to 6",
			"rules=custom&max=7":                      "from 2 to 6",
			"rules=custom&last=draws":                 "wins or loses",
			"rules=custom&start=5":                    "9, 13, 17",
			"rules=custom&start=53":                   "45 or 49",
			"rules=custom&start=lots":                 "does not work from lots",
			"rules=custom&start=-9223372036854775808": "9, 13, 17",
		} {
			typed, _ := url.ParseQuery(query)
			webtest.Equal(t, query, teacher.Post("/sessions/new", typed).Says(message).Status, http.StatusUnprocessableEntity)
		}
	})
}

func TestDefaultsAndResultsFollowTheRules(t *testing.T) {
	webtest.Run(t, func(t *testing.T, site *webtest.Site) {
		form := site.Teacher("teacher@school.example").Get("/sessions/new")
		form = form.Submit(webtest.Button("check", "Playing"), url.Values{
			"rules": {"flags"}, "word.game.you-took": {"{take} {take|baner|faner}"},
		})
		webtest.Equal(t, "a default", form.Find("#word-rules-last-wins").AttrOr("placeholder", ""), "Whoever takes the last flag wins.")
		webtest.Equal(t, "a result", form.Text("#word-act-two-result"), "Act two: 21 flags")
		webtest.Equal(t, "the plural", form.Text("[open] [open] #word-game-you-took-result samp"), "3 faner")
		webtest.Equal(t, "the singular", form.Text("#word-game-you-took-note samp"), "1 baner")
		webtest.Equal(t, "a placeholder is unfilled", strings.ContainsAny(form.Find("samp").Text(), "{}<"), false)

		want := sessiontest.Settings()
		want.Words = map[string]string{"game.you-took": "{take} {take|baner|faner}"}
		settingsEqual(t, settingsStored(t, site, form.Submit(settingsPrimary, url.Values{"rules": {"coins"}})).Settings, want)
	})
}

func TestSettingsChangeLiveUntilActOne(t *testing.T) {
	webtest.Run(t, func(t *testing.T, site *webtest.Site) {
		teacher := site.Teacher("teacher@school.example")
		class := site.Class(teacher, 2, url.Values{"title": {"Year 9"}})
		address := class.Console + "/settings"
		webtest.Equal(t, "another teacher", site.Teacher("other@school.example").Post(address, nil).Status, http.StatusNotFound)

		phone, board := class.Phone(0).Watch(), class.Projector().Watch()
		typed, want := settingsWelsh()
		teacher.Get(address).Submit(settingsPrimary, typed)
		phone.View().Says("Croeso!")
		class.Reach("rules")
		webtest.Settle()
		board.View().Says("15 coins", "1, 2, 3 or 4", "last coin wins")
		info := settingsStored(t, site, teacher.Get(address).Submit(settingsPrimary, nil))
		settingsEqual(t, info.Settings, want)
		webtest.Equal(t, "title", info.Title, "Year 9")

		form := teacher.Get(address)
		class.Reach("act1")
		form = form.Submit(settingsPrimary, url.Values{"title": {"Late"}, "act2": {"1:00"}}).Says("Act one has started")
		webtest.Equal(t, "status", form.Status, http.StatusConflict)
		info = settingsStored(t, site, class.Press())
		settingsEqual(t, info.Settings, want)
		webtest.Equal(t, "title", info.Title, "Year 9")
		teacher.Get(address).Says("Act one has started")

		want.Clocks["act2"] = time.Minute
		settingsEqual(t, settingsStored(t, site, form.Submit(settingsPrimary, nil)).Settings, want)
	})
}

func TestPresetsAreSavedLoadedReplacedAndDeleted(t *testing.T) {
	webtest.Run(t, func(t *testing.T, site *webtest.Site) {
		teacher, other := site.Teacher("teacher@school.example"), site.Teacher("other@school.example")
		typed, want := settingsWelsh()
		form := teacher.Get("/sessions/new").Press("save", 1).Says("Give these settings a name")
		form = form.Submit("[name=save]", url.Values{"name": {"ÉTÉ <b>"}})
		typed.Set("name", " été <b> ")
		form = form.Submit("[name=save]", typed).Says("Saved as “été <b>”")
		webtest.Equal(t, "presets", form.Find("[name=delete]").Length(), 1)

		id := form.Find("[name=delete]").AttrOr("value", "")
		webtest.Equal(t, "another teacher's", other.Post("/sessions/new", url.Values{"preset": {id}}).Status, http.StatusNotFound)
		other.Post("/sessions/new?confirmed", url.Values{"delete": {id}})
		settingsEqual(t, settingsStored(t, site, teacher.Post("/sessions/new", url.Values{"preset": {id}})).Settings, want)
		loaded := teacher.Get("/sessions/new").Submit(".saved button", url.Values{"title": {"Year 9"}, "act1": {"soon"}, "word.lobby.title": {"Mine"}})
		loaded = loaded.Submit(".question .danger", nil)
		webtest.Equal(t, "the title", loaded.Find("#title").AttrOr("value", ""), "Year 9")
		webtest.Equal(t, "what Enter presses", loaded.Find(`[form=setup], #setup button`).First().Is("[name]"), false)
		settingsEqual(t, settingsStored(t, site, loaded.Submit(settingsPrimary, nil)).Settings, want)

		form = loaded.Press("delete", id).Submit(".question .danger", nil)
		webtest.Equal(t, "a preset is left", form.Has(".saved"), false)
		settingsEqual(t, settingsStored(t, site, form.Submit(settingsPrimary, nil)).Settings, want)
	}, webtest.PublicURL("http://"+webtest.Host+"/nim"))
}

func TestThePreviewTriesTheFormAndSavesNothing(t *testing.T) {
	webtest.Run(t, func(t *testing.T, site *webtest.Site) {
		const preview = `button[formaction$="/preview"]`
		teacher := site.Teacher("teacher@school.example")
		class := site.Class(teacher, 0, nil)
		form := teacher.Get(class.Console+"/settings").Submit(preview, url.Values{
			"act1": {"soon"}, "name": {"Trial"}, "word.lobby.title": {"Y darn olaf"},
		}).Says("not a length of time")
		webtest.Equal(t, "where the form leads", form.Find("#setup").AttrOr("action", ""), fmt.Sprintf("/sessions/%d/settings", class.ID))

		form.Submit(preview, url.Values{"act1": {"60"}}).Says("Y darn olaf")
		settingsEqual(t, settingsStored(t, site, class.Press()).Settings, sessiontest.Settings())
		webtest.Equal(t, "a preset was saved", teacher.Get("/sessions/new").Has(".saved"), false)
	})
}

func TestPresetsAreBounded(t *testing.T) {
	webtest.Run(t, func(t *testing.T, site *webtest.Site) {
		teacher := site.Teacher("teacher@school.example")
		save := func(n int) *webtest.Page {
			return teacher.Post("/sessions/new", url.Values{"save": {"1"}, "name": {fmt.Sprint("Class ", n)}})
		}
		for n := range session.MaxPresets {
			save(n)
		}
		webtest.Equal(t, "presets", save(session.MaxPresets).Says("which is the limit").Find(".saved button").Length(), session.MaxPresets)
		save(0).Says("Saved as")
	})
}
