package main

import (
	"strings"
	"testing"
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
