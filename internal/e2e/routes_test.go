package e2e_test

import (
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/url"
	"path"
	"slices"
	"strings"
	"testing"

	. "lastcoin/internal/e2e/webtest"
)

// who is a set of the people who might come by.
type who int

const (
	visitor who = 1 << iota
	student     // has the join code, and a seat
	viewer      // has the board's links
	colleague
	admin     // has an invitation to pass on
	reader    // a colleague, while the results are shared with the school
	former    // was a co-teacher, and still has the code, and the board's link if the owner gave it
	coTeacher // has those too
	owner     // and a link for slides

	nobody     who = 0
	presenters     = coTeacher | owner
	insiders       = former | presenters
	teachers       = colleague | admin | reader | insiders
	anyone         = visitor | student | viewer | teachers
)

// access says who gets in at every route. Everyone else must be refused.
var access = map[who][]string{
	anyone: {
		"GET /", "POST /", "GET /solo", "POST /solo", "GET /explore", "GET /static/:version/*", "GET /healthz",
		"GET /challenges", "POST /challenges", "GET /challenges/card", "GET /challenges/worksheet", "GET /challenges/answers",
		"GET /challenges/:challenge", "POST /challenges/:challenge",
		"GET /about", "GET /privacy", "GET /accessibility", "GET /lessons/:lesson", "GET /lessons/:lesson/:picture",
		"GET /lessons/:lesson/alone", "POST /lessons/:lesson/alone",
		"GET /login", "POST /login", "POST /logout", "GET /addin/icons/:file",
	},
	student | insiders: {
		"GET /j/:code", "POST /j/:code", "GET /j/:code/homework", "POST /j/:code/homework", "GET /j/:code/homework/lesson", "POST /j/:code/homework/lesson",
		"GET /j/:code/homework/:challenge", "POST /j/:code/homework/:challenge",
		"GET /j/:code/homework/card", "GET /j/:code/homework/card/:secret", "POST /j/:code/homework/card/:secret",
	},
	student:           {"GET /j/:code/events", "GET /j/:code/view", "GET /j/:code/board/events", "GET /j/:code/board/view"},
	viewer | insiders: {"GET /board/:token", "GET /board/:token/events", "GET /board/:token/view"},
	viewer | owner:    {"GET /live/:token", "GET /live/:token/events", "GET /live/:token/view"},
	teachers: {
		"GET /sessions", "GET /sessions/new", "POST /sessions/new", "GET /sessions/compare",
		"GET /export/summary.csv", "GET /export/learning.csv", "GET /export/check.csv", "GET /export/homework.csv", "GET /export/strip.csv", "GET /export/positions.csv", "GET /slides", "POST /slides",
		"GET /preview", "GET /preview/setup", "POST /preview", "POST /preview/again", "POST /preview/console", "POST /preview/fast-forward", "POST /preview/phone",
		"GET /preview/console/events", "GET /preview/console/view", "GET /preview/phone/events", "GET /preview/phone/view",
		"POST /preview/paper", "GET /preview/slips", "GET /preview/results",
		"GET /account", "POST /account/password", "POST /account/sign-out", "POST /account/disconnect",
	},
	reader | presenters: {
		"GET /sessions/:id/learning.csv", "GET /sessions/:id/check.csv", "GET /sessions/:id/homework.csv", "GET /sessions/:id/results", "GET /sessions/:id/summary.csv", "GET /sessions/:id/strip.csv", "GET /sessions/:id/positions.csv",
	},
	presenters: {
		"GET /sessions/:id", "POST /sessions/:id", "GET /sessions/:id/events", "GET /sessions/:id/view",
		"GET /sessions/:id/board", "POST /sessions/:id/board", "GET /sessions/:id/board/events", "GET /sessions/:id/board/view",
		"POST /sessions/:id/address", "POST /sessions/:id/link", "POST /sessions/:id/pool", "GET /sessions/:id/settings", "POST /sessions/:id/settings",
		"GET /sessions/:id/paper", "POST /sessions/:id/paper", "GET /sessions/:id/paper/events", "GET /sessions/:id/paper/view", "GET /sessions/:id/paper/slips",
		"GET /sessions/:id/plan", "GET /sessions/:id/plan/:picture",
		"GET /sessions/:id/notes", "GET /sessions/:id/slides", "POST /sessions/:id/slides", "GET /sessions/:id/slides/:file",
		"POST /sessions/:id/again", "GET /sessions/:id/homework", "POST /sessions/:id/homework",
		"GET /sessions/:id/rename", "POST /sessions/:id/rename",
	},
	coTeacher: {"GET /sessions/:id/leave", "POST /sessions/:id/leave"},
	owner:     {"GET /sessions/:id/share", "POST /sessions/:id/share", "GET /sessions/:id/delete", "POST /sessions/:id/delete"},
	admin: {
		"GET /admin", "POST /admin", "POST /admin/teachers/:id",
		"GET /admin/teachers/:id/reset", "GET /admin/teachers/:id/disable", "GET /admin/teachers/:id/remove",
		"GET /welcome/:token", "POST /welcome/:token",
	},
	// These are off without https and a sign-on provider. Their own tests turn them on.
	nobody: {
		"GET /addin", "GET /addin/manifest.xml", "POST /sign-on", "GET /sign-on/return", "POST /account/connect",
		// And these without a preview on paper.
		"GET /preview/paper/events", "GET /preview/paper/view",
	},
}

