package e2e_test

import (
	"net/url"
	"path"
	"strings"
	"testing"

	. "lastcoin/internal/e2e/webtest"
	"lastcoin/static"
)

func speaks(page *Page, selector string) string {
	element := page.Find(selector)
	return element.AttrOr("lang", "") + " " + element.AttrOr("dir", "")
}

func TestPagesFollowTheBrowserUntilTheViewerChooses(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		for header, want := range map[string]string{
			"": "en ltr", "fr-CA,fr;q=0.9,en;q=0.8": "fr ltr", "sv,ar;q=0.5": "ar rtl", "zh-CN": "zh ltr", "pt-PT": "pt ltr", "sv": "en ltr", "?!": "en ltr",
		} {
			Equal(t, "for "+header, speaks(site.Visitor().Speaking(header).Get("/"), "html"), want)
		}

		visitor := site.Visitor().Speaking("fr")
		page := visitor.Get("/challenges/from-22?hints=1")
		page = visitor.Get(page.Link(`#languages [lang=pl]`))
		Equal(t, "the same page", page.URL.Query().Get("hints"), "1")
		Equal(t, "remembered", speaks(visitor.Get("/"), "html"), "pl ltr")
		Equal(t, "as typed", speaks(visitor.Get("/?lang=%20DE"), "html"), "de ltr")
		Equal(t, "an unknown one", speaks(visitor.Get("/?lang=sv"), "html"), "de ltr")
		Equal(t, "the explorer", visitor.Get("/explore").Has(`[lang=en][dir=ltr] main`), true)
	})
}

func TestAStudentChangesOnlyTheirOwnPhonesLanguage(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		const own = "Te voilà"
		teacher := site.Teacher("teacher@school.example").Speaking("fr")
		Equal(t, "one press", speaks(site.ClassAt(teacher.Get("/sessions").Submit(`[action$="/sessions/new"] .primary`, nil), 0).Projector(), "html"), "fr ltr")
		class := site.Class(teacher, 1, url.Values{"word.lobby.in": {own}})

		student := site.Visitor().Speaking("ar")
		phone := student.Get(class.Door).Press("join", 1).Says(own)
		Equal(t, "at first", speaks(phone, "html"), "fr ltr")
		phone = student.Get(phone.Link(".tongues > a[lang=ar]"))
		Equal(t, "after one tap", speaks(phone, "html"), "ar rtl")
		Equal(t, "the teacher's wording", strings.Contains(phone.Body, own), false)
		Equal(t, "the stream", speaks(phone.Watch().View(), "#phone"), "ar rtl")
		Equal(t, "a classmate", speaks(class.Phone(0).Says(own), "#phone"), "fr ltr")
		Equal(t, "the board", speaks(student.Get(class.Board), "html"), "fr ltr")
		student.Get(phone.Link(".tongues > a[lang=fr]")).Says(own)
	})
}

func TestAStudentsLanguageIsNotLeftForTheNextUserOfALaptop(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		laptop := site.Teacher("teacher@school.example")
		french, german := site.Class(laptop, 0, url.Values{"lang": {"fr"}}), site.Class(laptop, 0, url.Values{"lang": {"de"}})
		code := path.Base(french.Door)
		for way, choose := range map[string]func() *Page{
			"at the door": func() *Page { return laptop.Get(laptop.Get(strings.ToLower(french.Door)).Link("#languages [lang=ar]")) },
			"on the home page": func() *Page {
				return laptop.Get(laptop.Get("/").Link("#languages [lang=ar]")).Submit(".join button", url.Values{"code": {code}})
			},
		} {
			Equal(t, way, speaks(choose(), "html"), "ar rtl")
			Equal(t, way+", then back in class", speaks(laptop.Get(french.Door), "html"), "ar rtl")
			Equal(t, way+", then the next class", speaks(laptop.Get(german.Door), "html"), "de ltr")
			Equal(t, way+", then the challenges", speaks(laptop.Get("/challenges"), "html"), "en ltr")
			Equal(t, way+", then a new board", speaks(site.ClassAt(laptop.Post("/sessions/new", nil), 0).Projector(), "html"), "en ltr")
			laptop.Get(french.Door + "?lang=fr")
		}
		laptop.Get("/sessions?lang=pl")
		Equal(t, "a class after a teacher's choice", speaks(laptop.Get(german.Door), "html"), "de ltr")
	})
}

func TestALanguageFollowsAStudentIntoTheChallengesAndSoloPlay(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		class := site.Class(site.Teacher("teacher@school.example"), 1, url.Values{"lang": {"de"}})
		class.Reach("ended")
		student := class.Students[0]
		for _, turn := range []struct{ query, want, explorer string }{{"", "de ltr", "auf Englisch"}, {"?lang=ar", "ar rtl", "بالإنجليزية"}} {
			phone := student.Get(class.Door + turn.query).Says(turn.explorer).Watch().View()
			puzzle := student.Get(student.Get(phone.Link(`[href^="/challenges"]`)).Link("main .primary"))
			Equal(t, "a challenge under way", speaks(puzzle.Press("hint", 1).Press("seat", "first"), "html"), turn.want)
			solo := student.Get(phone.Link(`[href^="/solo"]`)).Press("take", 1).Submit("#setup button", nil)
			Equal(t, "solo, started afresh", speaks(solo, "html"), turn.want)
			Equal(t, "changed there", speaks(student.Get(solo.Link("#languages [lang=pl]")).Press("take", 1), "html"), "pl ltr")
			alone := student.Get(student.Get(phone.Link(`[href^="/solo"]`)).Link(`[href*="/alone"]`))
			Equal(t, "the lesson alone", speaks(alone.Press("action", "next"), "html"), turn.want)
			Equal(t, "the next user", speaks(student.Get(solo.Link(".brand")), "html"), "en ltr")
		}
	})
}

func TestAPreviewsCodeIsInItsLanguage(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		Equal(t, "the code", site.Teacher("teacher@school.example").Speaking("de").Get("/preview").Text("#board .code"), "NUR DEMO")
	})
}

func TestASessionKeepsItsLanguageWhateverItsTeacherReads(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		class := site.Class(site.Teacher("teacher@school.example"), 1, url.Values{"lang": {"de"}})
		site.Stop()
		site.Start()
		console := class.Press()
		Equal(t, "the console", speaks(console, "html"), "en ltr")
		Equal(t, "its copy of the board", speaks(console, "#board"), "de ltr")
		Equal(t, "a phone", speaks(class.Phone(0), "html"), "de ltr")
	})
}

func TestAResponseThatMayBeCachedSetsNoCookie(t *testing.T) {
	Run(t, func(t *testing.T, site *Site) {
		for path, sets := range map[string]bool{static.Path("icon.svg"): false, "/about": true} {
			Equal(t, path+" sets a cookie", site.Visitor().Get(path+"?lang=fr").Header.Get("Set-Cookie") != "", sets)
		}
	})
}
