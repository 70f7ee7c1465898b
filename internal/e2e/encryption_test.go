package e2e_test

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	. "lastcoin/internal/e2e/webtest"
)

func TestWhereAPasswordIsTaken(t *testing.T) {
	t.Parallel()
	const lan, secure = "http://192.168.1.20:8080", "https://school.example"
	form := url.Values{"email": {staffEmail}, "password": {staffPassword}}
	for _, c := range []struct{ public, at, refusal string }{
		{"", "http://localhost:8080", ""},
		{"", "http://[::1]:8080", ""},
		{"", lan, "setting LASTCOIN_URL to " + lan},
		{"http://localhost:8080", lan, "setting LASTCOIN_URL to " + lan},
		{lan, lan, ""},
		{lan, "http://maths-pc:8080", "Go to " + lan + "/login"},
		{secure, lan, "Go to " + secure + "/login"},
		{secure, "http://127.0.0.1:8080", ""},
	} {
		public := PublicURL(c.public)
		if c.public == "" {
			public = NoPublicURL
		}
		Run(t, func(t *testing.T, site *Site) {
			_, err := site.Accounts.Add(t.Context(), staffEmail, staffPassword, false)
			Must(t, err)
			v := site.Visitor()
			page := v.Get(c.at + "/login").Says(c.refusal)
			Equal(t, "a form at "+c.at, page.Has("[name=password]"), c.refusal == "")
			Equal(t, "signed in at "+c.at, v.Post(c.at+"/login", form).Says(c.refusal).URL.Path == "/sessions", c.refusal == "")
		}, public)
	}
}

func TestSigningInBehindAnHTTPSProxyThatIsNotListed(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		site.Visitor().Get("http://school.example/login").Says("Teacher sign-in")
		Equal(t, "with Host replaced", sendFrom(site, proxyPeer, "GET", "/login", "", "Sec-Fetch-Site: none").Code, http.StatusOK)
		Equal(t, "a form sent over plain http", site.Visitor().Post("http://school.example/login", nil).Status, http.StatusForbidden)
	}, PublicURL("https://school.example"))
}

func TestPlainHTTPServesStudentsButSpendsNoLinkAndChangesNoPassword(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		admin := site.Admin(staffEmail)
		Equal(t, "a student's step", site.Class(admin, 0, nil).Join().Step(), "lobby")
		for _, path := range []string{"/account/password", "/account/connect"} {
			admin.Post(path, nil).Says("LASTCOIN_URL")
		}
		Equal(t, "a password field", admin.Get("/account").Has("[type=password]"), false)

		invited := admin.Get("/admin").Submit(".invite button", url.Values{"email": {"new@school.example"}})
		link := invited.Says("set LASTCOIN_URL to " + site.URL).Text(".fresh-link code")
		newcomer, password := site.Visitor(), url.Values{"password": {staffPassword}}
		Equal(t, "the link's page", newcomer.Get(link).Status, http.StatusForbidden)
		Equal(t, "its form", newcomer.Post(link, password).Status, http.StatusForbidden)
		newcomer.Get(strings.Replace(link, Host, "localhost", 1)).Submit("main button.primary", password).Says("Sessions")
	}, NoPublicURL)
}
