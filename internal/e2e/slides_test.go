package e2e_test

import (
	"encoding/xml"
	"image/png"
	"net/http"
	"net/url"
	"path"
	"regexp"
	"strings"
	"testing"
	"time"

	. "lastcoin/internal/e2e/webtest"
	"lastcoin/internal/lesson/onepile"
	"lastcoin/internal/session"
	"lastcoin/internal/session/sessiontest"
	"lastcoin/internal/web"
)

func TestOnlyBoardsThatTheClassHasSeenAreOffered(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		teacher := site.Teacher("teacher@school.example")
		class := site.SampleLesson(teacher, "strip1")
		page := teacher.Get(class.Press("back").Link(`main a[href$="/slides"]`))
		Equal(t, "pictures", page.Find(".pictures li").Length(), 5)
		for _, image := range page.Find(".pictures img").EachIter() {
			file := teacher.Get(image.AttrOr("src", ""))
			Equal(t, "the type", file.Header.Get("Content-Type"), "image/svg+xml")
			if found := giveaways.FindString(page.Body + regexp.MustCompile(`<style>.*</style>`).ReplaceAllString(file.Body, "")); found != "" {
				t.Errorf("%s or its page holds %q", file.URL.Path, found)
			}
		}
		strip := teacher.Get(page.Link(`a[href$="strip1.svg"]`))
		Equal(t, "lost from 13", strip.Number(`[data-coins="13"]`, "data-lost"), 29)
		checkTrays(t, strip, 18, 28)

		class.Press("end", "end")
		Equal(t, "pictures after an early End", teacher.Get(page.URL.String()).Find(".pictures li").Length(), 6)
		Equal(t, "the ending names a trap", teacher.Get(page.URL.String()+"/20-ended.svg").Has("ellipse"), false)
		Equal(t, "a board not reached", teacher.Get(page.URL.String()+"/06-rung1.svg").Status, http.StatusNotFound)

		other := site.Teacher("other@school.example")
		for _, address := range []string{page.URL.String(), strip.URL.String(), class.Console + "/notes"} {
			Equal(t, "another teacher at "+address, other.Get(address).Status, http.StatusNotFound)
		}
		Equal(t, "another teacher following it", other.Post(page.URL.String(), nil).Status, http.StatusNotFound)
	})
}

func TestEveryBoardIsOfferedOnRequest(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		class := site.Class(site.Teacher("teacher@school.example"), 0, nil)
		page := class.Teacher.Get(class.Console + "/slides")
		Equal(t, "pictures at first", page.Find(".pictures li").Length(), 1)
		page = class.Teacher.Get(page.Says("Show everything").Link(`a[href$="show=all"]`))
		Equal(t, "pictures", page.Find(".pictures li").Length(), len(sessiontest.Steps())+len(onepile.Coins.Plan().AllPages()))
		for _, image := range page.Find(".pictures img").EachIter() {
			Equal(t, image.AttrOr("id", ""), class.Teacher.Get(image.AttrOr("src", "")).Status, http.StatusOK)
		}
		ending := class.Teacher.Get(page.Link(`a[href*="ended.svg"]`))
		Equal(t, "traps on the last board", ending.Find("ellipse").Length(), 6)
		Equal(t, "arrows with a shaft", ending.Find(`ellipse + path[d*="h-"]`).Length(), 5)
		Equal(t, "the class's own step", class.Projector().Step(), "lobby")
	})
}

func TestTheBoardLinkWorksFromAnotherMachine(t *testing.T) {
	t.Parallel()
	const lan = "http://192.168.1.20:8080" // only ever shown
	Run(t, func(t *testing.T, site *Site) {
		teacher := site.Teacher("teacher@school.example")
		link := teacher.Get("/slides").Submit("main button.primary", nil).Text("#board-link")
		teacher.Client.Jar.SetCookies(&url.URL{Scheme: "http", Host: "localhost"}, teacher.Cookies())
		Equal(t, "the link", teacher.Get("http://localhost/slides").Text("#board-link"), strings.Replace(link, site.URL, lan, 1))
	}, NoPublicURL, func(c *web.Config) { c.LAN = func() string { return lan } })
}

