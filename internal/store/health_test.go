package store

import (
	"log/slog"
	"os"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"lastcoin/internal/session"
)

func wantFaults(t *testing.T, s *Store, want ...Fault) {
	t.Helper()
	if got := s.Faults(t.Context(), slog.New(slog.DiscardHandler)); !slices.Equal(got, want) {
		t.Errorf("faults are %q, want %q", got, want)
	}
}

func TestNothingIsAcknowledgedIntoADeletedFile(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows does not delete open files")
	}
	for _, path := range []func(dir string) string{databasePath, logPath} {
		dir := t.TempDir()
		s := openFolder(t, dir)
		_, live := startWalk(t, s, 1, enrol(t, s, "teacher@school.example"))
		join := func() error { return s.Save(live.Info().ID, []session.Row{session.Student{}}) }
		wantFaults(t, s)

		wantError(t, os.Remove(path(dir)), nil)
		wantError(t, join(), ErrDisk, path(dir))
		wantFaults(t, s, FileMissing)
		wantError(t, createPrivate(path(dir)), nil)
		wantError(t, join(), ErrDisk, path(dir))
	}
}

func TestWhatADeletedLogHeldSurvivesACrash(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows does not delete open files")
	}
	synctest.Test(t, func(t *testing.T) {
		dir := t.TempDir()
		s := openFolder(t, dir)
		go s.KeepCheckpointing(t.Context(), slog.New(slog.DiscardHandler))
		enrol(t, s, "a@school.example")
		wantError(t, os.Remove(logPath(dir)), nil)
		time.Sleep(checkpointPeriod)
		synctest.Wait()
		if !onDisk(dir, "a@school.example") {
			t.Error("the teacher is not in the database file")
		}
	})
}

func TestAZeroedPageIsFoundWithoutAnyoneAsking(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		dir := t.TempDir()
		s := openFolder(t, dir)
		var log strings.Builder
		go s.Watch(t.Context(), slog.New(slog.NewTextHandler(&log, nil)))
		synctest.Wait()
		wantFaults(t, s)

		var offset int64
		wantError(t, s.read.QueryRow(`SELECT (rootpage - 1) * 4096 FROM sqlite_schema WHERE name = 'turns'`).Scan(&offset), nil)
		file, err := os.OpenFile(databasePath(dir), os.O_WRONLY, 0)
		wantError(t, err, nil)
		defer file.Close()
		_, err = file.WriteAt(make([]byte, 4096), offset)
		wantError(t, err, nil)

		time.Sleep(watchPeriod)
		synctest.Wait()
		if !strings.Contains(log.String(), string(Damaged)) {
			t.Errorf("the log says %q", log.String())
		}
		wantFaults(t, s, Damaged)
	})
}

func TestFailingSavesAreAFaultUntilOneWouldWork(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := openFolder(t, t.TempDir())
		queryText(t, s.write, `PRAGMA query_only = 1; SELECT 1`)
		if _, err := s.AddTeacher(t.Context(), "a@school.example", "hash", false); err == nil {
			t.Fatal("the save worked")
		}
		wantFaults(t, s, SavesFailing+" The log has the cause.")
		queryText(t, s.write, `PRAGMA query_only = 0; SELECT 1`)
		time.Sleep(2 * time.Second)
		wantFaults(t, s)
	})
}

func TestASaveOnAFullDiskSaysSo(t *testing.T) {
	s := openFolder(t, t.TempDir())
	queryText(t, s.write, `PRAGMA max_page_count = 1`)
	_, err := s.AddTeacher(t.Context(), strings.Repeat("a", 100_000), "hash", false)
	wantError(t, err, ErrDiskFull)
	wantError(t, err, ErrDisk)
}

func TestAFailedBackupIsAFaultUntilOneIsMade(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		dir := t.TempDir()
		s := openFolder(t, dir)
		wantError(t, createPrivate(backupFolder(dir)), nil) // a file in the folder's place
		go s.BackUpDaily(t.Context(), time.Now, slog.New(slog.DiscardHandler))
		synctest.Wait()
		wantFaults(t, s, BackupFailed+" The log has the cause.")

		wantError(t, os.Remove(backupFolder(dir)), nil)
		time.Sleep(time.Hour)
		synctest.Wait()
		wantFaults(t, s)
	})
}
