package e2e_test

import (
	"crypto/sha256"
	"testing"
	"time"

	"lastcoin/internal/account"
	. "lastcoin/internal/e2e/webtest"
)

var staffIdentity = account.Identity{Issuer: "https://provider.test", Subject: "teacher", Email: staffEmail}

// signOnAsStaff skips the provider, which cannot run on the fake clock.
func signOnAsStaff(t *testing.T, site *Site, v *Visitor) {
	t.Helper()
	in, err := site.Accounts.SignOn(t.Context(), staffIdentity, "", "")
	Must(t, err)
	v.SetCookie(site.SignInCookie(), in.Token.Secret)
	v.SetCookie("lastcoin_browser_"+site.Store.Installation(), in.Browser.Secret)
}

func TestASignOnEndsAfterTwelveHoursAndTheLessonCarriesOn(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		_, err := site.Accounts.Invite(t.Context(), staffEmail, false)
		Must(t, err)
		teacher := site.Visitor()
		signOnAsStaff(t, site, teacher)
		time.Sleep(12*time.Hour - time.Minute)
		class := site.Class(teacher, 2, nil)
		console := class.Reach("act1")
		stream := console.Watch()

		time.Sleep(2 * time.Minute)
		Equal(t, "the console's stream has ended", stream.Ended(), true)
		class.Play(3)
		Equal(t, "the board", class.Projector().Step(), "act1")
		reloaded, pressed := teacher.Get(class.Console), console.Press("action", "next")
		signOnAsStaff(t, site, teacher)
		for _, signIn := range []*Page{reloaded, pressed} {
			signIn.Says("Your sign-in has ended. Lessons carry on")
			Equal(t, "where signing in leads", teacher.Get(signIn.URL.String()).Step(), "act1")
		}
		Equal(t, "a stranger is told of a sign-in", site.Visitor().Get(class.Console).Has(".notice"), false)
	})
}

func TestAnEarlierReleasesSignOnEndsWithinTwelveHours(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		_, err := site.Accounts.Invite(t.Context(), staffEmail, false)
		Must(t, err)
		hash := sha256.Sum256([]byte("old"))
		month := account.StoredToken{Hash: hash[:], Expires: time.Now().AddDate(0, 0, 30)}
		_, err = site.Store.AddSignOn(t.Context(), staffIdentity, account.Grant{SignIn: month, Browser: month})
		Must(t, err)
		teacher, withPassword := site.Visitor(), site.Teacher(headsEmail)
		teacher.SetCookie(site.SignInCookie(), "old")

		for _, signedIn := range []bool{true, false} { // the second start must not extend it
			Must(t, site.Accounts.ShortenSignOns(t.Context()))
			time.Sleep(7 * time.Hour)
			Equal(t, "signed in", isSignedIn(teacher), signedIn)
		}
		Equal(t, "signed in with a password", isSignedIn(withPassword), true)
	})
}
