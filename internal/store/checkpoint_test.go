package store

import (
	"fmt"
	"log/slog"
	"os"
	"testing"
	"testing/synctest"
	"time"
)

func TestTheDatabaseFileAloneHoldsEverythingOnceWritesStop(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		dir, elsewhere := t.TempDir(), t.TempDir()
		s := openFolder(t, dir)
		go s.KeepCheckpointing(t.Context(), slog.New(slog.DiscardHandler))
		enrol(t, s, "a@school.example")
		time.Sleep(2 * checkpointPeriod)
		synctest.Wait()

		if log, err := os.ReadFile(logPath(dir)); err != nil || len(log) > 0 {
			t.Errorf("the log holds %d bytes (%v)", len(log), err)
		}
		alone, err := os.ReadFile(databasePath(dir))
		wantError(t, err, nil)
		wantError(t, os.WriteFile(databasePath(elsewhere), alone, privateFile), nil)
		wantEmails(t, openFolder(t, elsewhere), "a@school.example")
	})
}

func TestALargeLogIsShrunkInSteps(t *testing.T) {
	s := openFolder(t, t.TempDir())
	change(t, s, fmt.Sprintf(`CREATE TABLE ballast AS SELECT zeroblob(%d)`, 2*shrinkStep))
	before := s.commits.Load()
	wantError(t, s.Checkpoint(t.Context()), nil)
	if log, err := os.ReadFile(logPath(s.dir)); err != nil || len(log) > 0 || s.commits.Load()-before != 2 {
		t.Errorf("after %d steps the log holds %d bytes (%v)", s.commits.Load()-before, len(log), err)
	}
}
