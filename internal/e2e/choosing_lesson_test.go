package e2e_test

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	. "lastcoin/internal/e2e/webtest"
)

// clocksOn returns what a form's clock fields hold, in order.
func clocksOn(form *Page) (clocks string) {
	for _, field := range form.Find(".clocks input").EachIter() {
		clocks += field.AttrOr("name", "") + "=" + field.AttrOr("value", "") + " "
	}
	return clocks
}

func lessonOn(form *Page) string {
	return form.Find("[name=lesson][checked], [name=lesson][type=hidden]").AttrOr("value", "")
}

const (
	onePileClocks   = "act1=5:00 predict=0:45 act2=4:00 checking=2:00 stall=1:00 "
	manyPilesClocks = "act1=4:00 act2=5:00 predict=0:45 act3=4:00 checking=2:00 stall=1:00 "
	checkForm       = ".actions [name=check]"
)

func TestEveryWayToTheSecondLessonGivesItsOwnClocks(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		teacher := site.Teacher("teacher@school.example")
		settings := func(console *Page) *Page { return teacher.Get(console.Link(`a[href$="/settings"]`)) }
		dashboard := teacher.Get("/sessions")
		Equal(t, "New session", clocksOn(settings(dashboard.Submit("main button.primary", nil))), onePileClocks)

		started := dashboard.Press("lesson", "many")
		for way, console := range map[string]*Page{
			"the dashboard":  started,
			"Customise":      teacher.Get(dashboard.Link(`.lesson:has([value=many]) a`)).Submit("main button.primary", nil),
			"the first form": teacher.Get("/sessions/new").Submit("main button.primary", manyPiles),
			"Run again":      teacher.Post(started.URL.Path+"/again", nil),
		} {
			form := settings(console)
			Equal(t, "the lesson from "+way, lessonOn(form), "many")
			Equal(t, "the clocks from "+way, clocksOn(form), manyPilesClocks)
		}
		teacher.Get("/sessions/new?lesson=three").Says("There is no such lesson.")
	})
}

func TestLookingAtTheOtherLessonLosesNothing(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		teacher := site.Teacher("teacher@school.example")
		many := teacher.Get("/sessions/new").Submit(checkForm, url.Values{
			"lesson": {"many"}, "rules": {"custom"}, "max": {"4"}, "start": {"26"}, "act1": {"7:00"},
			"word.lobby.in": {"Croeso!"}, "word.strip.title": {"Pa rai?"}, "word.game.left": {"{oops}"},
		})
		Equal(t, "a typed clock stays, and the rest follow", clocksOn(many), "act1=7:00 act2=5:00 predict=0:45 act3=4:00 checking=2:00 stall=1:00 ")
		Equal(t, "a phrase of both lessons", many.Text("#word-lobby-in"), "Croeso!")
		Equal(t, "a phrase of the other lesson is shown", many.Has("#word-strip-title"), false)

		one := many.Submit(checkForm, url.Values{"lesson": {"one"}, "act3": {"90"}, "word.piles.game.wait": {"Aros"}})
		one.Says("Act one starts from 26")
		Equal(t, "the first lesson's clocks", clocksOn(one), "act1=7:00 predict=0:45 act2=4:00 checking=2:00 stall=1:00 ")
		Equal(t, "its phrase", one.Text("#word-strip-title"), "Pa rai?")
		Equal(t, "its half-written phrase", one.Text("#word-game-left"), "{oops}")

		saved := teacher.Get(one.Submit("main button.primary", manyPiles).Link(`a[href$="/settings"]`))
		Equal(t, "the second lesson's phrase", saved.Text("#word-piles-game-wait"), "Aros")
		Equal(t, "its clocks", clocksOn(saved), "act1=7:00 act2=5:00 predict=0:45 act3=1:30 checking=2:00 stall=1:00 ")
	})
}

