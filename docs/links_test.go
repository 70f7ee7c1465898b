package docs_test

import (
	"io/fs"
	"net/url"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var (
	repository = os.DirFS("..")

	codeBlock   = regexp.MustCompile("(?s)```.*?```")
	link        = regexp.MustCompile(`\]\(([^)]+)\)|(?:src|href)="([^"]+)"`)
	heading     = regexp.MustCompile(`(?m)^#+ (.+)$`)
	punctuation = regexp.MustCompile(`[^\pL\pN _-]`)
)

func TestEveryLinkLeadsSomewhere(t *testing.T) {
	for _, page := range append(manual(t), "README.md") {
		for _, target := range links(t, page) {
			if _, err := fs.Stat(repository, target.Path); err != nil {
				t.Errorf("%s links to %s, which does not exist", page, target.Path)
			} else if target.Fragment != "" && !slices.Contains(anchors(t, target.Path), target.Fragment) {
				t.Errorf("%s links to #%s, which is no heading in %s", page, target.Fragment, target.Path)
			}
		}
	}
}

func TestTheReadmeLinksToEveryPage(t *testing.T) {
	targets := links(t, "README.md")
	for _, page := range manual(t) {
		if !slices.ContainsFunc(targets, func(target *url.URL) bool { return target.Path == page }) {
			t.Errorf("README.md has no link to %s", page)
		}
	}
}

// manual returns the path of every page under docs.
func manual(t *testing.T) (pages []string) {
	t.Helper()
	err := fs.WalkDir(repository, "docs", func(name string, _ fs.DirEntry, err error) error {
		if path.Ext(name) == ".md" {
			pages = append(pages, name)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return pages
}

// links returns a page's relative links, with paths from the repository's root.
func links(t *testing.T, page string) (targets []*url.URL) {
	t.Helper()
	for _, match := range link.FindAllStringSubmatch(prose(t, page), -1) {
		target, err := url.Parse(match[1] + match[2])
		switch {
		case err != nil:
			t.Fatalf("%s: %v", page, err)
		case target.IsAbs():
			continue
		case target.Path == "":
			target.Path = page
		default:
			target.Path = path.Join(path.Dir(page), target.Path)
		}
		targets = append(targets, target)
	}
	return targets
}

// anchors returns the names that GitHub gives to a page's headings.
func anchors(t *testing.T, page string) (names []string) {
	t.Helper()
	for _, match := range heading.FindAllStringSubmatch(prose(t, page), -1) {
		names = append(names, strings.ReplaceAll(punctuation.ReplaceAllString(strings.ToLower(match[1]), ""), " ", "-"))
	}
	return names
}

// prose returns a page without its code blocks.
func prose(t *testing.T, page string) string {
	t.Helper()
	text, err := fs.ReadFile(repository, page)
	if err != nil {
		t.Fatal(err)
	}
	return codeBlock.ReplaceAllString(string(text), "")
}
