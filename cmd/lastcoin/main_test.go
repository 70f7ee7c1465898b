package main

import (
	"bufio"
	"context"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"

	"lastcoin/internal/account"
	"lastcoin/internal/lesson/lessons"
	"lastcoin/internal/store"
)

const (
	testEmail    = "teacher@school.example"
	testPassword = "twenty-one coins"
)

// useFreshFolder points the variables at a data folder that does not exist yet.
func useFreshFolder(t *testing.T) string {
	t.Helper()
	dir := filepath.Join(t.TempDir(), "data")
	t.Setenv("LASTCOIN_DATA", dir)
	t.Setenv("LASTCOIN_ADDR", "127.0.0.1:0")
	t.Setenv("LASTCOIN_URL", "")
	return dir
}

// command runs the program to its end and returns what it printed.
func command(t *testing.T, want error, stdin string, args ...string) string {
	t.Helper()
	var stdout strings.Builder
	if err := run(t.Context(), args, strings.NewReader(stdin), &stdout, t.Output()); !errors.Is(err, want) {
		t.Fatalf("lastcoin %s: got error %v, want %v", strings.Join(args, " "), err, want)
	}
	return stdout.String()
}

// startServer returns once the server is listening. stop returns what else it printed.
func startServer(t *testing.T) (url string, stop func() string) {
	t.Helper()
	ctx, cancel := context.WithCancel(t.Context())
	output, stdout := io.Pipe()
	go func() { stdout.CloseWithError(run(ctx, nil, nil, stdout, t.Output())) }()

	lines := bufio.NewReader(output)
	first, err := lines.ReadString('\n')
	if err != nil {
		t.Fatalf("the server did not start: %v", err)
	}
	var rest []byte
	var reading sync.WaitGroup
	reading.Go(func() {
		var err error
		if rest, err = io.ReadAll(lines); err != nil {
			t.Errorf("the server failed: %v", err)
		}
	})
	stop = func() string {
		cancel()
		reading.Wait()
		return string(rest)
	}
	t.Cleanup(func() { stop() })

	url = strings.TrimSpace(strings.TrimPrefix(first, "Last Coin is at "))
	command(t, nil, "", "healthcheck", "--addr", strings.TrimPrefix(url, "http://"))
	return url, stop
}

func accountsIn(t *testing.T, dir string) *account.Service {
	t.Helper()
	db, err := store.Open(t.Context(), dir, lessons.List)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { db.Close() })
	return account.NewService(db)
}

// printedLink looks up the one-time link that output holds below base.
func printedLink(t *testing.T, dir, base, output string) account.Link {
	t.Helper()
	match := regexp.MustCompile(`\s` + regexp.QuoteMeta(base) + `/welcome/(\w+)\n`).FindStringSubmatch(output)
	if match == nil {
		t.Fatalf("no link below %s in:\n%s", base, output)
	}
	link, err := accountsIn(t, dir).Link(t.Context(), match[1])
	if err != nil {
		t.Fatal(err)
	}
	return link
}

func TestFirstRunLinkIsPrintedUntilThereIsAnAdministrator(t *testing.T) {
	dir := useFreshFolder(t)
	for _, add := range [][]string{{testEmail}, {"head@school.example", "--admin"}} {
		url, stop := startServer(t)
		if link := printedLink(t, dir, url, stop()); link.Purpose != account.FirstRun {
			t.Errorf("printed %+v", link)
		}
		command(t, nil, "", append([]string{"teacher", "add"}, add...)...)
	}
	_, stop := startServer(t)
	if output := stop(); strings.Contains(output, "/welcome/") {
		t.Errorf("printed a link again:\n%s", output)
	}
}

// stopper is an output that stops the program as soon as it prints.
type stopper struct {
	strings.Builder
	stop func()
}

func (s *stopper) Write(b []byte) (int, error) {
	s.stop()
	return s.Builder.Write(b)
}

func TestAStopDuringStartUpIsNoFailure(t *testing.T) {
	for _, atOnce := range []bool{true, false} {
		useFreshFolder(t)
		ctx, stop := context.WithCancel(t.Context())
		if atOnce {
			stop()
		}
		stderr := &stopper{stop: stop} // its first line says that the database was created
		if err := run(ctx, nil, nil, io.Discard, stderr); err != nil || strings.Contains(stderr.String(), "level=") {
			t.Errorf("got error %v, and the log:\n%s", err, stderr)
		}
		_, stopAgain := startServer(t)
		stopAgain()
	}
}

func TestTeacherAddAndReset(t *testing.T) {
	dir := useFreshFolder(t)
	command(t, store.ErrNoDatabase, "", "teacher", "reset", testEmail)

	output := command(t, nil, "", "teacher", "add", "Head@School.example", "--addr", "9000")
	if link := printedLink(t, dir, "http://localhost:9000", output); link.Purpose != account.Invite || link.Email != "head@school.example" {
		t.Errorf("printed %+v", link)
	}

	command(t, account.ErrShortPassword, "", "teacher", "add", testEmail, "--password-stdin")
	command(t, nil, "\ufeff"+testPassword+"\r\n", "teacher", "add", testEmail, "--admin", "--password-stdin")
	command(t, account.ErrEmailTaken, "", "teacher", "add", testEmail)
	if in, err := accountsIn(t, dir).SignIn(t.Context(), testEmail, testPassword, ""); err != nil || !in.Teacher.Admin {
		t.Errorf("signed in as %+v, %v", in.Teacher, err)
	}

	t.Setenv("LASTCOIN_URL", "https://School.example/coins/")
	output = command(t, nil, "", "teacher", "reset", testEmail)
	if link := printedLink(t, dir, "https://school.example/coins", output); link.Purpose != account.Reset {
		t.Errorf("printed %+v", link)
	}
}

func TestBackupBesideAServerAndRestoreWithoutOne(t *testing.T) {
	dir := useFreshFolder(t)
	file := filepath.Join(t.TempDir(), "copy.db")
	_, stop := startServer(t)
	command(t, store.ErrInUse, "", "serve")
	command(t, nil, "", "teacher", "add", testEmail)
	command(t, nil, "", "backup", file)
	command(t, nil, "", "teacher", "add", "later@school.example")
	command(t, store.ErrInUse, "", "restore", file)

	stop()
	command(t, nil, "", "restore", file)
	teachers, err := accountsIn(t, dir).Teachers(t.Context())
	if err != nil || len(teachers) != 2 { // the later one keeps their account
		t.Errorf("restored %+v, %v", teachers, err)
	}
}

func TestHealthcheckFailsUnlessTheServerSaysOK(t *testing.T) {
	useFreshFolder(t)
	sick := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.WriteHeader(http.StatusServiceUnavailable)
	}))
	args := []string{"healthcheck", "--addr", sick.Listener.Addr().String()}
	for _, want := range []string{"503", "not answering"} {
		if err := run(t.Context(), args, nil, io.Discard, io.Discard); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
		sick.Close()
	}
}

func TestHelpAndVersionTouchNoData(t *testing.T) {
	dir := useFreshFolder(t)
	for args, want := range map[string]string{"--help": "LASTCOIN_URL", "teacher add --help": "--admin", "version": "lastcoin " + version()} {
		if output := command(t, nil, "", strings.Fields(args)...); !strings.Contains(output, want) {
			t.Errorf("lastcoin %s lacks %q:\n%s", args, want, output)
		}
	}
	if err := store.Exists(dir); !errors.Is(err, store.ErrNoDatabase) {
		t.Errorf("the data folder was opened: %v", err)
	}
}
