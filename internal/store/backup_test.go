package store

import (
	"bytes"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"lastcoin/internal/account"
	"lastcoin/internal/lesson/lessons"
)

// restored opens a new folder into which file has been restored.
func restored(t *testing.T, file string) *Store {
	t.Helper()
	dir := t.TempDir()
	_, err := Restore(t.Context(), dir, file)
	wantError(t, err, nil)
	return openFolder(t, dir)
}

func TestABackupUnderLoadHoldsWholeTransactions(t *testing.T) {
	dir, file := t.TempDir(), filepath.Join(t.TempDir(), "copy.db")
	s := openFolder(t, dir)
	addTwo := func(n int) {
		err := s.transact(t.Context(), func(tx *sql.Tx) error {
			_, err := tx.Exec(`INSERT INTO teachers (email) VALUES ('a' || ?1); INSERT INTO teachers (email) VALUES ('b' || ?1)`, n)
			return err
		})
		if err != nil {
			t.Error(err)
		}
	}
	const before = 20
	for n := range before {
		addTwo(n)
	}
	busy, rest := context.WithCancel(t.Context())
	var writing sync.WaitGroup
	writing.Go(func() {
		for n := before; busy.Err() == nil; n++ {
			addTwo(n)
		}
	})
	err := Backup(t.Context(), dir, file)
	rest()
	writing.Wait()
	wantError(t, err, nil)

	live, copied := queryText(t, s.read, allEmails), queryText(t, restored(t, file).read, allEmails)
	if n := len(strings.Fields(copied)); n < 2*before || n%2 != 0 || !strings.HasPrefix(live, copied) {
		t.Errorf("the backup holds %d teachers: %s", n, copied)
	}
}

func TestBackupNeverOverwritesOrInvents(t *testing.T) {
	dir := t.TempDir()
	wantError(t, Backup(t.Context(), dir, filepath.Join(dir, "copy.db")), ErrNoDatabase, dir)
	openFolder(t, dir)
	wantError(t, Backup(t.Context(), dir, databasePath(dir)), ErrBackupExists)
	wantError(t, Backup(t.Context(), dir, filepath.Join(dir, "missing", "copy.db")), fs.ErrNotExist, "copy.db")
}

func TestRestoreSignsEveryoneOutAndCanBeUndone(t *testing.T) {
	dir, file := t.TempDir(), filepath.Join(t.TempDir(), "copy.db")
	s := openFolder(t, dir)
	id := enrol(t, s, "a@school.example")
	token := account.StoredToken{Hash: []byte{1}, Expires: time.Now().Add(time.Hour)}
	wantError(t, s.AddSignIn(t.Context(), id, "hash", account.Grant{SignIn: token, Browser: token}), nil)
	wantError(t, s.PutLink(t.Context(), account.Reset, id, token), nil)
	wantError(t, s.PutBoardLink(t.Context(), id, "", "slides"), nil)
	wantError(t, Backup(t.Context(), dir, file), nil)
	enrol(t, s, "b@school.example")

	// A crash leaves the latest commits in the write-ahead log alone.
	crashed := t.TempDir()
	wantError(t, os.CopyFS(crashed, os.DirFS(dir)), nil)
	outcome, err := Restore(t.Context(), crashed, file)
	wantError(t, err, nil)

	s = openFolder(t, crashed)
	_, err = s.TeacherBySignIn(t.Context(), token.Hash)
	wantError(t, err, account.ErrSignedOut)
	_, err = s.LinkByHash(t.Context(), token.Hash)
	wantError(t, err, account.ErrDeadLink)
	_, err = s.BoardLinkByToken(t.Context(), "slides")
	wantError(t, err, ErrNotFound)
	if kept, err := os.ReadDir(backupFolder(crashed)); err != nil || len(kept) != 1 {
		t.Errorf("the replaced database is kept as %v (%v), want one file", kept, err)
	}
	wantEmails(t, restored(t, outcome.Replaced), "a@school.example b@school.example")
}

