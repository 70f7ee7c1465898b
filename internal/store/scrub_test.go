package store

import (
	"bytes"
	"database/sql"
	"errors"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"os"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"lastcoin/internal/session/sessiontest"
)

func onDisk(dir, text string) bool {
	database, _ := os.ReadFile(databasePath(dir))
	log, _ := os.ReadFile(databasePath(dir) + "-wal")
	return bytes.Contains(append(database, log...), []byte(text))
}

// stray is text of deleted rows that secure_delete leaves behind.
const stray = " gone>"

// eraseLeavingStrays adds rows of every size, grows and shrinks them, and erases half.
func eraseLeavingStrays(t *testing.T, s *Store) {
	t.Helper()
	rng := rand.New(rand.NewPCG(1, 2))
	change(t, s, `CREATE TABLE notes (id INTEGER PRIMARY KEY, text TEXT); CREATE INDEX by_text ON notes (text)`)
	wantError(t, s.transact(t.Context(), func(tx *sql.Tx) (err error) {
		for n := 0; n < 3000 && err == nil; n++ {
			id := rng.IntN(1000)
			text := strings.Repeat(fmt.Sprintf("<%x %s>", rng.Uint32(), [2]string{"kept", "gone"}[id%2]), 1<<rng.IntN(10))
			_, err = tx.Exec(`INSERT INTO notes VALUES (?1, ?2) ON CONFLICT DO UPDATE SET text = ?2`, id, text)
		}
		return err
	}), nil)
	change(t, s, `DELETE FROM notes WHERE id % 2`)
	s.Scrub(t.Context())
	if !onDisk(s.dir, stray) {
		t.Fatal("SQLite left no stray copy to remove")
	}
}

func TestAVacuumRemovesStrayCopiesAndChangesNoRow(t *testing.T) {
	for _, pageSize := range []int{4096, 65536} {
		dir := t.TempDir()
		db, err := connect(databasePath(dir), forMigrating, 1)
		wantError(t, err, nil)
		_, err = db.Exec(fmt.Sprintf(`PRAGMA page_size = %d; VACUUM`, pageSize))
		wantError(t, errors.Join(err, db.Close()), nil)
		s := openFolder(t, dir)
		eraseLeavingStrays(t, s)

		const everything = `SELECT concat_ws(' ', group_concat(id || text), (SELECT * FROM pragma_integrity_check),
			(SELECT * FROM pragma_journal_mode), (SELECT * FROM pragma_page_size)) FROM notes`
		before := queryText(t, s.read, everything)
		wantError(t, s.Vacuum(t.Context()), nil)
		if onDisk(dir, stray) {
			t.Error("a deleted row is still on disk")
		}
		if after := queryText(t, s.read, everything); after != before || !strings.HasSuffix(after, fmt.Sprint("> ok wal ", pageSize)) {
			t.Error("the database has changed")
		}
		if left, err := os.ReadDir(backupFolder(dir)); len(left) > 0 || queryText(t, s.write, `PRAGMA wal_autocheckpoint`) != "1000" {
			t.Errorf("the vacuum left %v (%v), or checkpoints off", left, err)
		}
		wantFaults(t, s)
	}
}

func TestAVacuumWaitsForQuietButNotForADay(t *testing.T) {
	for name, test := range map[string]struct{ busy, quiet time.Duration }{
		"after class": {busy: time.Hour, quiet: 2 * quietPeriod},
		"never quiet": {busy: overdueAfter + 2*quietPeriod},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				s := openFolder(t, t.TempDir())
				go s.FinishScrubs(t.Context(), slog.New(slog.DiscardHandler))
				time.Sleep(24*time.Hour + time.Second)
				eraseLeavingStrays(t, s)
				for began := time.Now(); time.Since(began) < test.busy; time.Sleep(4 * time.Minute) {
					wantError(t, s.Beat(t.Context(), time.Now()), nil)
					if time.Since(began) < time.Hour && !onDisk(s.dir, stray) {
						t.Fatal("it vacuumed during a class")
					}
				}
				time.Sleep(test.quiet)
				synctest.Wait()
				if onDisk(s.dir, stray) {
					t.Error("a deleted row is still on disk")
				}
			})
		})
	}
}

func TestAFailedVacuumIsLoggedAndTriedAgain(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := openFolder(t, t.TempDir())
		eraseLeavingStrays(t, s)
		reading, err := s.read.Begin()
		wantError(t, err, nil)
		wantError(t, reading.QueryRow(allEmails).Scan(new(string)), nil)
		var log strings.Builder
		go s.FinishScrubs(t.Context(), slog.New(slog.NewTextHandler(&log, nil)))
		time.Sleep(2 * quietPeriod)
		synctest.Wait()
		if !strings.Contains(log.String(), errLogInUse.Error()) {
			t.Errorf("the log says %q", log.String())
		}

		wantError(t, reading.Rollback(), nil)
		time.Sleep(retryAfter + quietPeriod)
		synctest.Wait()
		if onDisk(s.dir, stray) {
			t.Error("a deleted row is still on disk")
		}
	})
}

func TestAnErasureThatWasCutShortFinishesAtTheNextStart(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		dir := t.TempDir()
		s := openFolder(t, dir)
		_, err := s.write.Exec(`DELETE FROM teachers WHERE id = ?`, enrol(t, s, "leaver@school.example"))
		wantError(t, err, nil)
		before := onDisk(dir, "leaver@")
		go s.FinishScrubs(t.Context(), slog.New(slog.DiscardHandler))
		synctest.Wait()
		if after := onDisk(dir, "leaver@"); !before || after {
			t.Errorf("on disk: before %t, after %t", before, after)
		}
	})
}

func TestADeletedPresetIsErased(t *testing.T) {
	dir := t.TempDir()
	s := openFolder(t, dir)
	teacher := enrol(t, s, "teacher@school.example")
	wantError(t, s.SavePreset(t.Context(), teacher, "Set three", sessiontest.Settings()), nil)
	wantError(t, s.Checkpoint(t.Context()), nil)
	if !onDisk(dir, "Set three") {
		t.Fatal("the preset never reached the disk")
	}
	for range 2 {
		wantError(t, s.DeletePreset(t.Context(), teacher, 1), nil)
	}
	if onDisk(dir, "Set three") {
		t.Error("the preset is still on disk")
	}
}
