package openid

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/coreos/go-oidc/v3/oidc"
	"golang.org/x/oauth2"
)

func TestOnlyProvidersKnownToOfferAChoiceOfAccountsAreAskedForOne(t *testing.T) {
	for issuer, want := range map[string]string{
		"https://accounts.google.com":                     "select_account",
		"https://login.microsoftonline.com/a-tenant/v2.0": "select_account",
		"https://id.school.example":                       "login",
	} {
		p := New(issuer, "id", "secret")
		p.discovered.Store((&oidc.ProviderConfig{IssuerURL: issuer, AuthURL: issuer + "/auth"}).NewProvider(t.Context()))
		address, err := p.Start(t.Context(), Visit{Secret: "secret"})
		if err != nil || !strings.Contains(address, "&prompt="+want+"&") {
			t.Errorf("%s: sent to %s (%v), want prompt=%s", issuer, address, err, want)
		}
	}
}

func TestTheSecretGoesWhereTheProviderTakesIt(t *testing.T) {
	for methods, want := range map[string]oauth2.AuthStyle{
		`null`:                    oauth2.AuthStyleInParams,
		`["client_secret_basic"]`: oauth2.AuthStyleInHeader,
		`["client_secret_basic", "client_secret_post"]`: oauth2.AuthStyleInParams,
	} {
		server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			fmt.Fprintf(w, `{"issuer": "http://%s", "token_endpoint_auth_methods_supported": %s}`, r.Host, methods)
		}))
		t.Cleanup(server.Close)
		p := New(server.URL, "id", "secret")
		provider, err := p.discover(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		if got := p.oauth(provider, Visit{}).Endpoint.AuthStyle; got != want {
			t.Errorf("%s: style %v, want %v", methods, got, want)
		}
	}
}
