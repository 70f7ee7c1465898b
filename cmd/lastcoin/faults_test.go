//go:build unix

package main

import (
	"database/sql"
	"flag"
	"io"
	"io/fs"
	"math/rand/v2"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	. "lastcoin/internal/e2e/webtest"
)

var kills = flag.Int("kills", 3, "how many times TestKills kills the server")

func TestKillsLoseNothingAcknowledged(t *testing.T) {
	school := newBusySchool(startInstalled(t))
	rng := rand.New(rand.NewPCG(21, 22))
	var checked receipts
	for range *kills {
		stop := school.work()
		time.Sleep(time.Duration(rng.Int64N(int64(200 * time.Millisecond)))) // chooses the moment, and waits for nothing
		school.kill()
		stop()
		school.start()
		all := school.receipts()
		school.check(all.since(checked))
		checked = all
	}
	school.work()()
	all := school.receipts()
	school.check(all)
	t.Logf("%d kills lost none of %d moves, %d predictions and %d joins", *kills, len(all.moves), len(all.predictions), len(all.joins))
}

// installOlderFormat gives a stopped server the first release's database, and describes it.
func (p *installation) installOlderFormat() string {
	Must(p.t, os.RemoveAll(p.data()))
	Must(p.t, os.CopyFS(p.data(), os.DirFS("../../internal/e2e/testdata/released/format-1")))
	return describeDatabase(p.t, filepath.Join(p.data(), "lastcoin.db"))
}

// upgradeBackup returns the one backup from before an upgrade.
func (p *installation) upgradeBackup() string {
	p.t.Helper()
	kept, err := filepath.Glob(filepath.Join(p.data(), "backups", "before-upgrade-*"))
	if len(kept) != 1 {
		p.t.Fatalf("the backups are %v (%v), want one", kept, err)
	}
	return kept[0]
}

// describeDatabase gives a database's format, size and integrity.
func describeDatabase(t *testing.T, file string) (description string) {
	t.Helper()
	db, err := sql.Open("sqlite", file)
	Must(t, err)
	defer db.Close()
	Must(t, db.QueryRow(`SELECT format('format %d, %d tables and indexes, %d turns, %s', max(version_id), (SELECT count(*) FROM sqlite_schema),
		(SELECT count(*) FROM turns), (SELECT * FROM pragma_integrity_check)) FROM goose_db_version`).Scan(&description))
	return description
}

func TestAnUpgradeNamesItsBackupOnce(t *testing.T) {
	server := startInstalled(t)
	server.kill()
	server.installOlderFormat()
	namesBackup := func(email string) bool {
		output, err := server.command("teacher", "add", email).CombinedOutput()
		Must(t, err)
		return strings.Contains(string(output), server.upgradeBackup())
	}
	Equal(t, "the command that upgrades names it", namesBackup("first@school.example"), true)
	Equal(t, "the next one does", namesBackup("second@school.example"), false)
}

func TestAKilledUpgradeHappensWhollyOrNotAtAll(t *testing.T) {
	server := startInstalled(t)
	server.kill()
	older, live := server.installOlderFormat(), filepath.Join(server.data(), "lastcoin.db")
	var seen []string
	// Each kill comes as soon as a file shows that the upgrade has got that far.
	for _, sign := range []string{"backups/.lastcoin-upgrade.tmp", "backups/before-upgrade-*", "backups/*.tmp-journal", "lastcoin.db-wal"} {
		attempt := server.command("teacher", "add", "new@school.example")
		Must(t, attempt.Start())
		exited := make(chan bool, 1)
		go func() { exited <- attempt.Wait() == nil }()
		for tick := time.Tick(100 * time.Microsecond); len(exited) == 0 && !hasContent(filepath.Join(server.data(), sign)); {
			<-tick
		}
		_ = attempt.Process.Kill() // it may have finished
		<-exited
		seen = append(seen, describeDatabase(t, live))
	}
	server.start()
	server.kill()
	newer := describeDatabase(t, live)
	for _, got := range seen {
		if got != older && got != newer {
			t.Errorf("a kill left %s, want %s or %s", got, older, newer)
		}
	}
	Equal(t, "the backup", describeDatabase(t, server.upgradeBackup()), older)
}

