package e2e_test

import (
	"net/url"
	"regexp"
	"testing"

	. "lastcoin/internal/e2e/webtest"
	"lastcoin/internal/i18n"
	"lastcoin/internal/lesson/lessons"
	"lastcoin/static"
)

// wording matches a view's text, and the classes that only set a long phrase smaller.
var wording = regexp.MustCompile(`>[^<]*| (aria-label|data-view|data-left|name="once" value)="[^"]*"| class="long[a-z]*"|<p class="verb".*?</p>`)

// The browser tests weigh an English phone, and show that no other loads a font.
// So another language is within the limit if its words add less than the font takes away.
func TestNoLanguageWeighsMoreThanEnglish(t *testing.T) {
	t.Parallel()
	font := int64(len(static.Content("fonts/figtree-english-wght-normal.woff2")))
	Run(t, func(t *testing.T, site *Site) {
		teacher := site.Teacher("teacher@school.example")
		// Two share each device, since that page has the most on it.
		weigh := func(lesson string, language *i18n.Language) (first int64, styles string, move int) {
			class := site.ClassAt(teacher.Post("/sessions/new", url.Values{"lesson": {lesson}, "lang": {language.Code}, "devices": {"shared"}}), 0)
			before := site.Traffic()
			page := site.Visitor().Get(class.Door).Press("join", 2)
			stream := page.Watch()
			stream.View()
			first = site.Traffic() - before
			class.Reach("act1")
			for _, file := range page.Find("link, script").EachIter() {
				styles += file.AttrOr("href", file.AttrOr("src", ""))
			}
			return first, styles, len(wording.ReplaceAllString(stream.View().Body, ""))
		}
		for _, plan := range lessons.Published() {
			english, englishFiles, englishMove := weigh(plan.Lesson, i18n.English)
			for _, language := range i18n.Languages[1:] {
				first, files, move := weigh(plan.Lesson, language)
				Equal(t, "the files for "+language.Code, files, englishFiles)
				if first > english+font || move > englishMove {
					t.Errorf("%s in %s: pages of %d bytes against %d, and a move's markup of %d against %d", plan.Lesson, language.Code, first, english, move, englishMove)
				}
			}
		}
	})
}
