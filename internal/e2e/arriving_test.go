package e2e_test

import (
	"net/http"
	"net/url"
	"path"
	"strings"
	"testing"

	. "lastcoin/internal/e2e/webtest"
	"lastcoin/internal/room"
	"lastcoin/internal/session"
	"lastcoin/internal/session/sessiontest"
)

const underCoins = "http://" + Host + "/coins"

func TestACodeIsReadHoweverItArrives(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		site.Teacher(staffEmail)
		teacher, _, err := site.Store.TeacherByEmail(t.Context(), staffEmail)
		Must(t, err)
		info := session.NewInfo(teacher.ID, "Period 1", sessiontest.Settings(), room.Now(), room.NewRand())
		info.Code = "MY56H67X"
		_, err = site.Store.CreateSession(t.Context(), info)
		Must(t, err)

		door := site.URL + "/j/MY56H67X"
		codes := []string{"my56 h67x", "ＭＹ５６Ｈ６７Ｘ", "МУ56Н67Х", "MY٥٦H٦٧X", "MY۵۶H۶۷X", "MY56H67X."}
		links := []string{door + "?utm_source=x", door + "&utm_source=x", door + ").", door + "/", strings.ToUpper(door), site.URL + "/J/MY56H67X"}
		for _, typed := range append(append(codes, links...), "Join at "+door+", please.", "The code is MY56 H67X today") {
			page := site.Visitor().Get("/").Submit(".join button", url.Values{"code": {typed}})
			Equal(t, "typing "+typed, page.URL.String(), door)
		}
		for _, code := range codes {
			links = append(links, site.URL+"/j/"+url.PathEscape(code))
		}
		for _, link := range links {
			Equal(t, "opening "+link, site.Visitor().Get(link).Press("join", 1).Step(), "lobby")
		}
	}, PublicURL(underCoins))
}

func TestALinkOutlivesTheSentenceAroundIt(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		teacher := site.Teacher(staffEmail)
		board, slide := site.Class(teacher, 0, nil).Board, makeBoardLink(teacher)
		invitation, err := site.Accounts.Invite(t.Context(), "new@school.example", false)
		Must(t, err)
		welcome := site.URL + invitation.Path()

		for link, shows := range map[string]string{board: "#lobby", slide: "#lobby", welcome: "[type=password]"} {
			arrivals := []string{strings.ToUpper(link), strings.ToLower(link), link + "&utm_source=x", link + ".Then"}
			for _, after := range []string{".", ")", ").", "]", ">", ",", "”", "。", " ", "\u200b"} {
				arrivals = append(arrivals, link+url.PathEscape(after))
			}
			for _, arrived := range arrivals {
				Equal(t, arrived+" opens", site.Visitor().Get(arrived).Has(shows), true)
			}
			Equal(t, link+" with a letter too many opens", site.Visitor().Get(link+"a").Has(shows), false)
		}
		for _, link := range []string{site.URL + ".", site.URL + "/).", site.URL + "/solo.", site.URL + "/Explore)"} {
			Equal(t, link, site.Visitor().Get(link).Status, http.StatusOK)
		}
		page := site.Visitor().Get(welcome+").").Submit("main button.primary", url.Values{"password": {"seven tall herons wading"}})
		Equal(t, "where the invitation leads", path.Base(page.URL.Path), "sessions")
	}, PublicURL(underCoins))
}

func TestAWrongCodeIsAPageThatBackCanReturnTo(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		refused := site.Visitor().Get("/").Submit(".join button", url.Values{"code": {"2222 2222"}})
		again := site.Visitor().Get(refused.URL.String()).Says("No lesson has that code")
		Equal(t, "what was typed", again.Find("#code").AttrOr("value", ""), "2222 2222")
	})
}

func TestAFramedJoinPageOffersANewTab(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		const offer = `a[target="_blank"]:not([hidden])`
		platform := site.Visitor()
		platform.Header.Set("Sec-Fetch-Dest", "iframe")
		for _, link := range []string{site.URL + "/", site.Class(site.Teacher(staffEmail), 0, nil).Door} {
			page := platform.Get(link)
			Equal(t, "the offer", page.Text(offer), "Open in a new tab")
			Equal(t, "where it leads", page.Link(offer), link)
			Equal(t, "the form is hidden", page.Has("[hidden] form"), true)
			Equal(t, "an offer outside a frame", site.Visitor().Get(link).Has(offer), false)
		}
	}, PublicURL(underCoins))
}
