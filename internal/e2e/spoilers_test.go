package e2e_test

import (
	"strings"
	"testing"

	. "lastcoin/internal/e2e/webtest"
	"lastcoin/internal/session/sessiontest"
)

// linkedFrom returns every page that links lead to from start, however many it takes,
// short of the page that is signposted for teachers.
func linkedFrom(t *testing.T, visitor *Visitor, start *Page) []*Page {
	t.Helper()
	const most = 50
	pages, seen := []*Page{start}, map[string]bool{start.URL.String(): true}
	for i := 0; i < len(pages) && len(pages) < most; i++ {
		for _, link := range pages[i].Find("a[href]").EachIter() {
			target, err := pages[i].URL.Parse(link.AttrOr("href", ""))
			Must(t, err)
			if target.Fragment = ""; target.Host == start.URL.Host && target.Path != "/about" && !seen[target.String()] {
				seen[target.String()] = true
				pages = append(pages, visitor.Get(target.String()))
			}
		}
	}
	Equal(t, "the links have an end", len(pages) < most, true)
	return pages[1:]
}

func TestNoLinkLeadsAStudentToTheAnswers(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		class := site.Class(site.Teacher("teacher@school.example"), 2, nil)
		student := class.Students[0]
		spoilers := func(start *Page) (found string) {
			namesTraps := func(page *Page) bool { return strings.Contains(strings.ToLower(page.Body), "trap") }
			penHasBegun := namesTraps(class.Projector())
			for _, page := range linkedFrom(t, student, start) {
				if penHasBegun && page.Has("#board") { // a remote student's copy of the projector
					continue
				}
				if namesTraps(page) || page.URL.Path == "/explore" || page.URL.Path == "/solo" {
					found += page.URL.RequestURI() + " "
				}
			}
			return found
		}
		Equal(t, "from the home page", spoilers(student.Get("/")), "")
		Equal(t, "from the door", spoilers(site.Visitor().Get(class.Door)), "")
		for _, step := range sessiontest.Steps()[:sessiontest.Step("ended").Index] {
			class.Reach(step.ID)
			Equal(t, "from a phone at "+step.ID, spoilers(class.Phone(0)), "")
		}
		class.Reach("ended")
		Equal(t, "the ended phone leads to the explorer", class.Phone(0).Has(`a[href^="/explore"]`), true)
		Equal(t, "the dashboard does", class.Teacher.Get("/sessions").Has(`a[href="/explore"]`), true)
	})
}
