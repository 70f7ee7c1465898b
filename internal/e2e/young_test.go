package e2e_test

import (
	"net/url"
	"testing"

	. "lastcoin/internal/e2e/webtest"
	"lastcoin/internal/i18n"
	"lastcoin/internal/lesson/onepile"
	"lastcoin/internal/words"
)

const youngCard = `.lesson:has([name=rules][value=young]) `

func TestTheLessonForAges7To9StartsInOnePress(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		teacher := site.Teacher("teacher@school.example")
		dashboard := teacher.Get("/sessions")
		customised := teacher.Get(dashboard.Link(youngCard+"a")).Submit("main button.primary", nil)
		for _, console := range []*Page{dashboard.Submit(youngCard+"button", nil), customised} {
			class := site.ClassAt(console, 2)
			class.Reach("act1")
			Equal(t, "the pile", class.Phone(0).Pile(), 10)
			Equal(t, "the takes", class.Phone(0).Find("[name=take]").Length(), 2)
			class.Play(2, 1, 2, 1, 2, 1, 1)
			class.Reach("rung4")
			class.Projector().Says("They take 1, you take 2.", "working backwards")
			class.Reach("predict")
			class.Students[0].Get(class.Door + "?lang=de").Says("Willst du Erster oder Zweiter sein?")
			class.Reach("ended")
			teacher.Get(class.Phone(1).Link(`a[href*="/solo"]`)).Says("10")
		}
		Equal(t, "its name in the list", teacher.Get("/sessions").Text("#past .facts span"), "Ages 7 to 9")
		Equal(t, "its rules", csvColumns(t, teacher.Get("/sessions/1/summary.csv"), "rules", "start"), "young,10|young,11")
		dashboard.Submit(youngCard+`[formaction$="/preview"]`, nil).Says("Scan the code to play.")
		site.Class(teacher, 0, url.Values{"rules": {"custom"}, "max": {"2"}, "start": {"10"}}).Projector().Says("Scan to join.")
	})
}

func TestEveryLanguageHasItsOwnWordsForAges7To9(t *testing.T) {
	t.Parallel()
	for _, language := range i18n.Languages {
		plan := onepile.Coins.Plan()
		usual, young := words.Stock(plan.Wording).In(language), words.Stock(onepile.Young.Plan().Wording).In(language)
		for _, key := range []words.Key{plan.HowToPlay[2].Key(), plan.Last().Caption.Note.Key(), plan.Questions()[4].Key(), words.AnalogyBargain} {
			Equal(t, language.Code+" keeps "+usual.Say(key), young.Say(key) == usual.Say(key), false)
		}
	}
}
