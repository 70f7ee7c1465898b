package e2e_test

import (
	"net/url"
	"strings"
	"testing"

	. "lastcoin/internal/e2e/webtest"
)

const answerNo, answerYes = ".question [name=check]", ".question .danger"

// losable has one change of each kind that the settings form can hold, by how a question lists it.
var losable = map[string]url.Values{
	"Rules 21 flags":                          {"rules": {"flags"}},
	"Act one 7:00":                            {"act1": {"7 min"}},
	"Stall wait 0:30":                         {"stall": {"30"}},
	"Language Deutsch":                        {"lang": {"de"}},
	"Devices No devices":                      {"devices": {"none"}},
	"Latecomers Pair them automatically":      {"autopair": {"on"}},
	"Words on the board and phones 2 phrases": {"word.lobby.in": {"Croeso!"}, "word.lobby.title": {"Y darn olaf"}},
}

func savePreset(form *Page, name string) *Page {
	return form.Submit("[name=save]", url.Values{"name": {name}})
}

func formWith(teacher *Visitor, typed url.Values) *Page {
	return teacher.Get("/sessions/new").Submit(Button("check", ""), typed)
}

func listsOnly(t *testing.T, question *Page, loss string) {
	t.Helper()
	listed := question.Find(".question li")
	if listed.Length() != 1 || !strings.HasPrefix(listed.Text(), loss) {
		t.Errorf("the question lists %q, want %q", listed.Text(), loss)
	}
}

func TestSavingOverAPresetAsksAboutEachKindOfSetting(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		teacher := site.Teacher(staffEmail)
		for loss, typed := range losable {
			savePreset(formWith(teacher, typed), "Year 7").Says("Saved as") // over one that holds only defaults
			savePreset(formWith(teacher, typed), "Year 7").Says("Saved as") // over the same

			question := savePreset(teacher.Get("/sessions/new"), "YEAR 7").Says("Save over “Year 7”?")
			listsOnly(t, question, loss)
			question = question.Submit(answerNo, nil).Press("save", 1)
			listsOnly(t, question, loss)
			question.Submit(answerYes, nil).Says("Saved as “YEAR 7”")
		}
		listsOnly(t, savePreset(formWith(teacher, url.Values{"lesson": {"many"}}), "Year 7"), "Lesson One pile")
	})
}

func TestThePrimaryButtonAsksBeforeItSavesOverAPreset(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		teacher := site.Teacher(staffEmail)
		for _, address := range []string{"/sessions/new", site.Class(teacher, 0, nil).Console + "/settings"} {
			teacher.Post("/sessions/new?confirmed", url.Values{"save": {"1"}, "name": {"Long"}, "act1": {"9:00"}})
			question := teacher.Get(address).Submit(settingsPrimary, url.Values{"name": {"Long"}, "act1": {"8:00"}})
			listsOnly(t, question, "Act one 9:00")
			Equal(t, "where yes leads", question.Submit(answerYes, nil).Step(), "lobby")
			Equal(t, "the preset's clock", teacher.Get("/sessions/new").Press("load", 1).Find("#act1").AttrOr("value", ""), "8:00")
		}
		Equal(t, "sessions", teacher.Get("/sessions").Find("[data-session]").Length(), 2)
	})
}

func TestAYesIsForThePresetThatWasAskedAbout(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		teacher := site.Teacher(staffEmail)
		for _, name := range []string{"Year 7", "Year 8"} {
			savePreset(formWith(teacher, url.Values{"act1": {"7:00"}}), name)
		}
		question := savePreset(teacher.Get("/sessions/new"), "Year 7")
		question.Submit(answerYes, url.Values{"name": {"Year 8"}}).Says("Save over “Year 8”?")
	})
}

func TestLoadingAPresetAsksAboutEachKindOfSetting(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		teacher := site.Teacher(staffEmail)
		savePreset(formWith(teacher, url.Values{"predict": {"20"}}), "Quick")
		for loss, typed := range losable {
			question := formWith(teacher, typed).Press("load", 1).Says("Start from “Quick”?")
			listsOnly(t, question, loss)
			listsOnly(t, question.Submit(answerNo, nil).Press("load", 1), loss)
			Equal(t, "the clock after yes", question.Submit(answerYes, nil).Find("#predict").AttrOr("value", ""), "0:20")
		}

		listsOnly(t, formWith(teacher, url.Values{"act2": {"soon"}}).Press("load", 1), "Act two soon")
		unseen := formWith(teacher, url.Values{"lesson": {"many"}}).Submit(Button("check", ""), url.Values{"act3": {"9:00"}, "lesson": {"one"}})
		listsOnly(t, unseen.Press("load", 1), "Act three 9:00")

		for name, harmless := range map[string]url.Values{
			"an untouched form":        nil,
			"a title, which is kept":   {"title": {"Year 9"}},
			"a default typed again":    {"act1": {"5 min"}},
			"the preset's own clock":   {"predict": {"20 s"}},
			"a look at another lesson": {"lesson": {"many"}},
		} {
			Equal(t, "asked about "+name, formWith(teacher, harmless).Press("load", 1).Has(".question"), false)
		}
	})
}
