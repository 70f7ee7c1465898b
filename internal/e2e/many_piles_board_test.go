package e2e_test

import (
	"fmt"
	"path"
	"regexp"
	"strings"
	"testing"

	. "lastcoin/internal/e2e/webtest"
	"lastcoin/internal/lesson"
	"lastcoin/internal/lesson/manypiles"
)

// pilesClass has a crowd finish so many games in each act on the way to a step.
func pilesClass(site *Site, teacher *Visitor, games int, id string) *Class {
	class, plan := site.Class(teacher, 0, manyPiles), manypiles.Lesson.Published()
	class.Crowd(10)
	for _, step := range plan.Steps[:plan.Step(id, 0).Index] {
		if step.Kind == lesson.Play {
			class.Reach(step.ID)
			class.PlayMany(games)
		}
	}
	class.Reach(id)
	return class
}

func ringedIn(page *Page, within string) string {
	var ringed []string
	for _, cell := range page.Find(within + " [data-position][data-trap]").EachIter() {
		ringed = append(ringed, cell.AttrOr("data-position", ""))
	}
	return strings.Join(ringed, ", ")
}

func TestNothingOnATeachersScreensGivesTheDiagonalOrTheTwinsAwayEarly(t *testing.T) {
	t.Parallel()
	// Each of these may first be sent at its step, and must be then.
	secrets := map[string]*regexp.Regexp{
		"rung1":  regexp.MustCompile(`\btrap|ring-0-0`),
		"rung2":  regexp.MustCompile(`ring-1-1`),
		"rung3":  regexp.MustCompile(`ring-2-2`),
		"rung4":  regexp.MustCompile(`ring-[3-6]-|equal piles|copy your|copying|diagonal`),
		"twins1": regexp.MustCompile(`twin|data-split|ring-\d-\d-\d|data-position="\d \d \d" data-trap`),
		"twins3": regexp.MustCompile(`nim.?sum|\bxor\b|binary|from the 3`),
	}
	unread := regexp.MustCompile(`(?s)<details id="answer-.*?</details>|base64,[^)]*|(value|data-view)="[\w.-]{12,}"|/(board|live)/[\w-]+`)
	linked := regexp.MustCompile(`(?:href|src)="([^"]+\.(?:css|js|svg))"`)
	Run(t, func(t *testing.T, site *Site) {
		teacher, plan := site.Teacher("teacher@school.example"), manypiles.Lesson.Published()
		slide := "/live/" + path.Base(makeBoardLink(teacher))
		class, fetched := pilesClass(site, teacher, 0, "lobby"), map[string]bool{}
		for _, step := range plan.Steps[:plan.Step("twins3", 0).Index+1] {
			if class.Reach(step.ID); step.Kind == lesson.Play {
				class.PlayMany(20)
			}
			Equal(t, "the slide", teacher.Get(slide).Step(), step.ID)
			var sent string
			for _, address := range []string{class.Board, slide, class.Console, class.Console + "/results", "/sessions/compare", class.Console + "/slides"} {
				page := teacher.Get(address)
				sent += page.Body
				for _, file := range linked.FindAllStringSubmatch(page.Body, -1) {
					if !fetched[file[1]] && !strings.Contains(file[1], "/vendor/") {
						fetched[file[1]] = true
						target, err := page.URL.Parse(file[1])
						Must(t, err)
						sent += teacher.Get(target.String()).Body
					}
				}
			}
			sent = strings.ToLower(unread.ReplaceAllString(sent, ""))
			for id, secret := range secrets {
				if due, found := plan.Step(id, 0), secret.FindString(sent); step.Before(due) && found != "" || step == due && found == "" {
					t.Errorf("at %s, what is due at %s: %q", step, id, found)
				}
			}
		}
	})
}

func TestManyPilesResultsShowTheCountsOfEveryAct(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		teacher := site.Teacher("teacher@school.example")
		class := pilesClass(site, teacher, 40, "table2")
		const trap = `[data-position="1 1"]`
		lost := class.Projector().Number(trap, "data-lost")
		results := teacher.Get(class.Console + "/results")
		Equal(t, "act one's rings", ringedIn(results, `[data-act="1"]`), "0 0, 1 1, 2 2, 3 3, 4 4, 5 5, 6 6")
		Equal(t, "act two's rings before the pen", ringedIn(results, `[data-act="2"]`), "")

		class.Reach("act3")
		class.PlayMany(40)
		class.Reach("ended")
		results = teacher.Get(class.Console + "/results")
		Equal(t, "lost from 1, 1", results.Number(`[data-act="2"] [data-trap]`+trap, "data-lost"), lost)
		Equal(t, "act three has a table", results.Has(`[data-act="3"] [data-trap][data-position="1 1"]`), true)
		for _, cell := range results.Find("[data-position]").EachIter() {
			var a, b, c int
			_, _ = fmt.Sscan(cell.AttrOr("data-position", ""), &a, &b, &c) // there may be only two
			Equal(t, fmt.Sprint("ringed at ", a, b, c), cell.Is("[data-trap]"), a^b^c == 0)
		}
	})
}

func TestManyPilesArePooledOnlyWithEachOther(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		teacher := site.Teacher("teacher@school.example")
		site.SampleLesson(teacher, "trays1")
		pilesClass(site, teacher, 20, "ended")
		class := pilesClass(site, teacher, 3, "grid1")
		fromStart := func(page *Page) int {
			const start = `[data-position="6 6"]`
			return page.Number(start, "data-won") + page.Number(start, "data-lost")
		}
		Equal(t, "games alone", fromStart(class.Projector()), 3)
		Equal(t, "games pooled", fromStart(class.Press().Press("pool", "on").Says("Pooled with 1 earlier class:")), 23)
		class.Reach("table2").Says("Pooled with 1 earlier class:", "from 20 finished games")
		Equal(t, "pooling is offered where there are no counts", class.Reach("twins1").Has(`[name="pool"]`), false)

		class.Reach("ended")
		Equal(t, "games compared", fromStart(teacher.Get("/sessions/compare").Says("2 sets of rules", "Pooled: 2 sessions together")), 23)
		positions, strip := teacher.Get("/export/positions.csv").Body, teacher.Get("/export/strip.csv").Body
		Equal(t, "rows of positions.csv", strings.Count(positions, "\n")-1, 2*(7*7-1+4*5*6-1+4*6*8-1))
		Equal(t, "rows of strip.csv", strings.Count(strip, "\n")-1, 21+22)
	})
}
