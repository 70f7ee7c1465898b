package e2e_test

import (
	"strings"
	"testing"

	. "lastcoin/internal/e2e/webtest"
	"lastcoin/internal/i18n"
	"lastcoin/internal/web"
)

func TestPublicPagesLeadToPrivacyAndAccessibility(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		visitor := site.Visitor()
		for _, from := range []string{"/", "/about", "/login", "/solo", "/challenges", "/explore"} {
			foot := visitor.Get(from)
			visitor.Get(foot.Link(`footer [href$="/privacy"]`)).Says("until the teacher deletes them", "lastcoin_seat")
			visitor.Get(foot.Link(`footer [href$="/accessibility"]`)).Says("WCAG 2.2", "What has not been tried", "Known gaps")
		}
		for _, path := range []string{"/privacy", "/accessibility"} {
			page := visitor.Get(path)
			for _, link := range page.Find(".manual a").EachIter() {
				if to := link.AttrOr("href", ""); !strings.HasPrefix(to, "https://") && !(strings.HasPrefix(to, "#") && page.Has(to)) {
					t.Errorf("%s links to %s, which a server does not have", path, to)
				}
			}
		}
	}, PublicURL("http://school.example/coin"))
}

func TestPrivacyGivesThisServersRetentionPeriodInEveryLanguage(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		said := map[string]bool{}
		for _, language := range i18n.Languages {
			page := site.Visitor().Speaking(language.Code).Get("/privacy")
			Equal(t, "the period in "+language.Code, strings.Contains(page.Text("#retention"), "45"), true)
			Equal(t, "the detail", speaks(page, ".manual"), "en ltr")
			said[page.Text("#summary")] = true
		}
		Equal(t, "different summaries", len(said), len(i18n.Languages))
	}, func(c *web.Config) { c.RetentionDays = 45 })
}