const privateTitle = "No stranger knows this title"

// cast is one of each person around one session, made afresh for each route, since some routes destroy things.
type cast struct {
	class      *Class
	people     map[who]*Visitor
	live       string
	invitation string
	picture    string
}

func newCast(t *testing.T, site *Site, n int) cast {
	email := func(role string) string { return fmt.Sprintf("%s%d@school.example", role, n) }
	class := site.Class(site.Teacher(email("owner")), 1, url.Values{"title": {privateTitle}})
	link, err := site.Accounts.Invite(t.Context(), email("invited"), false)
	Must(t, err)
	c := cast{class: class, invitation: link.Secret, live: path.Base(makeBoardLink(class.Teacher)), people: map[who]*Visitor{
		visitor: site.Visitor(), student: class.Students[0], viewer: site.Visitor(),
		colleague: site.Teacher(email("colleague")), owner: class.Teacher, admin: site.Admin(email("admin")),
		reader: site.Teacher(email("reader")), former: site.Teacher(email("former")), coTeacher: site.Teacher(email("co")),
	}}
	c.picture = path.Base(class.Teacher.Get(class.Console + "/slides").Link(`a[href$=".svg"]`))
	addCoTeacher(class, email("former")+", "+email("co")).Submit(`[aria-label="Remove `+email("former")+`"]`, nil).Says("1 co-teacher")
	return c
}

// address fills a pattern in with what person knows, and with wrong guesses for the rest.
func (c cast) address(pattern string, person who) string {
	known := func(by who, secret string) string {
		if person&by == 0 {
			return "22222222"
		}
		return secret
	}
	return strings.NewReplacer(
		"/j/:code", "/j/"+known(student|insiders, path.Base(c.class.Door)),
		"/board/:token", "/board/"+known(viewer|insiders, path.Base(c.class.Board)),
		"/live/:token", "/live/"+known(viewer|owner, c.live),
		"/welcome/:token", "/welcome/"+known(admin, c.invitation),
		":lesson", "one", ":picture", "02-rules.svg",
		":challenge", "from-22",
		"/teachers/:id", "/teachers/1",
		"/plan/:picture", "/plan/02-rules.svg",
		"/slides/:file", "/slides/"+c.picture,
		"/icons/:file", "/icons/32.png",
		":id", fmt.Sprint(c.class.ID),
		":version/*", "1/icon.svg",
	).Replace(pattern)
}

