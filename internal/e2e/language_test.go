package e2e_test

import (
	"net/url"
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
