//go:build ci

package browser

import (
	"fmt"
	"net/url"
	"os"
	"testing"

	"lastcoin/internal/e2e/chrome"
	"lastcoin/internal/e2e/webtest"
	"lastcoin/internal/i18n"
	"lastcoin/internal/lesson"
	"lastcoin/internal/lesson/lessons"
	"lastcoin/views/picture"
)

// backwards lists the positions, such as "1, 2", that a right-to-left page has turned round.
const backwards = `{
	const found = [], texts = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT), range = new Range();
	while (texts.nextNode()) {
		const text = texts.currentNode, box = at => (range.setStart(text, at), range.setEnd(text, at + 1), range.getBoundingClientRect());
		if (text.parentElement.closest(".unseen")) continue;
		for (const {0: position, index} of text.data.matchAll(/\d+(,\s\d+)+/g)) {
			const first = box(index), last = box(index + position.length - 1);
			if (first.top === last.top && first.x > last.x) found.push(position + " in " + text.parentElement.outerHTML);
		}
	}
	found
}`

// A look is how the three screens are seen.
type look struct {
	name, scheme          string
	board, console, phone chrome.Size
}

var (
	cramped = look{"small", "dark", chrome.OldProjector, chrome.Phone, chrome.SmallPhone}
	roomy   = look{"large", "light", chrome.Projector, chrome.Laptop, chrome.Phone}
)

// German has the longest words, so it gets the smallest screens, and Arabic gets the others. The lessons share
// their frames, so axe, which is slow, audits the first. With LASTCOIN_SHOTS set to a folder, every
// language is audited and photographed in both looks and every lesson: -run EveryStep/fr picks one.
func TestEveryStepOfEveryScreenFitsAndIsAccessible(t *testing.T) {
	t.Parallel()
	looks := map[string][]look{"de": {cramped}, "ar": {roomy}}
	exhaustive := os.Getenv("LASTCOIN_SHOTS") != ""
	site, browser := webtest.Listen(t), chrome.Launch(t)
	for _, language := range i18n.Languages {
		if exhaustive {
			looks[language.Code] = []look{cramped, roomy}
		}
		if looks[language.Code] == nil {
			continue
		}
		t.Run(language.Code, func(t *testing.T) {
			w := walk{
				site: site, teacher: site.Teacher(language.Code + "@school.example"), language: language.Code, looks: looks[language.Code],
				board: browser.Tab(chrome.Projector), console: browser.Tab(chrome.Laptop), phone: browser.Tab(chrome.Phone),
			}
			for _, plan := range lessons.Published() {
				w.thorough = exhaustive || plan.Lesson == lessons.Default().Lesson
				w.through(t, plan)
			}
		})
	}
}

// A walk follows a class of thirty on its three screens.
type walk struct {
	site                  *webtest.Site
	teacher               *webtest.Visitor
	language              string
	looks                 []look
	thorough              bool
	board, console, phone *chrome.Tab
}

func (w walk) through(t *testing.T, plan *lesson.Plan) {
	class := w.site.Class(w.teacher, 1, url.Values{"lesson": {plan.Lesson}, "lang": {w.language}, "title": {"Year 10 maths"}})
	class.Crowd(29)
	w.board.Open(class.Board)
	w.console.As(class.Teacher, class.Console+"?lang="+w.language)
	w.phone.As(class.Students[0], class.Door)
	for _, step := range plan.Steps {
		if step.Page > 0 {
			continue
		}
		switch class.Reach(step.ID); step.Kind {
		case lesson.Play:
			w.phone.AwaitStep(step.ID)
			w.inspect(t, w.phone, w.looks[0].phone, w.looks[0].scheme, fmt.Sprint(w.language, "-", plan.Lesson, "-phone-first-move-", step.ID))
			class.PlayMany(52)
		case lesson.Predict:
			class.Do(guessEverything)
		default:
		}
		for _, tab := range []*chrome.Tab{w.board, w.console, w.phone} {
			tab.AwaitStep(step.ID)
		}
		for _, l := range w.looks {
			name := func(screen string) string {
				return fmt.Sprint(w.language, "-", plan.Lesson, "-", screen, "-", l.name, "-", picture.Name(step))
			}
			w.inspect(t, w.board, l.board, l.scheme, name("board"))
			w.inspect(t, w.console, l.console, l.scheme, name("console"))
			w.inspect(t, w.phone, l.phone, l.scheme, name("phone"))
		}
	}
}

func (w walk) inspect(t *testing.T, tab *chrome.Tab, size chrome.Size, scheme, name string) {
	tab.Resize(size)
	tab.Prefer(scheme, false)
	checkFits(t, tab, name)
	for _, text := range chrome.Eval[[]string](tab, squeezed) {
		t.Errorf("%s has no room for %q", name, text)
	}
	for _, position := range chrome.Eval[[]string](tab, backwards) {
		t.Errorf("%s writes backwards %s", name, position)
	}
	if w.thorough {
		tab.Audit(name)
	}
	tab.Shoot(name)
}