func TestTheNotesFollowTheSession(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		class := site.Class(site.Teacher("teacher@school.example"), 2, nil)
		settings := sessiontest.Settings()
		settings.Plan, settings.Clocks["act2"] = onepile.Flags.Plan(), 150*time.Second
		settings.Words = map[string]string{"debrief.transfer": "Wo <b>noch</b>?"}
		class.Do(func(s *session.Session, _ session.Moment) error { return s.Configure(settings) })

		notes := class.Teacher.Get(class.Press().Link(`a[href$="/notes"]`))
		notes.Says("Act two 2:30", "Wo <b>noch</b>?", "last flag wins", "0, 4, 8, 12, 16 and 20")
		for _, place := range settings.Plan.Steps {
			prompt := session.Frame{Plan: settings.Plan, Step: place, Words: settings.Book()}.Prompt()
			notes.Says(place.Name.String(), prompt.Ask.String(), prompt.Advice.String(), prompt.Answer.String())
		}
		Equal(t, "findings before any play", notes.Has(".finding"), false)

		class.Reach("ended")
		notes = class.Teacher.Get(notes.URL.String()).Says("No game from 20 finished", "No game from 21 finished")
		Equal(t, "findings", notes.Find(".finding").Length(), 2)
	})
}

func TestOnlyBoardsJoinPagesAndTheAddInCanBeFramed(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		teacher := site.Teacher("teacher@school.example")
		class := site.Class(teacher, 0, nil)
		setHomework(class)
		tokens := strings.NewReplacer(
			"/live/:token", "/live/"+path.Base(makeBoardLink(teacher)), "/board/:token", "/board/"+path.Base(class.Board),
			":id", path.Base(class.Console), ":code", path.Base(class.Door))
		framed := map[string]bool{"/": true, "/j/:code": true, "/j/:code/homework": true, "/board/:token": true, "/live/:token": true, "/addin": true}
		for _, route := range site.Server.Routes() {
			pattern, isGet := strings.CutPrefix(route, "GET ")
			if !isGet || strings.HasSuffix(pattern, "/events") {
				continue
			}
			page := teacher.Get(tokens.Replace(pattern))
			if !strings.HasPrefix(page.Header.Get("Content-Type"), "text/html") {
				continue
			}
			policy := page.Header.Get("Content-Security-Policy")
			Equal(t, pattern+" can be framed", !strings.Contains(policy, "frame-ancestors 'none'"), framed[pattern])
			Equal(t, pattern+" may frame Microsoft's page", strings.Contains(policy, "frame-src 'self' https://appsforoffice."), pattern == "/addin")
			Equal(t, pattern+" names Microsoft's host", strings.Contains(policy+page.Body, "microsoft.com"), pattern == "/addin")
		}
	}, PublicURL("https://school.example"))
}

func TestTheManifestIsForThisServer(t *testing.T) {
	t.Parallel()
	type setting struct {
		Value string `xml:"DefaultValue,attr"`
	}
	ids := map[string]bool{}
	for _, address := range []string{"https://school.example/coins", "https://school.example/coins", "https://college.example"} {
		Run(t, func(t *testing.T, site *Site) {
			var manifest struct {
				Type   string  `xml:"type,attr"`
				ID     string  `xml:"Id"`
				Icon   setting `xml:"IconUrl"`
				Large  setting `xml:"HighResolutionIconUrl"`
				Source setting `xml:"DefaultSettings>SourceLocation"`
			}
			link := site.Teacher("teacher@school.example").Get("/slides").Link(`a[href$=".xml"]`)
			Must(t, xml.Unmarshal([]byte(site.Visitor().Get(link).Body), &manifest))
			ids[manifest.ID] = true
			Equal(t, "the type", manifest.Type, "ContentApp")
			Equal(t, "the page", manifest.Source.Value, address+"/addin")
			for size, icon := range map[int]setting{32: manifest.Icon, 64: manifest.Large} {
				image, err := png.DecodeConfig(strings.NewReader(site.Visitor().Get(strings.TrimPrefix(icon.Value, address)).Body))
				Must(t, err)
				Equal(t, "the icon's size", image.Width, size)
			}
		}, PublicURL(address))
	}
	Equal(t, "IDs of two addresses", len(ids), 2)
}

func TestPlainHTTPExplainsWhyThereIsNoAddIn(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		teacher := site.Teacher("teacher@school.example")
		for _, address := range []string{"/slides", "/addin", "/addin/manifest.xml"} {
			page := teacher.Get(address).Says("only over https", "LASTCOIN_URL", "browser window")
			Equal(t, address+" offers the add-in", page.Has(`a[href$=".xml"], script[src^="https:"]`), false)
		}
	})
}
