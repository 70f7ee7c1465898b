package e2e_test

import (
	"net/url"
	"strings"
	"testing"

	. "lastcoin/internal/e2e/webtest"
	"lastcoin/internal/web"
)

func TestTheDashboardSaysHowLongSessionsAreKept(t *testing.T) {
	t.Parallel()
	for days, stated := range map[int]bool{0: false, 90: true} {
		Run(t, func(t *testing.T, site *Site) {
			text := site.Teacher("teacher@school.example").Get("/sessions").Text("main")
			Equal(t, "a period is stated", strings.Contains(text, "deletes a session"), stated)
			Equal(t, "its length", strings.Contains(text, "90 days after its last use"), stated)
		}, func(c *web.Config) { c.RetentionDays = days })
	}
}

func TestTheDeletePageOffersEitherSeparator(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		class := site.Class(site.Teacher("teacher@school.example"), 0, nil)
		file := class.Teacher.Get(class.Console+"/delete").Submit(`[formaction$="strip.csv"]`, url.Values{"separator": {"semicolon"}})
		Equal(t, "semicolons", strings.Contains(file.Body, "session;title;date"), true)
	})
}
