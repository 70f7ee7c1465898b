package e2e_test

import (
	"database/sql"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"net/url"
	"path"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	. "lastcoin/internal/e2e/webtest"
	"lastcoin/internal/web"
)

const (
	proxyPeer  = "10.0.0.2:40000"
	devicePeer = "10.0.0.77:40000"
)

func behindProxy(c *web.Config) { c.Proxies = []netip.Prefix{netip.MustParsePrefix("10.0.0.2/32")} }

// sendFrom hands the site a request from peer, whose headers are lines like "Origin: null".
func sendFrom(site *Site, peer, method, target, form string, headers ...string) *httptest.ResponseRecorder {
	request := httptest.NewRequest(method, "http://upstream:8080"+target, strings.NewReader(form))
	request.RemoteAddr = peer
	for _, line := range append(headers, "Content-Type: application/x-www-form-urlencoded") {
		name, value, _ := strings.Cut(line, ": ")
		request.Header.Set(name, value)
	}
	answer := httptest.NewRecorder()
	site.Server.ServeHTTP(answer, request)
	return answer
}

func TestForwardedHeadersAreBelievedOnlyFromAProxy(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		class := classAt(site, "http://localhost")
		forwarded := []string{"X-Forwarded-Proto: https", "X-Forwarded-Host: coins.school.example"}
		for peer, believed := range map[string]bool{proxyPeer: true, devicePeer: false, "127.0.0.1:40000": false} {
			board := sendFrom(site, peer, "GET", "/board/"+path.Base(class.Board), "", forwarded...)
			Equal(t, "the host from "+peer, strings.Contains(board.Body.String(), "coins.school.example"), believed)
			door := sendFrom(site, peer, "GET", "/j/"+path.Base(class.Door), "", forwarded...)
			Equal(t, "the scheme from "+peer, door.Result().Cookies()[0].Secure, believed)
			post := sendFrom(site, peer, "POST", "/", "", append(forwarded, "Origin: https://coins.school.example")...)
			Equal(t, "the origin from "+peer, post.Code != http.StatusForbidden, believed)
		}
	}, NoPublicURL, behindProxy, onLAN("http://192.168.1.20:8080"))
}

func TestCrossSitePostsAreRefused(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		for headers, refused := range map[string]bool{
			"Origin: http://upstream:8080":                          false,
			"Origin: https://school.example":                        false,
			"Origin: http://upstream:9090":                          true,
			"Origin: http://school.example":                         true,
			"Origin: null":                                          true,
			"Sec-Fetch-Site: cross-site":                            true,
			"Origin: https://other.test|Sec-Fetch-Site: same-site":  true,
			"Origin: http://other.test|X-Forwarded-Host: school.ex": true,
		} {
			answer := sendFrom(site, proxyPeer, "POST", "/logout", "", strings.Split(headers, "|")...)
			Equal(t, headers, answer.Code == http.StatusForbidden, refused)
		}
	}, behindProxy, PublicURL("https://school.example"))
}

func TestCookiesSuitTheAddressInUse(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		_, err := site.Accounts.Add(t.Context(), staffEmail, staffPassword, false)
		Must(t, err)
		form := url.Values{"email": {staffEmail}, "password": {staffPassword}}.Encode()
		for origin, secure := range map[string]bool{"https://school.example": true, "http://localhost:8080": false} {
			cookies := sendFrom(site, devicePeer, "POST", "/coins/login", form, "Origin: "+origin, "Sec-Fetch-Site: same-origin").Result().Cookies()
			Equal(t, "cookies", len(cookies), 2)
			for _, c := range cookies {
				if c.Secure != secure || !c.HttpOnly || c.SameSite != http.SameSiteLaxMode || c.Path != "/coins/" || c.MaxAge <= 0 {
					t.Errorf("at %s: %s", origin, c)
				}
			}
		}
	}, PublicURL("https://school.example/coins"))
}

func TestOnlyTeachersMaySendLargeForms(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		large := "title=Maths&padding=" + strings.Repeat("x", 100<<10)
		signIn := "Cookie: " + site.Teacher(staffEmail).Cookies()[0].String()
		Equal(t, "a student's", sendFrom(site, devicePeer, "POST", "/", large).Code, http.StatusRequestEntityTooLarge)
		Equal(t, "a signed-out teacher's", sendFrom(site, devicePeer, "POST", "/sessions/new", large).Header().Get("Location"), "/login?next=%2Fsessions%2Fnew")
		Equal(t, "a teacher's", sendFrom(site, devicePeer, "POST", "/account/sign-out", large, signIn).Code, http.StatusSeeOther)
		Equal(t, "a larger one", sendFrom(site, devicePeer, "POST", "/sessions/new", strings.Repeat(large, 6), signIn).Code, http.StatusRequestEntityTooLarge)
	})
}

func TestStrangersNeverQueueForTheDatabasesWriter(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		// While this holds the lock, every write fails.
		db, err := sql.Open("sqlite", "file:"+filepath.Join(site.Dir, "lastcoin.db")+"?_txlock=immediate")
		Must(t, err)
		defer db.Close()
		lock, err := db.Begin()
		Must(t, err)
		defer lock.Rollback()

		stranger := site.Visitor()
		stranger.SetCookie(site.SignInCookie(), "made-up")
		form := url.Values{"email": {staffEmail}, "password": {staffPassword}, "code": {"22222222"}, "join": {"1"}}
		for _, route := range site.Server.Routes() {
			method, pattern, _ := strings.Cut(route, " ")
			target := regexp.MustCompile(`:\w+|\*`).ReplaceAllString(pattern, "22222222")
			if status := stranger.Send(method, target, form).Status; status >= http.StatusInternalServerError {
				t.Errorf("%s answered %d", route, status)
			}
		}
	})
}

// The clock stands still, so everything here happens in one instant and from one address.
func TestOneStudentsWrongCodesAndPasswordsLockNobodyOut(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		teacher, student := site.Visitor(), site.Visitor()
		choosePassword(teacher, inviteStaff(site.Admin("head@school.example"), staffEmail).Text("code"), staffPassword)
		class := site.Class(teacher, 0, nil)
		teacher.Post("/logout", nil)

		for range 200 {
			Equal(t, "a wrong code", student.Get("/j/22222222").Status, http.StatusNotFound)
		}
		for i := range 5 {
			signInWith(student, fmt.Sprint("guess ", i))
		}
		signInWith(student, "one more guess").Says("Too many wrong passwords")

		Equal(t, "the guesser, with the right code", student.Get(class.Door).Press("join", 1).Step(), "lobby")
		for range 150 {
			Equal(t, "a classmate", class.Join().Step(), "lobby")
		}
		Equal(t, "the teacher", signInWith(teacher, staffPassword).URL.Path, "/sessions")
	})
}
