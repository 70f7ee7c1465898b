package e2e_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"

	. "lastcoin/internal/e2e/webtest"
	"lastcoin/internal/lesson/lessons"
)

const lessonPlansPreface = `# Lesson plans

<!-- Generated from each lesson's guide.go and steps.go by: go test ./internal/e2e -run Transcripts -rewrite -->

Every server has these with pictures, in its reader's language and ready to print: follow **For teachers** from the home page.
`

// The plans are written once, in the lessons' code, where they can be translated. The manual holds a transcript of their pages.
func TestTheManualsLessonPlansAreTranscriptsOfThePages(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		manual := lessonPlansPreface
		for _, l := range lessons.List {
			page := site.Visitor().Get("/lessons/" + l.ID).Find("main")
			page.Find(".unprinted, .unseen").Remove()
			for _, bold := range page.Find("b").EachIter() {
				bold.SetText("**" + bold.Text() + "**")
			}
			manual += fmt.Sprintf("\n## %s\n\nAllow %s.\n", l.Name, page.Find(".heading .length").Text())
			for _, block := range page.Find("h2, h3, p, dt").EachIter() {
				manual += markdown(block)
			}
		}
		compareWithFile(t, "../../docs/lesson-plans.md", manual)
	})
}

func markdown(block *goquery.Selection) string {
	text := strings.Join(strings.Fields(block.Text()), " ")
	switch {
	case block.Is("h2"):
		return "\n### " + text + "\n"
	case block.Is("h3"):
		length := block.Find(".length").Text()
		return fmt.Sprintf("\n#### %s(%s)\n", strings.TrimSuffix(text, length), length)
	case block.Is(".answer"):
		return "> " + text + "\n"
	case block.Is("dt"):
		return fmt.Sprintf("\n**%s.** %s\n", text, block.Next().Text())
	default:
		return "\n" + text + "\n"
	}
}
