package main

import (
	"context"
	"net"
	"net/http"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/sys/unix"

	. "lastcoin/internal/e2e/webtest"
	"lastcoin/internal/store"
)

// fillDisk makes the server's every write to a file fail, until empty is called.
func (p *installation) fillDisk() (empty func()) {
	var roomy unix.Rlimit
	pid := p.server.Process.Pid
	Must(p.t, unix.Prlimit(pid, unix.RLIMIT_FSIZE, nil, &roomy))
	Must(p.t, unix.Prlimit(pid, unix.RLIMIT_FSIZE, &unix.Rlimit{Max: roomy.Max}, nil))
	return func() { Must(p.t, unix.Prlimit(pid, unix.RLIMIT_FSIZE, &roomy, nil)) }
}

func TestAFullDiskRefusesActionsUntilThereIsSpace(t *testing.T) {
	server := startInstalled(t)
	teacher, _ := server.setUp()
	class := server.class(teacher, 2)
	class.Reach("act1")
	class.Play(3)
	mover := class.Phone(0)
	if !mover.Has(Button("take", 2)) {
		mover = class.Phone(1)
	}

	empty := server.fillDisk()
	for action, answer := range map[string]*Page{
		"a move":        mover.Press("take", 2),
		"a join":        server.visitor().Get(class.Door).Press("join", 1),
		"a pause":       class.Press("pause"),
		"a new session": teacher.Get("/sessions/new").Submit("main button.primary", nil),
		"a sign-in":     server.visitor().Post("/login", credentials),
	} {
		if answer.Status != http.StatusServiceUnavailable || !strings.Contains(answer.Text("main"), "save") {
			t.Errorf("%s got %d: %s", action, answer.Status, answer.Text("main"))
		}
	}
	Equal(t, "the pile on a full disk", class.Phone(0).Pile(), 18)
	Equal(t, "the clock is still running", class.Press().Has(Button("action", "pause")), true)
	Equal(t, "health on a full disk", server.visitor().Get("/healthz").Status, http.StatusServiceUnavailable)
	teacher.Get("/admin").Says("The disk is full")
	check, _ := server.command("healthcheck").CombinedOutput()
	Equal(t, "healthcheck names the cause: "+string(check), strings.Contains(string(check), "The disk is full"), true)

	empty()
	Equal(t, "the pile after the same tap again", mover.Press("take", 2).Pile(), 16)
	server.kill()
	server.start()
	Equal(t, "the pile that was stored", class.Phone(0).Pile(), 16)
	db := server.database()
	defer db.Close()
	var students int
	Must(t, db.QueryRow(`SELECT count(*) FROM students`).Scan(&students))
	Equal(t, "students", students, 2)
}

// refusal runs the program with no file allowed more than so many 512-byte blocks, and returns what it prints as it fails.
func (p *installation) refusal(blocks string, args ...string) string {
	p.t.Helper()
	cmd := p.command(args...)
	cmd.Path, cmd.Args = "/bin/sh", append([]string{"sh", "-c", "ulimit -f " + blocks + ` && exec "$@"`, "sh"}, cmd.Args...)
	output, err := cmd.CombinedOutput()
	if err == nil {
		p.t.Fatalf("lastcoin %s worked with %s blocks:\n%s", args, blocks, output)
	}
	return string(output)
}

func TestCommandsSayThatTheDiskIsFull(t *testing.T) {
	server := startInstalled(t)
	server.run("backup", "copy.db")
	server.kill()
	for _, args := range [][]string{{"serve"}, {"teacher", "add", testEmail}, {"backup", "other.db"}, {"restore", "copy.db"}} {
		if said := server.refusal("1", args...); !strings.Contains(said, store.ErrDiskFull.Error()) || strings.Contains(said, "write-ahead") {
			t.Errorf("lastcoin %s said: %s", args, said)
		}
	}
}

func TestAFailedUpgradeOnAFullDiskLeavesTheOlderFormat(t *testing.T) {
	server := startInstalled(t)
	server.kill()
	older := server.installOlderFormat()
	for _, blocks := range []string{"100", "300"} { // too few for a copy, and enough until the copy is migrated
		if said := server.refusal(blocks, "serve"); !strings.Contains(said, "it is unchanged") {
			t.Errorf("with %s blocks it said: %s", blocks, said)
		}
		Equal(t, "the database", describeDatabase(t, filepath.Join(server.data(), "lastcoin.db")), older)
	}
	server.start()
	Equal(t, "the backup", describeDatabase(t, server.upgradeBackup()), older)
}

func TestNeitherTheLogNorTheDatabaseTellsWhoAStudentIs(t *testing.T) {
	const device, forwarded, browser = "127.0.0.77", "203.0.113.77", "Telltale/1.0"
	server := startInstalled(t, "LASTCOIN_TRUSTED_PROXIES="+device)
	teacher, _ := server.setUp()
	class := server.class(teacher, 0)
	invitation := teacher.Post("/admin", url.Values{"email": {"head@school.example"}}).Text("code")

	student := server.visitor()
	student.Header = http.Header{"X-Forwarded-For": {forwarded}, "User-Agent": {browser}}
	student.Client.Transport = &http.Transport{DialContext: func(ctx context.Context, network, _ string) (net.Conn, error) {
		return (&net.Dialer{LocalAddr: &net.TCPAddr{IP: net.ParseIP(device)}}).DialContext(ctx, network, server.addr)
	}}
	student.Get(class.Door).Press("join", 1)
	class.Reach("predict")
	student.Get(class.Door).Press("seat", "first")
	student.Post("/login", url.Values{"email": {"student@school.example"}, "password": {"a wrong guess"}})
	student.Post(class.Door, url.Values{"seat": {strings.Repeat("x", 20<<10)}})
	student.Get(class.Board)
	student.Get("/j/22222222")
	server.fillDisk() // failures are what gets logged
	student.Get(class.Door).Press("seat", "second")
	student.Post("/welcome/"+path.Base(invitation), credentials)
	server.kill()

	private := []string{device, forwarded, browser, "student@school.example", "a wrong guess", testPassword, path.Base(invitation)}
	for _, cookie := range append(student.Cookies(), teacher.Cookies()...) {
		private = append(private, cookie.Value)
	}
	var stored strings.Builder
	for _, name := range []string{"lastcoin.db", "lastcoin.db-wal"} {
		content, err := os.ReadFile(filepath.Join(server.data(), name))
		Must(t, err)
		stored.Write(content)
	}
	for _, place := range []struct {
		name, text, holds string
		lacks             []string
	}{
		{"the database", stored.String(), testEmail, private},
		{"the log", server.log.String(), "route=/welcome/:token", append(private, path.Base(class.Door), path.Base(class.Board), testEmail)},
	} {
		Equal(t, place.name+" holds "+place.holds, strings.Contains(place.text, place.holds), true)
		for _, secret := range place.lacks {
			Equal(t, place.name+" holds "+secret, strings.Contains(place.text, secret), false)
		}
	}
}