// state changes whenever the session does, or who has it.
func (c cast) state(t *testing.T, site *Site) string {
	r, err := site.Rooms.Get(c.class.ID)
	Must(t, err)
	r.NoteBoard() // anyone may open the board, which the console then knows
	_, version := r.Console.Latest()
	coTeachers, err := site.Store.CoTeachers(t.Context(), c.class.ID)
	Must(t, err)
	return fmt.Sprint(version, *r.Info(), len(coTeachers))
}

// knock reports whether a request was refused, and returns what it was told.
func knock(t *testing.T, site *Site, person *Visitor, method, address string, id int64) (refused bool, body string) {
	form := url.Values{"action": {"next"}, "revision": {"0"}, "id": {fmt.Sprint(id)}, "pool": {"off"}, "school": {"off"}}
	request, err := http.NewRequest(method, site.URL+address, strings.NewReader(form.Encode()))
	Must(t, err)
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	client := *person.Client
	client.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	response, err := client.Do(request)
	Must(t, err)
	defer response.Body.Close()
	if response.Header.Get("Content-Type") == "text/event-stream" {
		return false, ""
	}
	told, err := io.ReadAll(response.Body)
	Must(t, err)
	if response.StatusCode >= http.StatusInternalServerError {
		t.Errorf("%s %s: status %d", method, address, response.StatusCode)
	}
	return response.Header.Get("Lastcoin-Problem") == "gone" ||
		slices.Contains([]int{http.StatusForbidden, http.StatusNotFound, http.StatusGone}, response.StatusCode), string(told)
}

func TestEveryRouteAdmitsOnlyWhomItShould(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		admitted := map[string]who{}
		for people, routes := range access {
			for _, route := range routes {
				admitted[route] = people
			}
		}
		routes := slices.Sorted(slices.Values(site.Server.Routes()))
		if listed := slices.Sorted(maps.Keys(admitted)); !slices.Equal(listed, routes) {
			t.Fatalf("the table must list exactly the site's routes:\nlisted %q\nserved %q", listed, routes)
		}

		site.Teacher("first@school.example") // whom the administrator's routes name
		var c cast
		for i, route := range routes {
			if c.class == nil {
				c = newCast(t, site, i)
			}
			changes := strings.HasPrefix(route, http.MethodPost)
			for person := visitor; person <= owner; person <<= 1 {
				if person == owner && changes && admitted[route]&^presenters == 0 { // the co-teacher has just had their way
					c = newCast(t, site, 1000+i)
				}
				c.try(t, site, route, person, admitted[route]&person != 0)
			}
			if changes {
				c.class = nil
			}
		}
	})
}

// try has a person knock at a route, and checks what they could learn and change.
func (c cast) try(t *testing.T, site *Site, route string, person who, admitted bool) {
	method, pattern, _ := strings.Cut(route, " ")
	what, address := fmt.Sprintf("%s as person %09b", route, person), c.address(pattern, person)
	if strings.HasPrefix(pattern, "/preview/") && person&teachers != 0 {
		c.people[person].Get("/preview")
	}
	if person == reader {
		Must(t, site.Store.ShareResults(t.Context(), c.class.ID))
		defer func() { Must(t, site.Store.WithdrawResults(t.Context(), c.class.ID)) }()
	}
	before := c.state(t, site)
	refused, told := knock(t, site, c.people[person], method, address, c.class.ID)
	Equal(t, what+": refused", refused, !admitted)
	if person&presenters != 0 && admitted {
		return
	}
	_, more := knock(t, site, c.people[person], method, fmt.Sprintf("%s?whose=all&id=%d&after=%[2]d", address, c.class.ID), c.class.ID)
	for secret, knownTo := range map[string]who{
		privateTitle:             reader | presenters | viewer | insiders, // the lobby shows it
		path.Base(c.class.Door):  student | viewer | insiders,             // the board shows it
		path.Base(c.class.Board): viewer | insiders,
	} {
		Equal(t, what+": learnt "+secret, person&knownTo == 0 && strings.Contains(told+more, secret), false)
	}
	Equal(t, what+": changed the session", c.state(t, site) != before, false)
}
