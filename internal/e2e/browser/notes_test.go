//go:build ci

package browser

import (
	"fmt"
	"net/url"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/page"

	"lastcoin/internal/e2e/chrome"
	"lastcoin/internal/e2e/webtest"
	"lastcoin/internal/i18n"
	"lastcoin/internal/lesson"
	"lastcoin/internal/lesson/lessons"
	"lastcoin/internal/lesson/manypiles"
	"lastcoin/internal/lesson/onepile"
	"lastcoin/internal/session"
	"lastcoin/internal/words"
)

// wordiestClass runs a plan with phrase, if given, for all its words. Its one game in each act contradicts the rule.
func wordiestClass(site *webtest.Site, teacher *webtest.Visitor, plan *lesson.Plan, language *i18n.Language, phrase string) *webtest.Class {
	class := site.Class(teacher, 2, url.Values{"lesson": {plan.Lesson}, "title": {strings.Repeat("Year 10 ", 10)}})
	settings := session.DefaultSettings(plan)
	settings.Language = language
	if phrase != "" {
		settings.Words = map[string]string{}
		for _, entry := range words.Catalogue() {
			settings.Words[entry.ID] = phrase
		}
	}
	class.Do(func(s *session.Session, _ session.Moment) error { return s.Configure(settings) })
	for _, step := range plan.Steps {
		if step.Kind != lesson.Play {
			continue
		}
		class.Reach(step.ID)
		class.Do(func(s *session.Session, m session.Moment) error {
			for turn := range upset(plan, step.Act).Turns() {
				mover := session.StudentID(0)
				if !s.Phone(mover).Table.MyTurn() {
					mover = 1
				}
				if err := s.Take(mover, s.Phone(mover).Table.Cue, turn.Move, m); err != nil {
					return err
				}
			}
			return nil
		})
	}
	class.Reach("ended")
	return class
}

// upset returns a game that the wrong seat wins. Every take but the first is of one coin.
func upset(plan *lesson.Plan, act lesson.Act) lesson.Game {
	for opening := 1; ; opening++ {
		game, _ := lesson.Game{Rules: plan.Rules, Start: plan.Start(act)}.Play(lesson.Move{Take: opening})
		for !game.Over() {
			game, _ = game.Play(slices.Collect(lesson.Moves(plan.Rules, game.Position()))[0])
		}
		if game.Winner() != lesson.Favourite(plan.Rules, game.Start) {
			return game
		}
	}
}

// printedLanguages are those with the longest words and the tallest lines, or with LASTCOIN_SHOTS every translation.
func printedLanguages() []*i18n.Language {
	if os.Getenv("LASTCOIN_SHOTS") != "" {
		return i18n.Languages[1:]
	}
	return []*i18n.Language{i18n.Find("de"), i18n.Find("ar")}
}

func TestTheNotesPrintOnOnePage(t *testing.T) {
	t.Parallel()
	site, tab := webtest.Listen(t), chrome.Launch(t).Tab(chrome.Laptop)
	teacher := site.Teacher("teacher@school.example")
	auditBothLooks(tab.As(teacher, site.Class(teacher, 0, nil).Console+"/notes"), "notes")
	onePage := func(what string) {
		tab.Finish()
		for paper, inches := range map[string][2]float64{"A4": {8.27, 11.69}, "Letter": {8.5, 11}} {
			pdf := chrome.Call(tab, page.PrintToPDF, page.PrintToPDFParams{PaperWidth: inches[0], PaperHeight: inches[1]}).Data
			webtest.Equal(t, paper+" pages of "+what, len(regexp.MustCompile(`/Type /Page\b`).FindAll(pdf, -1)), 1)
		}
	}
	onePage("the usual lesson")
	// The type is set in three sizes, and each must hold the longest wording that it is used for.
	mostTraps := onepile.Variant{Rules: onepile.Rules{MaxTake: 2}, Start: 49}.Plan()
	for _, plan := range []*lesson.Plan{mostTraps, manypiles.Lesson.Published()} {
		for _, length := range []int{0, 51, 156, words.MaxLength} {
			what := fmt.Sprint(plan.Title, " with phrases of ", length)
			tab.Open(wordiestClass(site, teacher, plan, i18n.English, strings.Repeat("W", length)).Console + "/notes")
			webtest.Equal(t, "findings", chrome.Eval[int](tab, `document.querySelectorAll(".finding").length`), 4)
			onePage(what)
			tab.Script(`for (const finding of document.querySelectorAll("h2, .finding")) finding.remove()`)
			onePage(what + " before class")
		}
	}
	for _, language := range printedLanguages() {
		for _, plan := range lessons.Published() {
			what := fmt.Sprint("notes-", plan.Lesson, "-", language.Code)
			tab.Open(wordiestClass(site, teacher, plan, language, "").Console + "/notes?lang=" + language.Code).Shoot(what)
			onePage(what)
			tab.Script(`for (const finding of document.querySelectorAll("h2, .finding")) finding.remove()`)
			onePage(what + " before class")
		}
	}
}
