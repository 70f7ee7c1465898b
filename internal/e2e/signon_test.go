package e2e_test

import (
	"log/slog"
	"maps"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/golang-jwt/jwt/v5"
	"github.com/oauth2-proxy/mockoidc"

	. "lastcoin/internal/e2e/webtest"
	"lastcoin/internal/web"
	"lastcoin/internal/web/accounts/openid"
)

// schoolAccount is the claims of somebody's ID token, over those of a sound one.
type schoolAccount jwt.MapClaims

func (a schoolAccount) ID() string                      { return a["sub"].(string) }
func (schoolAccount) Userinfo([]string) ([]byte, error) { return []byte("{}"), nil }

func (a schoolAccount) Claims(_ []string, sound *mockoidc.IDTokenClaims) (jwt.Claims, error) {
	claims := jwt.MapClaims{"iss": sound.Issuer, "aud": sound.Audience, "exp": sound.ExpiresAt, "nonce": sound.Nonce}
	maps.Copy(claims, a)
	return claims, nil
}

func atGoogle(subject, email string) schoolAccount {
	return schoolAccount{"sub": subject, "email": email, "email_verified": true, "hd": "school.example"}
}

func atEntra(subject, email string) schoolAccount {
	return schoolAccount{"sub": subject, "email": email, "tid": "the school's tenant"}
}

func (a schoolAccount) with(claim string, value any) schoolAccount {
	changed := maps.Clone(a)
	changed[claim] = value
	return changed
}

// signOnSchool is a site under a subpath, and its provider.
type signOnSchool struct {
	*Site
	t        *testing.T
	provider *mockoidc.MockOIDC
	admin    *Visitor
}

func newSignOnSchool(t *testing.T, options ...Option) signOnSchool {
	provider, err := mockoidc.Run()
	Must(t, err)
	t.Cleanup(func() { _ = provider.Server.Close() })
	issuer := provider.Issuer()
	site := Listen(t, append(options, PublicURL("http://"+Host+"/coins"), func(c *web.Config) {
		c.SignOn = openid.New(issuer, provider.ClientID, provider.ClientSecret)
	})...)
	site.URL = site.PublicURL.String()
	return signOnSchool{site, t, provider, site.Admin("head@school.example")}
}

// visitor stops at a redirect to the provider, which a visitor cannot reach by itself.
func (s signOnSchool) visitor() *Visitor {
	v := s.Visitor()
	v.Client.CheckRedirect = func(r *http.Request, _ []*http.Request) error {
		if r.URL.Host != Host {
			return http.ErrUseLastResponse
		}
		return nil
	}
	return v
}

// authorise follows a redirect to the provider as who, and returns the address that it sends them back to.
func (s signOnSchool) authorise(sent *Page, who schoolAccount) string {
	s.t.Helper()
	s.provider.QueueUser(who)
	v := Visit(s.t, s.provider.Issuer())
	v.Client.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	Equal(s.t, "PKCE is used", strings.Contains(sent.Header.Get("Location"), "code_challenge_method=S256"), true)
	return v.Get(sent.Header.Get("Location")).Header.Get("Location")
}

const signOnButton = `[action$="/sign-on"] button`

// signOn presses the button on the page at address, in a new browser, and returns the page that it ends at.
func (s signOnSchool) signOn(address string, who schoolAccount) *Page {
	s.t.Helper()
	v := s.visitor()
	return v.Get(s.authorise(v.Get(address).Submit(signOnButton, nil), who))
}

func TestAnInvitationLinkConnectsASchoolAccount(t *testing.T) {
	t.Parallel()
	s := newSignOnSchool(t)
	link, teacher := inviteStaff(s.admin, staffEmail).Text("code"), atEntra("teacher", "an-alias@school.example")
	s.signOn("/login", atEntra("student", staffEmail)).Says("not connected to a teacher")
	Equal(t, "where the link leads", s.signOn(link, teacher).URL.Path, "/coins/sessions")
	s.signOn("/account", teacher).Says(staffEmail, "You sign in with your school account")
	s.signOn("/login", atGoogle("the address's next holder", staffEmail)).Says("not connected to a teacher")

	colleague := inviteStaff(s.admin, "colleague@school.example").Text("code")
	s.signOn(colleague, teacher).Says("already connected to another teacher")

	manageStaff(s.admin, "disable")
	s.signOn("/login", teacher).Says("disabled")
	manageStaff(s.admin, "enable")
	choosePassword(s.Visitor(), manageStaff(s.admin, "reset").Text("code"), staffPassword)
	s.signOn("/login", teacher).Says("not connected to a teacher")
}

