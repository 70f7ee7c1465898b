package e2e_test

import (
	"testing"

	. "lastcoin/internal/e2e/webtest"
)

func TestTwoServersOnOneHostKeepTheirSignInsApart(t *testing.T) {
	t.Parallel()
	north, south := Listen(t), Listen(t)
	atNorth, atSouth := north.Visitor(), south.Visitor()
	atSouth.Client.Jar = atNorth.Client.Jar // one browser
	for site, v := range map[*Site]*Visitor{north: atNorth, south: atSouth} {
		_, err := site.Accounts.Add(t.Context(), staffEmail, staffPassword, false)
		Must(t, err)
		signInWith(v, staffPassword)
	}
	Equal(t, "signed in at both", isSignedIn(atNorth) && isSignedIn(atSouth), true)
	Equal(t, "cookies: a sign-in and a known browser for each", len(atNorth.Cookies()), 4)

	atSouth.Post("/logout", nil)
	north.Stop()
	north.Start()
	Equal(t, "signed in at the one that was left", isSignedIn(atSouth), false)
	Equal(t, "signed in at the other, after a restart", isSignedIn(atNorth), true)
}
