package main

import (
	"fmt"
	"io"
	"strings"
	"testing"

	"lastcoin/internal/web/server"
)

func TestPublicURLAsPeopleTypeIt(t *testing.T) {
	for typed, want := range map[string]string{
		"https://school.example":                 "https://school.example",
		` "HTTPS://School.Example:443//Coins/" `: "https://school.example/Coins",
		"http://school.example:80/":              "http://school.example",
		"http://school.example:443":              "http://school.example:443",
		"192.168.1.20:8080":                      "http://192.168.1.20:8080",
		"[fd00::20]:8080/coins":                  "http://[fd00::20]:8080/coins",
		"Maths-PC:8080":                          "http://maths-pc:8080",
		"maths.local":                            "http://maths.local",
	} {
		var got publicURL
		if err := got.UnmarshalText([]byte(typed)); err != nil || got.URL.String() != want {
			t.Errorf("%q gave %v, %v; want %s", typed, got.URL, err, want)
		}
	}
}

func TestPublicURLRefusalsNameTheCause(t *testing.T) {
	for typed, want := range map[string]string{
		"school.example/coins":           "http or https",
		"ftp://school.example":           "not a web address",
		"https://":                       "not a web address",
		"https:/school.example":          "not a web address",
		"https//school.example":          "not a web address",
		"8080":                           "not a web address",
		"https://school.example:99999":   "not a web address",
		"https://school.example/?a=b":    "must not have",
		"https://me:pw@school.example":   "must not have",
		"https://school.example/a b":     "only letters",
		"https://school.example/:lesson": "only letters",
		"http://0.0.0.0:8080":            "phones cannot reach",
	} {
		if err := new(publicURL).UnmarshalText([]byte(typed)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v, want %q", typed, err, want)
		}
	}
}

func TestListenAddress(t *testing.T) {
	for typed, want := range map[string]string{
		"":               "http://localhost:8080",
		" 9000 ":         "http://localhost:9000",
		"0.0.0.0:9000":   "http://localhost:9000",
		"[::]:9000":      "http://localhost:9000",
		"127.0.0.1:9000": "http://127.0.0.1:9000",
	} {
		var got listenAddress
		if err := got.UnmarshalText([]byte(typed)); err != nil || got.localURL() != want {
			t.Errorf("%q gave %q, %v; want %s", typed, got.localURL(), err, want)
		}
	}
	for _, typed := range []string{"localhost", "99999", "http://localhost:8080"} {
		if err := new(listenAddress).UnmarshalText([]byte(typed)); err == nil {
			t.Errorf("%q was accepted", typed)
		}
	}
}

func TestProxiesAndDaysAsPeopleTypeThem(t *testing.T) {
	var trusted proxies
	err := trusted.UnmarshalText([]byte(`"127.0.0.1, 172.18.0.5/16;::1 ::ffff:10.0.0.1"`))
	if got, want := fmt.Sprint(trusted.ranges), "[127.0.0.1/32 172.18.0.0/16 ::1/128 10.0.0.1/32]"; err != nil || got != want {
		t.Errorf("got %s, %v; want %s", got, err, want)
	}
	if err := trusted.UnmarshalText([]byte("proxy.school.example")); err == nil {
		t.Error("a name was accepted as a proxy")
	}
	for typed, want := range map[string]days{"": 0, "0": 0, " 365 ": 365, "90d": 90, "'30 Days'": 30, "-1": -1, "6m": -1, "1.5": -1, "1 year": -1} {
		got := days(-1)
		if err := got.UnmarshalText([]byte(typed)); got != want || (err == nil) != (want >= 0) {
			t.Errorf("%q gave %d, %v; want %d", typed, got, err, want)
		}
	}
}

func TestSignOnThatCannotWorkIsRefusedAtTheStart(t *testing.T) {
	const google = "https://accounts.google.com"
	for _, c := range []struct{ issuer, secret, public, want string }{
		{google, "", "https://school.example", "needs all of"},
		{"accounts.google.com", "secret", "https://school.example", "not an address like"},
		{"https://login.microsoftonline.com/common/v2.0", "secret", "https://school.example", "name your tenant"},
		{google, "secret", "", "LASTCOIN_URL"},
		{google, "secret", "http://192.168.1.20:8080", "LASTCOIN_URL"},
	} {
		useFreshFolder(t)
		t.Setenv("LASTCOIN_URL", c.public)
		t.Setenv("LASTCOIN_OIDC_ISSUER", c.issuer)
		t.Setenv("LASTCOIN_OIDC_CLIENT_ID", "id")
		t.Setenv("LASTCOIN_OIDC_CLIENT_SECRET", c.secret)
		if err := run(t.Context(), nil, nil, io.Discard, io.Discard); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%+v gave %v", c, err)
		}
	}
}

func TestACMEAsPeopleTypeIt(t *testing.T) {
	const own = "https://ca.school.example/acme/Directory"
	for typed, want := range map[string]acmeDirectory{"": "", "Off": "", `"ON"`: server.LetsEncrypt, "true": server.LetsEncrypt, own: own} {
		var got acmeDirectory
		if err := got.UnmarshalText([]byte(typed)); err != nil || got != want {
			t.Errorf("%q gave %q, %v; want %q", typed, got, err, want)
		}
	}
}
