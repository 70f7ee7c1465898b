package store

import (
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"lastcoin/internal/lesson/lessons"
	"lastcoin/internal/session"
	"lastcoin/migrations"
)

// withSteps is the real migrations followed by more, numbered from 90000.
func withSteps(t *testing.T, more []string) fs.FS {
	t.Helper()
	dir, steps := t.TempDir(), fstest.MapFS{}
	for i, statements := range more {
		steps[fmt.Sprint(90000+i, "_next.sql")] = &fstest.MapFile{Data: []byte("-- +goose Up\n" + statements)}
	}
	wantError(t, errors.Join(os.CopyFS(dir, migrations.FS), os.CopyFS(dir, steps)), nil)
	return os.DirFS(dir)
}

// upgradeWith does to dir what a later release with these migrations would.
func upgradeWith(t *testing.T, dir string, migrations ...string) error {
	t.Helper()
	db, err := connect(databasePath(dir), forMigrating, 1)
	wantError(t, err, nil)
	defer db.Close()
	_, err = upgrade(t.Context(), db, dir, withSteps(t, migrations))
	return err
}

// wantUpgradeBackups returns the newest file in the backups folder, which must hold n from upgrades and nothing else.
func wantUpgradeBackups(t *testing.T, dir string, n int) string {
	t.Helper()
	kept, err := keptBackups(dir, beforeUpgrade)
	wantError(t, err, nil)
	if all, err := os.ReadDir(backupFolder(dir)); len(kept) != n || len(all) != n {
		t.Fatalf("the backups folder holds %v (%v), want %d from upgrades", all, err, n)
	}
	return kept[0].path
}

const shout = `UPDATE teachers SET email = upper(email);`

func TestANewerDatabaseIsRefused(t *testing.T) {
	dir, file := t.TempDir(), filepath.Join(t.TempDir(), "newer.db")
	openFolder(t, dir)
	wantError(t, upgradeWith(t, dir, `CREATE TABLE later (id INTEGER) STRICT;`), nil)
	_, err := Open(t.Context(), dir, lessons.List)
	wantError(t, err, ErrTooNew, "90000", "restore a backup")

	wantError(t, Backup(t.Context(), dir, file), nil)
	_, err = Restore(t.Context(), t.TempDir(), file)
	wantError(t, err, ErrTooNew)
}

func TestAnUpgradeStartsWithABackup(t *testing.T) {
	dir := t.TempDir()
	s := openFolder(t, dir)
	enrol(t, s, "a@school.example")

	wantError(t, createPrivate(backupFolder(dir)), nil) // a file in the folder's place
	if upgradeWith(t, dir, shout) == nil {
		t.Error("it upgraded without a backup")
	}
	wantEmails(t, s, "a@school.example")

	wantError(t, os.Remove(backupFolder(dir)), nil)
	wantError(t, upgradeWith(t, dir, shout), nil)
	wantEmails(t, s, "A@SCHOOL.EXAMPLE")
	wantEmails(t, restored(t, wantUpgradeBackups(t, dir, 1)), "a@school.example")

	wantError(t, upgradeWith(t, dir, shout, `SELECT 1;`), nil)
	wantUpgradeBackups(t, dir, 2) // one for each format
}

func TestAFailedUpgradeChangesNothingAndLeavesOneCurrentBackup(t *testing.T) {
	for cause, step := range map[string]string{
		"already exists":        `CREATE TABLE teachers (id INTEGER);`,
		"without their parents": `INSERT INTO sign_ins VALUES (x'01', 7, 0);`,
		ErrDiskFull.Error():     `PRAGMA max_page_count = 1; CREATE TABLE big AS SELECT zeroblob(100000);`,
	} {
		t.Run(cause, func(t *testing.T) {
			t.Parallel()
			dir := t.TempDir()
			for _, email := range []string{"a", "b"} {
				s := openFolder(t, dir) // as the older program would
				enrol(t, s, email)
				wantError(t, s.Close(), nil)
				if err := fmt.Sprint(upgradeWith(t, dir, shout, step)); !strings.Contains(err, cause) || !strings.Contains(err, "unchanged") {
					t.Errorf("got %s", err)
				}
			}
			wantEmails(t, openFolder(t, dir), "a b")
			wantEmails(t, restored(t, wantUpgradeBackups(t, dir, 1)), "a b")
		})
	}
}

func TestRebuildingATableKeepsItsChildren(t *testing.T) {
	dir := t.TempDir()
	s := openFolder(t, dir)
	_, err := s.write.Exec(`INSERT INTO sign_ins VALUES (x'01', ?, 0)`, enrol(t, s, "a@school.example"))
	wantError(t, err, nil)
	wantError(t, upgradeWith(t, dir, `
		CREATE TABLE rebuilt (id INTEGER PRIMARY KEY) STRICT;
		INSERT INTO rebuilt SELECT id FROM teachers;
		DROP TABLE teachers;
		ALTER TABLE rebuilt RENAME TO teachers;`), nil)
	if got := queryText(t, s.read, `SELECT count(*) FROM sign_ins`); got != "1" {
		t.Errorf("%s sign-ins are left, want 1", got)
	}
}

func TestAFileSystemWithoutWALIsRefused(t *testing.T) {
	dir := t.TempDir()
	// Without locks SQLite has no shared memory, as on a network share.
	db, err := connect(databasePath(dir), forMigrating+"&nolock=1", 1)
	wantError(t, err, nil)
	defer db.Close()
	wantError(t, useWAL(t.Context(), db, dir), ErrNoWAL, dir, "local disk")
}

// In the second released database, session 2 is in its lobby.
func TestAnUpgradeKeepsHandsAndTheGameOnTheBoard(t *testing.T) {
	dir := t.TempDir()
	released, err := os.ReadFile("../e2e/testdata/released/format-2/lastcoin.db")
	wantError(t, err, nil)
	wantError(t, os.WriteFile(databasePath(dir), released, privateFile), nil)
	old, err := sql.Open("sqlite", databasePath(dir))
	wantError(t, err, nil)
	_, err = old.Exec(`UPDATE sessions SET reached_step = 'rules', shown_step = 'rules',
		example = '{"open":true,"takes":"3 1","changes":3}', hands = '{"counts":[8,21],"changes":1}' WHERE id = 2`)
	wantError(t, errors.Join(err, old.Close()), nil)

	upgraded, err := openFolder(t, dir).Session(t.Context(), 2)
	wantError(t, err, nil)
	if game := upgraded.Board().Example; game == nil || game.Play.Played() != 2 {
		t.Errorf("the game on the board is %+v", game)
	}
	if hands := upgraded.Info().Hands; hands != (session.Hands{Counts: [2]int{8, 21}, Entered: true}) {
		t.Errorf("the hands are %+v", hands)
	}
}
