package e2e_test

import (
	"net/http"
	"net/url"
	"testing"
	"time"

	. "lastcoin/internal/e2e/webtest"
)

func TestAnExpiredInvitationSaysSoAndCanBeMadeAgain(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		admin := site.Admin("admin@school.example")
		invite := func() *Page {
			return admin.Get("/admin").Submit(".invite button", url.Values{"email": {"new@school.example"}})
		}
		invite().Says("Teacher, invited")
		invite().Says("A link has already been made")
		site.Stop()
		time.Sleep(8 * 24 * time.Hour)
		site.Start()
		admin.Get("/admin").Says("Teacher, whose invitation has expired")
		link := invite().Says("Teacher, invited").Text(".fresh-link code")
		Equal(t, "the new link", site.Visitor().Get(link).Status, http.StatusOK)
	})
}

func TestTheLanguageSwitchWorksOnAPageThatAnswersAForm(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		admin := site.Admin("admin@school.example")
		invited := admin.Get("/admin").Submit(".invite button", url.Values{"email": {"new@school.example"}})
		for _, page := range []*Page{invited, invited.Press("action", "reset"), admin.Post("/account/password", nil)} {
			switched := admin.Get(page.Link("#languages [lang=de]"))
			Equal(t, "from "+page.URL.Path, switched.Status, http.StatusOK)
			switched.Says("Abmelden")
		}
	})
}