func TestBeingInTheSchoolsDomainIsNeverEnough(t *testing.T) {
	t.Parallel()
	s := newSignOnSchool(t)
	link, teacher := inviteStaff(s.admin, staffEmail).Text("code"), atGoogle("teacher", "Teacher@School.example")
	for name, who := range map[string]schoolAccount{
		"a student":                   atGoogle("student", "student@school.example"),
		"a personal account":          teacher.with("hd", ""),
		"an unverified address":       teacher.with("email_verified", false),
		"a teacher who was not asked": atGoogle("head", "head@school.example"),
	} {
		Equal(t, name, s.signOn("/login", who).Status, http.StatusForbidden)
	}
	s.signOn("/account", teacher).Says("You are signed in as " + staffEmail)
	Equal(t, "the invitation afterwards", s.Visitor().Get(link).Status, http.StatusGone)
}

func TestOnlyASoundAnswerToThisBrowsersVisitSignsIn(t *testing.T) {
	t.Parallel()
	s := newSignOnSchool(t)
	inviteStaff(s.admin, staffEmail)
	teacher := atGoogle("teacher", staffEmail)
	for claim, value := range map[string]any{"nonce": "another", "aud": "another", "iss": "http://another.test", "exp": time.Now().Add(-time.Hour).Unix()} {
		Equal(t, "a token with a bad "+claim, s.signOn("/login", teacher.with(claim, value)).Status, http.StatusFailedDependency)
	}

	v, other := s.visitor(), s.visitor()
	back := s.authorise(v.Get("/login").Submit(signOnButton, nil), teacher)
	other.Get(back).Says("interrupted")
	other.Get("/login").Submit(signOnButton, nil)
	other.Get(back).Says("interrupted")
	v.Get(strings.Replace(back, "code=", "other=", 1)).Says("interrupted")
	Equal(t, "the browser that set out", v.Get(back).URL.Path, "/coins/sessions")
	Equal(t, "where a reload leads", v.Get(back).URL.Path, "/coins/sessions")
	v.Get("/sessions").Submit("nav button", nil)
	v.Get(back).Says("interrupted")
}

func TestAPasswordConnectsASchoolAccountAndOutlivesTheProvider(t *testing.T) {
	t.Parallel()
	s := newSignOnSchool(t)
	v, teacher := s.visitor(), atEntra("teacher", "")
	choosePassword(v, inviteStaff(s.admin, staffEmail).Text("code"), staffPassword)
	connect := func(password string) *Page {
		return v.Get("/account").Submit(`[action$="/connect"] button`, url.Values{"confirm": {password}})
	}
	connect("a student's guess").Says("not your current password")
	connected := v.Get(s.authorise(connect(staffPassword), teacher)).Says("is connected")
	s.signOn("/account", teacher).Says(staffEmail)
	const disconnect = `[action$="/disconnect"] button`
	connected.Submit(disconnect, url.Values{"confirm": {"a forgotten one"}}).Says("not your current password", "is connected")
	connected.Submit(disconnect, url.Values{"confirm": {staffPassword}})
	s.signOn("/login", teacher).Says("not connected to a teacher")

	Must(t, s.provider.Shutdown())
	s.Stop()
	s.Start()
	s.visitor().Get("/login").Submit(signOnButton, nil).Says("not working just now")
	Equal(t, "where a password leads", signInWith(s.Visitor(), staffPassword).URL.Path, "/coins/sessions")
}

func TestAProvidersRefusalIsToldAndLogged(t *testing.T) {
	t.Parallel()
	for code, told := range map[string]string{"access_denied": "cancelled", "invalid_scope": "refused Last Coin’s request (invalid_scope)"} {
		log, err := os.Create(filepath.Join(t.TempDir(), "log"))
		Must(t, err)
		s := newSignOnSchool(t, func(c *web.Config) { c.Log = slog.New(slog.NewTextHandler(log, nil)) })
		v := s.visitor()
		sent, err := url.Parse(v.Get("/login").Submit(signOnButton, nil).Header.Get("Location"))
		Must(t, err)
		answer := url.Values{"error": {code}, "error_description": {"AADSTS50105: '" + staffEmail + "' is blocked"}}
		v.Get("/sign-on/return?" + answer.Encode()).Says("interrupted") // without the state, it is not the provider's
		answer.Set("state", sent.Query().Get("state"))
		v.Get("/sign-on/return?" + answer.Encode()).Says(told)

		Must(t, log.Close())
		logged, err := os.ReadFile(log.Name())
		Must(t, err)
		Equal(t, "times in "+string(logged), strings.Count(string(logged), code+": AADSTS50105: (address) is blocked"), 1)
	}
}