func hasContent(pattern string) bool {
	files, _ := filepath.Glob(pattern)
	return slices.ContainsFunc(files, func(file string) bool {
		info, err := os.Stat(file)
		return err == nil && info.Size() > 0
	})
}

func TestABackupMadeUnderLoadRestores(t *testing.T) {
	school := newBusySchool(startInstalled(t))
	stop := school.work()
	before := school.receipts()
	school.run("backup", "copy.db")
	stop()
	later := school.class(school.teacher, 0)
	school.stop()

	school.run("restore", "copy.db")
	school.start()
	school.check(before)
	Equal(t, "a session made after the backup", school.visitor().Get(later.Door).Status, http.StatusNotFound)
	signIn := school.teacher.Get(school.playing.Console)
	Equal(t, "where a sign-in from before the restore leads", signIn.URL.Path, "/login")
	Equal(t, "the console", signIn.Submit("main button.primary", credentials).Step(), "act1")
	school.work()()
}

func TestAStopInTheMiddleOfAnActIsQuickAndLosesNothing(t *testing.T) {
	server := startInstalled(t)
	teacher, _ := server.setUp()
	class := server.class(teacher, 2)
	class.Reach("act1")
	class.Play(3, 2)
	var streams []io.ReadCloser
	for feed, viewer := range map[string]*Visitor{class.Door: class.Students[0], class.Board: server.visitor(), class.Console: teacher} {
		response, err := viewer.Client.Get(feed + "/events")
		Must(t, err)
		defer response.Body.Close()
		Equal(t, "a stream's type", response.Header.Get("Content-Type"), "text/event-stream")
		streams = append(streams, response.Body)
	}
	stalled, err := net.Dial("tcp", server.addr)
	Must(t, err)
	defer stalled.Close()
	_, err = io.WriteString(stalled, "POST /login HTTP/1.1\r\nHost: lastcoin.test\r\nContent-Type: application/x-www-form-urlencoded\r\nContent-Length: 99\r\n\r\nemail=")
	Must(t, err)
	left := class.Phone(0).Number("[data-left]", "data-left")

	process := server.server.Process
	impatience := time.AfterFunc(2*time.Second, func() { _ = process.Kill() })
	server.stop()
	impatience.Stop()
	for _, stream := range streams {
		_, err := io.ReadAll(stream)
		Must(t, err)
	}

	server.start()
	Equal(t, "the pile", class.Phone(1).Pile(), 16)
	if now := class.Phone(0).Number("[data-left]", "data-left"); now < left-5000 || now > left+5000 {
		t.Errorf("the clock had %d ms left, and now has %d", left, now)
	}
	class.Play(3, 3, 3, 3, 3, 1)
	class.Reach("trays1").Says("1 finished game")
}

func TestFirstRunLeadsFromAnEmptyFolderToAnAdministrator(t *testing.T) {
	server := startInstalled(t, "LASTCOIN_RETENTION_DAYS=90 days")
	admin, arrival := server.setUp()
	Equal(t, "where the first link leads", arrival.URL.Path, "/sessions")
	page := admin.Get("/admin").Says(testEmail, "90 days after last use")
	Equal(t, "the embedded styles", admin.Get(page.Link("link[rel=stylesheet]")).Status, http.StatusOK)
	server.run("healthcheck")

	Must(t, fs.WalkDir(os.DirFS(server.folder), "data", func(name string, _ fs.DirEntry, err error) error {
		if info, err := os.Stat(filepath.Join(server.folder, name)); err == nil && info.Mode().Perm()&0o077 != 0 {
			t.Errorf("%s has the mode %s", name, info.Mode())
		}
		return err
	}))
}
