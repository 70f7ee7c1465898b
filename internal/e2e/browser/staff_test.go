package browser

import (
	"net/url"
	"strings"
	"testing"

	"lastcoin/internal/e2e/chrome"
	"lastcoin/internal/e2e/webtest"
	"lastcoin/internal/web"
	"lastcoin/internal/web/accounts/openid"
)

func TestAccountPagesAreAccessible(t *testing.T) {
	t.Parallel()
	site := webtest.Listen(t, func(c *web.Config) {
		c.Version, c.SignOn = "v1.0.0", openid.New("http://provider.test", "id", "secret") // offered, but never asked
	})
	browser := chrome.Launch(t)
	admin := site.Admin("head@school.example")
	class := site.Class(site.Teacher("teacher@school.example"), 3, nil)
	class.Teacher.Post(class.Console+"/share", url.Values{"colleague": {"head@school.example"}})
	tab := browser.Tab(chrome.Laptop).As(admin, site.URL+"/admin")
	tab.Type("#email", "head.of.mathematics@school.example, al@school.example")
	tab.Click(".invite button")
	tab.Await(".fresh-link")
	auditBothLooks(tab, "admin")
	invitation := tab.Text(".fresh-link code")
	tab.Click("[data-copy]")
	tab.AwaitText("[data-copy]", "Copied")
	row, _, _ := strings.Cut(chrome.Eval[string](tab, "String(getSelection())"), "\n")
	webtest.Equal(t, "the first row copied", row, "head.of.mathematics@school.example\t"+invitation)
	for _, action := range []string{"reset", "disable", "remove"} {
		auditBothLooks(tab.Open(site.URL+"/admin/teachers/2/"+action), action)
	}
	auditBothLooks(tab.Open(site.URL+"/account"), "account")
	auditBothLooks(tab.Open(invitation), "welcome")
	auditBothLooks(browser.Tab(chrome.Laptop).Open(site.URL+"/login"), "login")
}
