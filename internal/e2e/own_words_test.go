package e2e_test

import (
	"net/url"
	"strings"
	"testing"

	"lastcoin/internal/e2e/webtest"
)

func TestWordingThatSaysWhoWinsKeepsToItsEnding(t *testing.T) {
	t.Parallel()
	webtest.Run(t, func(t *testing.T, site *webtest.Site) {
		const loses, wins, standard = "Wer die letzte nimmt, verliert.", "Wer die letzte nimmt, gewinnt.", "Whoever takes the last flag wins."
		teacher := site.Teacher("teacher@school.example")
		boardSays := func(console *webtest.Page, rule string) *webtest.Class {
			t.Helper()
			class := site.ClassAt(console, 0)
			class.Reach("rules")
			class.Projector().Says(rule)
			return class
		}
		flags := url.Values{"rules": {"flags"}}
		form := teacher.Post("/sessions/new", url.Values{"save": {"1"}, "name": {"Deutsch"}, "word.rules.last": {loses}})
		preset := form.Find("[name=load]").AttrOr("value", "")

		boardSays(teacher.Post("/sessions/new", url.Values{"preset": {preset}}), loses)
		boardSays(teacher.Post("/sessions/new", url.Values{"preset": {preset}, "rules": {"flags"}}), standard)
		boardSays(teacher.Post("/sessions/new", url.Values{"preset": {preset}, "rules": {"flags"}, "word.rules.last": {wins}}), wins)

		form = teacher.Get("/sessions/new").Press("load", preset).Submit(webtest.Button("check", ""), flags)
		form.Says("Your wording is for the other ending, so the class will read “" + standard)
		settings := boardSays(form.Submit(settingsPrimary, nil), standard).Console + "/settings"
		boardSays(teacher.Get(settings).Submit(settingsPrimary, url.Values{"word.rules.last.wins": {wins}}), wins)
		boardSays(teacher.Get(settings).Submit(settingsPrimary, url.Values{"rules": {"coins"}}), loses)
		boardSays(teacher.Get(settings).Submit(settingsPrimary, flags), wins)
	})
}

func TestATeachersOwnQuestionHasNoStockAnswer(t *testing.T) {
	t.Parallel()
	webtest.Run(t, func(t *testing.T, site *webtest.Site) {
		const question = "What surprised you?"
		teacher := site.Teacher("teacher@school.example")
		class := site.Class(teacher, 2, url.Values{"word.debrief.seats": {question}})
		notes := teacher.Get(class.Console+"/notes").Says(question, "Chess endgames")
		webtest.Equal(t, "the notes answer it", strings.Contains(notes.Body, "With perfect play"), false)
		webtest.Equal(t, "the console answers it", strings.Contains(class.Reach("debrief").Says(question).Body, "Show the answer"), false)
	})
}
