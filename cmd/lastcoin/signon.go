package main

import (
	"errors"
	"fmt"
	"net/url"
	"regexp"

	"lastcoin/internal/address"
	"lastcoin/internal/web/accounts/openid"
)

type signOnSettings struct {
	Issuer       unquoted `env:"ISSUER" placeholder:"URL" help:"OpenID Connect provider, such as https://accounts.google.com."`
	ClientID     unquoted `env:"CLIENT_ID" placeholder:"ID" help:"Client ID from the provider."`
	ClientSecret unquoted `env:"CLIENT_SECRET" placeholder:"SECRET" help:"Client secret from the provider."`
}

var (
	// everyTenant matches Entra's shared endpoints, which publish a placeholder in place of an issuer.
	everyTenant = regexp.MustCompile(`(?i)^https://login\.microsoftonline\.com/(common|organizations|consumers)\b`)
	// pastedIssuer matches a Google or Entra issuer that was pasted with a final slash or the
	// discovery path. Issuers must match exactly, and some others do end in a slash.
	pastedIssuer = regexp.MustCompile(`^(https://accounts\.google\.com|.*/v2\.0)(/|/\.well-known/openid-configuration)$`)
)

// provider returns nil if sign-on is not set up.
func (s signOnSettings) provider(public *url.URL) (*openid.Provider, error) {
	issuer := pastedIssuer.ReplaceAllString(string(s.Issuer), "$1")
	parsed, err := url.Parse(issuer)
	switch {
	case s == signOnSettings{}:
		return nil, nil
	case s.Issuer == "" || s.ClientID == "" || s.ClientSecret == "":
		return nil, errors.New("sign-on needs all of LASTCOIN_OIDC_ISSUER, LASTCOIN_OIDC_CLIENT_ID and LASTCOIN_OIDC_CLIENT_SECRET")
	case err != nil || !address.IsPrivate(parsed):
		return nil, fmt.Errorf("LASTCOIN_OIDC_ISSUER is %q, not an address like https://accounts.google.com", issuer)
	case everyTenant.MatchString(issuer):
		return nil, errors.New("LASTCOIN_OIDC_ISSUER must name your tenant: https://login.microsoftonline.com/TENANT-ID/v2.0")
	case public == nil || !address.IsPrivate(public):
		return nil, errors.New("sign-on needs LASTCOIN_URL to be an https address, for the provider to send teachers back to")
	}
	return openid.New(issuer, string(s.ClientID), string(s.ClientSecret)), nil
}
