package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"

	"lastcoin/internal/lesson/lessons"
)

// openFolder opens dir until the test ends.
func openFolder(t *testing.T, dir string) *Store {
	t.Helper()
	s, err := Open(t.Context(), dir, lessons.List)
	wantError(t, err, nil)
	t.Cleanup(func() { s.Close() })
	return s
}

func wantError(t *testing.T, got, want error, mentions ...string) {
	t.Helper()
	if !errors.Is(got, want) {
		t.Fatalf("got error %v, want %v", got, want)
	}
	for _, text := range mentions {
		if !strings.Contains(got.Error(), text) {
			t.Errorf("%q does not mention %q", got, text)
		}
	}
}

func enrol(t *testing.T, s *Store, email string) int64 {
	t.Helper()
	teacher, err := s.AddTeacher(t.Context(), email, "hash", false)
	wantError(t, err, nil)
	return teacher.ID
}

func queryText(t *testing.T, db *sql.DB, query string) (text string) {
	t.Helper()
	wantError(t, db.QueryRow(query).Scan(&text), nil)
	return text
}

const allEmails = `SELECT coalesce(group_concat(email, ' ' ORDER BY id), '') FROM teachers`

func wantEmails(t *testing.T, s *Store, want string) {
	t.Helper()
	if got := queryText(t, s.read, allEmails); got != want {
		t.Errorf("teachers are %q, want %q", got, want)
	}
}

func TestPragmasTakeEffect(t *testing.T) {
	s := openFolder(t, t.TempDir())
	for db, pragmas := range map[*sql.DB]map[string]string{
		s.write:       {"journal_mode": "wal", "synchronous": "2", "foreign_keys": "1", "secure_delete": "1", "busy_timeout": "5000", "fullfsync": "1"},
		s.checkpoints: {"synchronous": "2", "fullfsync": "1"},
		s.read:        {"journal_mode": "wal", "query_only": "1", "busy_timeout": "5000"},
	} {
		for pragma, want := range pragmas {
			if got := queryText(t, db, "PRAGMA "+pragma); got != want {
				t.Errorf("%s is %s, want %s", pragma, got, want)
			}
		}
	}
	if loose := queryText(t, s.read, `SELECT group_concat(name) FROM pragma_table_list WHERE NOT strict AND name NOT LIKE 'sqlite%'`); loose != "goose_db_version" {
		t.Errorf("tables that are not STRICT: %s", loose)
	}
}

func TestFolderNamesAreNotReadAsURLs(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "Year 9 #1 100%25 é")
	enrol(t, openFolder(t, dir), "a@school.example")
	if info, err := os.Stat(databasePath(dir) + "-wal"); err != nil || info.Size() == 0 {
		t.Errorf("the database is not in %s: %v", dir, err)
	}
}

func TestEveryFileIsPrivate(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no file modes")
	}
	dir := filepath.Join(t.TempDir(), "data")
	wantError(t, openFolder(t, dir).Close(), nil)
	wantError(t, Backup(t.Context(), dir, filepath.Join(dir, "copy.db")), nil)
	_, err := Restore(t.Context(), dir, filepath.Join(dir, "copy.db"))
	wantError(t, err, nil)
	wantError(t, os.Chmod(databasePath(dir), 0o644), nil)
	enrol(t, openFolder(t, dir), "a@school.example")

	wantError(t, filepath.Walk(dir, func(path string, info fs.FileInfo, err error) error {
		if err == nil && info.Mode().Perm()&0o077 != 0 {
			t.Errorf("%s has mode %v", path, info.Mode())
		}
		return err
	}), nil)
}

func TestAnUnwritableFolderIsRefused(t *testing.T) {
	file := filepath.Join(t.TempDir(), "file")
	wantError(t, os.WriteFile(file, nil, privateFile), nil)
	dirs := []string{filepath.Join(file, "data")}
	if os.Getuid() > 0 { // root may write anywhere
		readOnly := t.TempDir()
		wantError(t, os.Chmod(readOnly, 0o500), nil)
		dirs = append(dirs, readOnly)
	}
	for _, dir := range dirs {
		_, err := Open(t.Context(), dir, lessons.List)
		wantError(t, err, ErrUnwritable, dir, fmt.Sprint("user id ", os.Getuid()))
		_, err = Lock(dir)
		wantError(t, err, ErrUnwritable)
	}
}

func TestOneLockButManyStores(t *testing.T) {
	dir := t.TempDir()
	unlock, err := Lock(dir)
	wantError(t, err, nil)
	_, err = Lock(dir)
	wantError(t, err, ErrInUse, dir)

	var opening sync.WaitGroup
	for range 3 {
		opening.Go(func() {
			s, err := Open(t.Context(), dir, lessons.List)
			if err == nil {
				err = errors.Join(s.Ping(t.Context()), s.Close())
			}
			if err != nil {
				t.Error(err)
			}
		})
	}
	opening.Wait()

	wantError(t, unlock(), nil)
	unlock, err = Lock(dir)
	wantError(t, err, nil)
	wantError(t, unlock(), nil)
}

func TestTransactOutlivesItsRequestAndUndoesFailures(t *testing.T) {
	s := openFolder(t, t.TempDir())
	ctx, hangUp := context.WithCancel(t.Context())
	defer hangUp()
	failure := errors.New("second thoughts")
	for email, outcome := range map[string]error{"kept@school.example": nil, "undone@school.example": failure} {
		wantError(t, s.transact(ctx, func(tx *sql.Tx) error {
			hangUp()
			_, err := tx.Exec(`INSERT INTO teachers (email) VALUES (?)`, email)
			return errors.Join(err, outcome)
		}), outcome)
	}
	wantEmails(t, s, "kept@school.example")
}

func TestARemovedTeacherIsErasedFromEveryFile(t *testing.T) {
	dir := t.TempDir()
	s := openFolder(t, dir)
	leaver := enrol(t, s, "leaver@school.example")
	wantError(t, s.Checkpoint(t.Context()), nil)
	enrol(t, s, "stayer@school.example")
	wantError(t, s.RemoveTeacher(t.Context(), leaver), nil)

	if leaver, stayer := onDisk(dir, "leaver@"), onDisk(dir, "stayer@"); leaver || !stayer {
		t.Errorf("on disk: the removed teacher %t, the other %t", leaver, stayer)
	}
}
