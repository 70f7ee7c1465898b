package main

import (
	"net/url"
	"regexp"
	"testing"

	"lastcoin/internal/e2e/webtest"
)

func TestResetFromTheShellLocksTheOnlyAdministratorOutOfARunningServer(t *testing.T) {
	useFreshFolder(t)
	command(t, nil, testPassword, "teacher", "add", testEmail, "--admin", "--password-stdin")
	address, _ := startServer(t)
	browser := webtest.Visit(t, address)
	signIn := func() *webtest.Page {
		return browser.Get("/admin").Submit("main button.primary", url.Values{"email": {testEmail}, "password": {testPassword}})
	}
	signIn().Says("Administration")

	link := regexp.MustCompile(`/welcome/\w+`).FindString(command(t, nil, "", "teacher", "reset", testEmail))
	signIn().Says("the password is wrong")
	browser.Get(link).Submit("main button.primary", url.Values{"password": {"one coin more"}})
	browser.Get("/admin").Says("Administration")
}
