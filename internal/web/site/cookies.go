package site

import (
	"net/http"
	"strings"
	"time"

	"github.com/labstack/echo/v4"
)

// Cookies that mean the same to every server, and which two on one host can share.
const (
	SeatCookie  = "lastcoin_seat"  // a random number, from which a phone's seats are derived
	zoneCookie  = "lastcoin_zone"  // a teacher's time zone, set by static/js/zone.js
	BoardCookie = "lastcoin_board" // the join code of the class whose board a student shows on their own screen

	languageCookie      = "lastcoin_lang"       // the language that was chosen in this browser
	classLanguageCookie = "lastcoin_class_lang" // a join code, and the language that a student chose in that class
	ChallengesCookie    = "lastcoin_challenges" // what each challenge has taken in this browser
)

// An ownCookie means something only to the server that set it. Browsers share
// a host's cookies among all its ports, so the installation's name is added to each.
type ownCookie string

// The cookies that belong to one installation. [Site.NameOf] gives their full names.
const (
	SignInCookie  ownCookie = "lastcoin_sign_in" // a teacher's sign-in
	BrowserCookie ownCookie = "lastcoin_browser" // marks a browser in which a teacher has signed in before
	SignOnCookie  ownCookie = "lastcoin_sign_on" // a visit to the sign-on provider that is under way

	HomeworkCookie ownCookie = "lastcoin_homework" // a student's secret; the session's ID is added to its name too
)

// NameOf returns the name of a cookie on this installation.
func (s *Site) NameOf(own ownCookie) string { return string(own) + "_" + s.Store.Installation() }

// OwnCookie returns the value of one of this installation's cookies, or "".
func (s *Site) OwnCookie(c echo.Context, own ownCookie) string { return Cookie(c, s.NameOf(own)) }

// Cookie returns the value of a request's cookie, or "".
func Cookie(c echo.Context, name string) string {
	found, err := c.Cookie(name)
	if err != nil {
		return ""
	}
	return found.Value
}

// SetCookie sets a cookie, or with a time in the past removes it. It is Secure
// only over https: browsers drop a Secure cookie that arrives over plain http.
func (s *Site) SetCookie(c echo.Context, name, value string, expires time.Time) {
	c.SetCookie(&http.Cookie{
		Name:     name,
		Value:    value,
		Path:     s.Base + "/",
		MaxAge:   int(max(time.Until(expires), -time.Second).Seconds()), // Expires would trust the device's clock
		HttpOnly: true,
		SameSite: http.SameSiteLaxMode,
		Secure:   strings.HasPrefix(s.Origin(c), "https:"),
	})
}

// Zone returns the teacher's time zone, or the server's in a browser without script.
func Zone(c echo.Context) *time.Location {
	if name := Cookie(c, zoneCookie); name != "" {
		if location, err := time.LoadLocation(name); err == nil {
			return location
		}
	}
	return time.Local
}
