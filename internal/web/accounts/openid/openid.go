// Package openid asks a school's OpenID Connect provider who somebody is.
//
// It contacts the provider only when somebody signs on, so the server starts and
// passwords work while the provider is down. It keeps nothing about a visit:
// the state, the nonce and the PKCE verifier all come from one secret, which the
// browser holds.
package openid

import (
	"context"
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/coreos/go-oidc/v3/oidc"
	"golang.org/x/oauth2"

	"lastcoin/internal/account"
)

// ErrAbandoned means that the browser came back from a visit it
// did not begin, or with neither a code nor an error.
var ErrAbandoned = errors.New("the sign-on was not finished")

// A Refusal is the error with which the provider sent the browser back. It is safe to log.
type Refusal struct{ Code, Description string }

func (r *Refusal) Error() string {
	return fmt.Sprintf("the provider answered %s: %s", r.Code, r.Description)
}

// Denied reports whether the person, or the school's policy for them, said no. Any other refusal is a fault.
func (r *Refusal) Denied() bool { return r.Code == "access_denied" }

// emailAddress matches the email addresses that Entra puts in some
// error descriptions, so that they stay out of the log.
var emailAddress = regexp.MustCompile(`\S+@\S+`)

func refusalIn(query url.Values) *Refusal {
	description := emailAddress.ReplaceAllString(query.Get("error_description"), "(address)")
	return &Refusal{Code: fmt.Sprintf("%.50s", query.Get("error")), Description: fmt.Sprintf("%.300s", description)}
}

// Provider is one registration with one provider. It is safe for concurrent use.
type Provider struct {
	issuer, clientID, clientSecret string

	client     *http.Client
	discovered atomic.Pointer[oidc.Provider]
}

// New returns a provider without contacting it.
func New(issuer, clientID, clientSecret string) *Provider {
	transport := http.DefaultTransport.(*http.Transport).Clone()
	transport.MaxConnsPerHost = 16
	return &Provider{
		issuer: issuer, clientID: clientID, clientSecret: clientSecret,
		client: &http.Client{Transport: transport, Timeout: 10 * time.Second},
	}
}

// A Visit is one browser's trip to the provider and back.
type Visit struct {
	Secret string // random, and known only to that browser
	Return string // the redirect URL registered with the provider
}

func (v Visit) derive(use string) string {
	sum := sha256.Sum256([]byte(use + "/" + v.Secret))
	return base64.RawURLEncoding.EncodeToString(sum[:])
}

// Start returns where to send the browser.
func (p *Provider) Start(ctx context.Context, v Visit) (string, error) {
	provider, err := p.discover(ctx)
	if err != nil {
		return "", err
	}
	return p.oauth(provider, v).AuthCodeURL(v.derive("state"),
		oidc.Nonce(v.derive("nonce")),
		oauth2.S256ChallengeOption(v.derive("verifier")),
		oauth2.SetAuthURLParam("prompt", prompt(p.issuer)),
	), nil
}

// prompt returns the OAuth prompt parameter that makes the provider ask who is signing in, as
// a classroom computer may still be signed in as somebody else. Google and Entra offer a
// choice of accounts. Other providers may not, but all can ask for a fresh sign-in.
func prompt(issuer string) string {
	if issuer == "https://accounts.google.com" || strings.HasPrefix(issuer, "https://login.microsoftonline.com/") {
		return "select_account"
	}
	return "login"
}

// Finish checks the query with which the provider sent the browser back, and returns who signed in.
func (p *Provider) Finish(ctx context.Context, v Visit, query url.Values) (account.Identity, error) {
	switch {
	case v.Secret == "" || query.Get("state") != v.derive("state"):
		return account.Identity{}, ErrAbandoned
	case query.Has("error"):
		return account.Identity{}, refusalIn(query)
	case query.Get("code") == "":
		return account.Identity{}, ErrAbandoned
	}
	provider, err := p.discover(ctx)
	if err != nil {
		return account.Identity{}, err
	}
	ctx = oidc.ClientContext(ctx, p.client)
	tokens, err := p.oauth(provider, v).Exchange(ctx, query.Get("code"), oauth2.VerifierOption(v.derive("verifier")))
	if refused, ok := errors.AsType[*oauth2.RetrieveError](err); ok {
		// Leave out the description: it may quote the code or the secret, and this error is logged.
		return account.Identity{}, fmt.Errorf("the provider refused the code: %s %s", refused.Response.Status, refused.ErrorCode)
	} else if err != nil {
		return account.Identity{}, fmt.Errorf("exchange the code: %w", err)
	}
	signed, _ := tokens.Extra("id_token").(string)
	token, err := provider.Verifier(&oidc.Config{ClientID: p.clientID}).Verify(ctx, signed)
	if err != nil {
		return account.Identity{}, fmt.Errorf("check the ID token: %w", err)
	}
	if token.Nonce != v.derive("nonce") || token.Subject == "" {
		return account.Identity{}, errors.New("the ID token is for another visit, or for nobody")
	}
	return account.Identity{Issuer: p.issuer, Subject: token.Subject, Email: vouchedEmail(token)}, nil
}

// vouchedEmail returns the token's email address if it is that of a Google Workspace
// account (the hd claim), and otherwise "". A personal Google account can be opened
// with any email address, and Entra's may be wrong or reassigned.
func vouchedEmail(token *oidc.IDToken) string {
	var claims struct {
		Email    string `json:"email"`
		Verified bool   `json:"email_verified"`
		Domain   string `json:"hd"`
	}
	if token.Claims(&claims) != nil || !claims.Verified || claims.Domain == "" {
		return ""
	}
	return claims.Email
}

func (p *Provider) discover(ctx context.Context) (*oidc.Provider, error) {
	if provider := p.discovered.Load(); provider != nil {
		return provider, nil
	}
	provider, err := oidc.NewProvider(oidc.ClientContext(ctx, p.client), p.issuer)
	if err != nil {
		return nil, fmt.Errorf("discover %s: %w", p.issuer, err)
	}
	p.discovered.Store(provider)
	return provider, nil
}

func (p *Provider) oauth(provider *oidc.Provider, v Visit) *oauth2.Config {
	endpoint := provider.Endpoint()
	endpoint.AuthStyle = authStyle(provider)
	return &oauth2.Config{
		ClientID: p.clientID, ClientSecret: p.clientSecret,
		Endpoint: endpoint, RedirectURL: v.Return, Scopes: []string{oidc.ScopeOpenID, "email"},
	}
}

// authStyle sends the client's secret in the form, as Google and Entra both document, if the provider takes it there.
func authStyle(provider *oidc.Provider) oauth2.AuthStyle {
	var offered struct {
		Methods []string `json:"token_endpoint_auth_methods_supported"`
	}
	if provider.Claims(&offered) == nil && len(offered.Methods) > 0 && !slices.Contains(offered.Methods, "client_secret_post") {
		return oauth2.AuthStyleInHeader
	}
	return oauth2.AuthStyleInParams
}
