package e2e_test

import (
	"maps"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"

	. "lastcoin/internal/e2e/webtest"
	"lastcoin/internal/i18n"
)

// madeUp writes every message in Inuktitut syllabics, so that any Latin ones on a page were never offered for translation.
var madeUp = i18n.NewLanguage("iu", func(source i18n.Source) string {
	naming := false // inside a placeholder's name, which must stay
	return strings.Map(func(r rune) rune {
		switch {
		case r == '{', r == '|', r == '}':
			naming = r == '{'
		case !naming && (r >= 'a' && r <= 'z' || r >= 'A' && r <= 'Z'):
			return 'ᐁ' + r%32
		}
		return r
	}, source.Text)
})

func init() { i18n.Languages = append(i18n.Languages, madeUp) }

var (
	latinWord = regexp.MustCompile(`[A-Za-z]*[a-z]{2}[A-Za-z]*`)
	// These read the same in every language: the product's name, addresses, files, placeholders, and the tags inside <noscript>.
	universal = regexp.MustCompile(`Last Coin|\S+@\S+|\S*lastcoin\.test\S*|\w+\.csv|\{[^}]*\}|<[^>]*>`)
)

// proofreader notes the English on each page that it is shown, and the links that it has yet to follow.
type proofreader struct {
	english map[string]string // where each was first seen
	links   map[string]string // an address, by its path with the numbers taken out
}

var digits = regexp.MustCompile(`\d+`)

func (p *proofreader) read(page *Page) *Page {
	root := page.Find("html").Clone()
	root.Find(`script, style, body [lang=en], a[lang], option[lang]`).Remove()
	note := func(text string) {
		if latinWord.MatchString(universal.ReplaceAllString(text, "")) {
			p.english[strings.Join(strings.Fields(text), " ")] = page.URL.Path
		}
	}
	for _, element := range root.Find("*").EachIter() {
		for _, node := range element.Contents().EachIter() {
			if goquery.NodeName(node) == "#text" {
				note(node.Text())
			}
		}
		for _, attribute := range element.Nodes[0].Attr {
			spoken := slices.Contains([]string{"aria-label", "alt", "title", "placeholder"}, attribute.Key)
			if spoken || strings.HasPrefix(attribute.Key, "data-") && strings.Contains(attribute.Val, " ") {
				note(attribute.Val)
			}
		}
	}
	for _, link := range root.Find(`a[href^="/"]`).EachIter() {
		if address, err := url.Parse(link.AttrOr("href", "")); err == nil && filepath.Ext(address.Path) == "" {
			p.links[digits.ReplaceAllString(address.Path, "")] = address.String()
		}
	}
	return page
}

// follow reads every kind of page that the links lead to, but for those that stay English.
func (p *proofreader) follow(visitor *Visitor) {
	seen := map[string]bool{"/explore": true, "/admin": true}
	for more := true; more; {
		more = false
		for kind, address := range maps.Clone(p.links) {
			if !seen[kind] {
				seen[kind], more = true, true
				p.read(visitor.Get(address))
			}
		}
	}
}

func (p *proofreader) readLesson(class *Class, teacher *Visitor) {
	opened := map[string]bool{}
	for console := class.Press(); ; console = class.Press("next") {
		p.read(console)
		p.read(teacher.Get(class.Board))
		for student := range class.Students {
			p.read(class.Phone(student))
		}
		for _, aside := range []string{"ask", "check"} {
			if taken := console.Step() + aside; console.Has(Button("action", aside)) && !opened[taken] {
				opened[taken] = true
				p.read(class.Press(aside))
				p.read(class.Projector())
			}
		}
		if !console.Has("#do-next:not([disabled])") {
			p.read(class.Press("end"))
			p.read(class.Projector())
			return
		}
	}
}

func TestAMadeUpLanguageFindsNoEnglishOnAnyPage(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		p := &proofreader{english: map[string]string{}, links: map[string]string{}}
		teacher, visitor := site.Teacher("teacher@school.example").Speaking(madeUp.Code), site.Visitor().Speaking(madeUp.Code)
		for _, address := range []string{"/", "/?code=1", "/nowhere", "/login", "/welcome/old", "/board/old", "/live/old", "/solo?start=1"} {
			p.read(visitor.Get(address))
		}
		p.read(visitor.Get("/login").Submit(".primary", url.Values{"email": {"a@b.example"}, "password": {"1"}}))
		p.follow(visitor)

		p.read(teacher.Get("/sessions"))
		p.read(teacher.Get("/sessions/new").Submit("main button.primary", url.Values{"act1": {"?"}, "word.lobby.in": {"{"}}))
		sample := site.SampleLesson(teacher, "ended")
		for _, page := range []string{"/results", "/notes", "/slides?show=all"} {
			p.read(teacher.Get(sample.Console + page))
		}
		for _, typed := range []url.Values{{"rules": {"flags"}, "devices": {"shared"}}, {"lesson": {"many"}}, {"devices": {"none"}}} {
			students := 3
			if typed.Get("devices") == "none" {
				students = 0
			}
			class := site.Class(teacher, students, typed)
			p.readLesson(class, teacher)
			p.read(teacher.Get(class.Console + "/results"))
		}
		for _, address := range []string{"/sessions/compare", "/sessions?from=1", "/sessions?q=1", "/nowhere"} {
			p.read(teacher.Get(address))
		}
		p.follow(teacher)
		for _, text := range slices.Sorted(maps.Keys(p.english)) {
			t.Errorf("%s: %.120q", p.english[text], text)
		}
	})
}

func TestNoScriptHasWordsOfItsOwn(t *testing.T) {
	t.Parallel()
	sentence := regexp.MustCompile("(?m)^[^/*\n]*[\"`][A-Z][a-z]+ [a-z]+[^\"`]*[\"`]")
	scripts, err := filepath.Glob("../../static/js/*.js")
	Must(t, err)
	Equal(t, "there are scripts", len(scripts) > 0, true)
	for _, script := range scripts {
		source, err := os.ReadFile(script)
		Must(t, err)
		for _, found := range sentence.FindAll(source, -1) {
			t.Errorf("%s: %s", script, found)
		}
	}
}
