package e2e_test

import (
	"fmt"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"

	. "lastcoin/internal/e2e/webtest"
	"lastcoin/internal/lesson/onepile"
)

// planOf follows a console's link to its lesson plan, and returns the plan and all the text in its pictures.
func planOf(t *testing.T, class *Class) (plan *Page, pictured string) {
	t.Helper()
	plan = class.Teacher.Get(class.Press().Link(`a:contains("Lesson plan")`))
	for _, img := range plan.Find("main img").EachIter() {
		picture := class.Teacher.Get(img.AttrOr("src", ""))
		Equal(t, picture.URL.Path, picture.Status, http.StatusOK)
		pictured += strings.Join(picture.Find("text, title").Map(func(_ int, s *goquery.Selection) string { return s.Text() }), " ") + " "
	}
	return plan, pictured
}

func TestASessionsLessonPlanFollowsItsRules(t *testing.T) {
	t.Parallel()
	ofTheUsualGame := regexp.MustCompile(`\b(13|17|22)\b`) // which none of these has as a trap or a start
	Run(t, func(t *testing.T, site *Site) {
		teacher := site.Teacher(staffEmail)
		for _, c := range []struct {
			rules url.Values
			start string
			says  []string
		}{
			{url.Values{"rules": {"flags"}}, "20 flags", []string{
				"the last flag", "count to 21", ": 0, 4, 8, 12, 16 and 20.", "wins from 20, and from 21", "12, 16 or 20 did not sink", "“second” from 21",
			}},
			{url.Values{"rules": {"custom"}, "max": {"4"}, "last": {"wins"}, "start": {"15"}}, "15 coins", []string{
				": 0, 5, 10 and 15.", "the rest of 5.", "10 or 15 did not sink", "“second” from 16",
			}},
		} {
			c.rules.Set("title", "Year 7")
			plan, pictured := planOf(t, site.Class(teacher, 0, c.rules))
			text := plan.Says("Year 7", "Pairs play from "+c.start).Says(c.says...).Text("main")
			Equal(t, c.start+": a number from the usual game", ofTheUsualGame.FindString(strings.Replace(text, "13: one for each 0", "", 1)), "")
			Equal(t, c.start+": pictured", strings.Contains(pictured, "Act one: "+c.start), true)
			Equal(t, c.start+": coins are mentioned", strings.Contains(text+pictured, "coin"), c.rules.Get("rules") != "flags")
		}
	})
}

func TestEveryVariantsGuideNamesItsOwnTraps(t *testing.T) {
	t.Parallel()
	for most := onepile.MinMaxTake; most <= onepile.MaxMaxTake; most++ {
		for _, lastWins := range []bool{false, true} {
			rules := onepile.Rules{MaxTake: most, LastWins: lastWins}
			for _, start := range rules.Starts() {
				strategy := onepile.Variant{Rules: rules, Start: start}.Plan().Guide.Strategy.String()
				want := fmt.Sprintf("%d and %d. Leave your partner one, and whatever they take, take the rest of %d.", start-most-1, start, most+1)
				Equal(t, strategy, strings.Contains(strategy, want), true)
			}
		}
	}
}

func TestASessionsLessonPlanFollowsItsClocksWordsAndDevices(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		teacher := site.Teacher(staffEmail)
		for id, length := range map[string]string{"one": "25 minutes", "many": "41 minutes"} {
			console := teacher.Post("/sessions/new", url.Values{
				"lesson": {id}, "act1": {"10:00"}, "devices": {"none"}, "word.rules.title": {"Y rheolau"}, "word.debrief.choose": {"Pam?"},
			})
			plan, pictured := planOf(t, site.ClassAt(console, 0))
			plan.Says(length, "Act one 10:00", "Show how a slip is marked")
			Equal(t, id+": the teacher's own question", strings.Contains(plan.Text("main"), "Pam?"), id == "one")
			Equal(t, id+": the teacher's own title is pictured", strings.Contains(pictured, "Y rheolau"), true)
			Equal(t, id+": where its button leads", plan.Link("main .primary"), console.URL.String())
		}
	})
}