func TestAPresetBringsItsLessonButASessionKeepsItsOwn(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		teacher := site.Teacher("teacher@school.example")
		teacher.Post("/sessions/new", url.Values{"save": {"1"}, "name": {"Week two"}, "lesson": {"many"}, "act3": {"2:00"}})
		const presetClocks = "act1=4:00 act2=5:00 predict=0:45 act3=2:00 checking=2:00 stall=1:00 "
		Equal(t, "loaded", clocksOn(teacher.Get("/sessions/new").Submit(".saved button", nil)), presetClocks)
		teacher.Get("/sessions/new").Submit(checkForm, url.Values{"lesson": {"many"}, "word.strip.title": {"Pa rai?"}}).
			Submit(".saved button", nil).Says("1 phrase")

		first := site.Class(teacher, 0, nil)
		form := teacher.Get(first.Console + "/settings").Says("A session keeps its lesson")
		Equal(t, "posting the other lesson", form.Submit("main button.primary", manyPiles).Status, http.StatusConflict)
		second := site.ClassAt(form.Submit(".saved button", nil).Says("for another lesson").Submit("main button.primary", nil), 0)
		Equal(t, "the first session", clocksOn(teacher.Get(first.Console+"/settings")), onePileClocks)
		Equal(t, "the new one", clocksOn(teacher.Get(second.Console+"/settings")), presetClocks)

		teacher.Post(second.Console+"/settings", url.Values{"act3": {"3:00"}})
		Equal(t, "a post that names no lesson", teacher.Get(second.Console+"/settings").Find("#act3").AttrOr("value", ""), "3:00")
	})
}

func TestAFinishedLessonSuggestsTheNext(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		teacher := site.Teacher("teacher@school.example")
		class := site.Class(teacher, 2, url.Values{"word.lobby.in": {"Croeso!"}, "stall": {"20"}})
		Equal(t, "before the end", class.Reach("debrief").Has(".offer") || teacher.Get(class.Console+"/results").Has(".offer"), false)

		link := class.Reach("ended").Link(".offer a")
		Equal(t, "the results suggest it too", teacher.Get(class.Console+"/results").Link(".offer a"), link)
		form := teacher.Get(link)
		Equal(t, "the clocks", clocksOn(form), "act1=4:00 act2=5:00 predict=0:45 act3=4:00 checking=2:00 stall=0:20 ")
		Equal(t, "the class's wording", form.Text("#word-lobby-in"), "Croeso!")
		Equal(t, "for another teacher", site.Teacher("other@school.example").Get(link).Status, http.StatusNotFound)
		form = teacher.Get(site.ClassAt(form.Submit("main button.primary", nil), 2).Reach("ended").Link(".offer a"))
		Equal(t, "after the second", form.Find("[name=lesson][checked]").AttrOr("value", ""), "any")
		Equal(t, "after the third", site.ClassAt(form.Submit("main button.primary", nil), 2).Reach("ended").Has(".offer"), false)
	})
}

func TestThePreviewRehearsesEitherLesson(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		teacher := site.Teacher("teacher@school.example")
		isMany := func(preview *Page) bool { return preview.Has(".rows-emblem") }
		again := func(preview *Page, from string) *Page {
			return preview.Submit(".again button", url.Values{"from": {from}})
		}

		preview := teacher.Get("/sessions").Submit(`[value=many][formaction$="/preview"]`, nil)
		Equal(t, "from the dashboard", isMany(preview), true)
		Equal(t, "the real session that it leads to", lessonOn(teacher.Get(preview.Link(".again a"))), "many")
		Equal(t, "with the standard settings", isMany(again(preview, "standard")), true)
		Equal(t, "with the other lesson", isMany(again(preview, "one")), false)
		Equal(t, "and back", isMany(again(teacher.Get("/preview"), "many")), true)
	})
}

func TestTheLessonsArePooledAndExportedApart(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		teacher := site.Teacher("teacher@school.example")
		first := site.Class(teacher, 2, nil)
		first.Reach("act1")
		first.Play(3, 3, 3, 3, 3, 3, 3)
		first.Reach("ended")

		var class *Class
		for range 2 {
			class = site.Class(teacher, 2, manyPiles)
			class.Reach("act1")
			for _, take := range []string{"A6", "B6"} {
				for student := range class.Students {
					if phone := class.Phone(student); phone.Has(Button("take", take)) {
						phone.Press("take", take)
					}
				}
			}
			class.Reach("grid1")
		}
		class.Press().Press("pool", "on")
		Equal(t, "lost from the start", class.Projector().Says("1 earlier class").Number(`[data-position="6 6"]`, "data-lost"), 2)

		teacher.Get("/sessions/compare").Says("2 sets of rules", "Pooled: 2 sessions")
		lines := func(file string) int { return strings.Count(teacher.Get("/export/"+file).Body, "\n") - 1 }
		Equal(t, "rows of summary.csv", lines("summary.csv"), 2+3+3)
		Equal(t, "rows of strip.csv", lines("strip.csv"), 21+22)
		Equal(t, "rows of positions.csv", lines("positions.csv"), 2*(7*7+4*5*6+4*6*8-3))
	})
}
