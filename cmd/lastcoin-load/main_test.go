package main

import (
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"lastcoin/cmd/lastcoin-load/client"
	"lastcoin/internal/e2e/webtest"
)

const email, password = "teacher@school.example", "a long enough password"

// listen returns a site with a teacher, and its address on loopback.
func listen(t *testing.T, options ...webtest.Option) (*webtest.Site, string) {
	t.Helper()
	t.Parallel()
	site := webtest.Listen(t, options...)
	_, err := site.Accounts.Add(t.Context(), email, password, false)
	webtest.Must(t, err)
	return site, strings.Replace(site.URL, webtest.Host, "127.0.0.1", 1)
}

func load(t *testing.T, address, flags string) (string, error) {
	t.Helper()
	var table strings.Builder
	args := append([]string{"--url", address, "--email", email, "--password", password}, strings.Fields(flags)...)
	err := run(t.Context(), args, &table, io.Discard)
	return table.String(), err
}

// wantRows takes patterns in which a colon and a space stand for the gap between label and value.
func wantRows(t *testing.T, table string, rows ...string) {
	t.Helper()
	for _, row := range rows {
		gap := strings.LastIndex(row, ": ")
		if !regexp.MustCompile("(?m)^" + row[:gap] + " +" + row[gap+2:] + "$").MatchString(table) {
			t.Errorf("no row like %q in\n%s", row, table)
		}
	}
}

func wantEnded(t *testing.T, site *webtest.Site, sessions int) {
	t.Helper()
	rooms := site.Rooms.Live()
	webtest.Equal(t, "sessions", len(rooms), sessions)
	for _, r := range rooms {
		webtest.Equal(t, "ended", r.Info().Closed, true)
	}
}

func TestPacedLessonsPassTheirOwnCheck(t *testing.T) {
	site, address := listen(t)
	table, err := load(t, address, "--rooms 2 --phones 4 --duration 1s --download /sessions")
	webtest.Must(t, err)
	wantRows(t, table, "Load: 2x4 paced", "Moves checked, none lost: 84", `Next reaches a room, slowest: .* ms`)
	wantEnded(t, site, 2)
}

func TestFlatOutPlaysOnAfterThePauseAndDrivesTheBaseline(t *testing.T) {
	_, address := listen(t)
	baseline := httptest.NewServer(newBaseline())
	defer baseline.Close()
	table, err := load(t, address, "--phones 4 --duration 3s --flat-out --baseline "+baseline.URL)
	webtest.Must(t, err)
	wantRows(t, table, "Moves checked, none lost: (42|63|84)", `Baseline: Moves a second: \d+`, `Server's rate against the baseline: \d+%`)
}

func TestManyLessonsThroughAProxyUnderASubpath(t *testing.T) {
	site, address := listen(t, webtest.PublicURL("http://school.example/coins"))
	behind, err := url.Parse(strings.TrimSuffix(address, "/coins"))
	webtest.Must(t, err)
	proxy := httptest.NewUnstartedServer(httputil.NewSingleHostReverseProxy(behind))
	proxy.Config.SetKeepAlivesEnabled(false)
	proxy.Start()
	defer proxy.Close()
	table, err := load(t, proxy.URL+"/coins/", "--phones 2 --duration 0 --lessons 3")
	webtest.Must(t, err)
	wantRows(t, table, "Load: 3 of 1x2", "Moves checked, none lost: 63")
	wantEnded(t, site, 3)

	if _, err := load(t, proxy.URL, ""); err == nil || !strings.Contains(err.Error(), "the address that teachers use") {
		t.Errorf("without the path: got %v, want to be asked for it", err)
	}
}

// forger alters what the site writes.
type forger struct {
	http.ResponseWriter
	change *strings.Replacer
}

func (f forger) Unwrap() http.ResponseWriter { return f.ResponseWriter }

func (f forger) Write(text []byte) (int, error) {
	_, err := f.change.WriteString(f.ResponseWriter, string(text))
	return len(text), err
}

func TestAWrongCountFailsTheRun(t *testing.T) {
	for file, change := range map[string][2]string{
		"summary.csv": {",1,0,21,", ",1,0,20,"},
		"strip.csv":   {",1,20,0,1,0", ",1,20,0,0,1"},
	} {
		t.Run(file, func(t *testing.T) {
			site, address := listen(t)
			site.Intercept(func(w http.ResponseWriter, r *http.Request, next http.Handler) {
				if strings.HasSuffix(r.URL.Path, file) {
					w = forger{w, strings.NewReplacer(change[0], change[1])}
				}
				next.ServeHTTP(w, r)
			})
			if _, err := load(t, address, "--phones 2 --duration 0"); !errors.Is(err, errMiscount) || !strings.Contains(err.Error(), file) {
				t.Errorf("got %v, want a miscount in %s", err, file)
			}
		})
	}
}

func TestARefusedMoveFailsTheRunAndEndsItsSessions(t *testing.T) {
	site, address := listen(t)
	site.Intercept(func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		if r.PostFormValue("turn") == "7" {
			r.Form.Set("turn", "6")
		}
		next.ServeHTTP(w, r)
	})
	if _, err := load(t, address, "--rooms 2 --phones 2 --duration 0"); !errors.Is(err, client.ErrRefused) {
		t.Errorf("got %v, want a refusal", err)
	}
	wantEnded(t, site, 2)
}

func TestBadFlagsAreRefusedBeforeAnySessionIsMade(t *testing.T) {
	site, address := listen(t)
	for flags, want := range map[string]string{
		"--phones 31":            "even",
		"--rooms 0":              "at least 1",
		"--rooms 9999999":        "at most 30000 phones",
		"--duration 2h":          "--duration",
		"--url 127.0.0.1:8080":   "not an address",
		"--url=":                 "not an address",
		"--password not-the-one": client.ErrSignIn.Error(),
	} {
		if _, err := load(t, address, flags); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", flags, err, want)
		}
	}
	wantEnded(t, site, 0)
}