func TestRestoreRefusesABadFileAndReplacesABadDatabase(t *testing.T) {
	dir, file := t.TempDir(), filepath.Join(t.TempDir(), "copy.db")
	s := openFolder(t, dir)
	enrol(t, s, "a@school.example")
	wantError(t, Backup(t.Context(), dir, file), nil)
	good, err := os.ReadFile(file)
	wantError(t, err, nil)

	for name, content := range map[string][]byte{
		"empty":             nil,
		"a spreadsheet":     bytes.Repeat([]byte("session,title,date\n"), 50),
		"cut short":         good[:len(good)/2],
		"one byte flipped":  bytes.Replace(good, []byte("a@school"), []byte("z@school"), 1),
		"another program's": bytes.Replace(good, []byte("LstC"), []byte("Else"), 1),
	} {
		bad := filepath.Join(t.TempDir(), name)
		wantError(t, os.WriteFile(bad, content, privateFile), nil)
		_, err := Restore(t.Context(), dir, bad)
		wantError(t, err, ErrBadBackup, name)
	}
	wantEmails(t, s, "a@school.example")

	wantError(t, s.Close(), nil)
	wantError(t, os.WriteFile(databasePath(dir), good[100:], privateFile), nil)
	if _, err := Open(t.Context(), dir, lessons.List); !strings.Contains(fmt.Sprint(err), "lastcoin restore") {
		t.Errorf("opening a damaged database gave %v", err)
	}
	_, err = Restore(t.Context(), dir, file)
	wantError(t, err, nil)
	wantEmails(t, openFolder(t, dir), "a@school.example")
}

func TestALostDatabaseIsRefusedWhileItHasBackups(t *testing.T) {
	dir := t.TempDir()
	s := openFolder(t, dir)
	enrol(t, s, "a@school.example")
	wantError(t, errors.Join(keepBackup(t.Context(), dir, daily), s.Close()), nil)
	kept, err := keptBackups(dir, daily)
	wantError(t, err, nil)

	for _, lose := range []func(string) error{os.Remove, func(path string) error { return os.Truncate(path, 0) }} {
		wantError(t, lose(databasePath(dir)), nil)
		for range 2 {
			_, err = Open(t.Context(), dir, lessons.List)
			wantError(t, err, ErrLost, "lastcoin restore "+kept[0].path, "afresh")
		}
		_, err = Restore(t.Context(), dir, kept[0].path)
		wantError(t, err, nil)
		s = openFolder(t, dir)
		wantEmails(t, s, "a@school.example")
		wantError(t, s.Close(), nil)
	}
	wantError(t, errors.Join(os.Remove(databasePath(dir)), os.RemoveAll(backupFolder(dir))), nil)
	wantEmails(t, openFolder(t, dir), "")
}

func TestDailyBackupsAreMadeAndPruned(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const day = 24 * time.Hour
		dir := t.TempDir()
		s := openFolder(t, dir)
		wantError(t, keepBackup(t.Context(), dir, beforeUpgrade), nil)
		operators := filepath.Join(backupFolder(dir), "daily-mine.db")
		wantError(t, os.WriteFile(operators, nil, privateFile), nil)

		serveFor := func(d time.Duration) {
			ctx, stop := context.WithTimeout(t.Context(), d)
			defer stop()
			s.BackUpDaily(ctx, time.Now, slog.New(slog.NewTextHandler(t.Output(), nil)))
		}
		wantKept := func(why occasion, want int) {
			t.Helper()
			if kept, err := keptBackups(dir, why); err != nil || len(kept) != want {
				t.Errorf("%d %s backups (%v), want %d", len(kept), why, err, want)
			}
		}
		start := time.Now()
		serveFor(time.Minute)
		serveFor(time.Minute)
		wantKept(daily, 1)

		serveFor(8*day + time.Minute)
		wantKept(daily, dailyBackupsKept)
		wantKept(beforeUpgrade, 1)
		status, err := s.Status(t.Context())
		if err != nil || status.Bytes == 0 || status.LastBackup.Sub(start).Truncate(day) != 8*day {
			t.Errorf("status is %+v, %v", status, err)
		}

		time.Sleep(otherBackupsLast)
		serveFor(time.Minute)
		wantKept(daily, dailyBackupsKept)
		wantKept(beforeUpgrade, 0)
		_, err = os.Stat(operators)
		wantError(t, err, nil)
	})
}
