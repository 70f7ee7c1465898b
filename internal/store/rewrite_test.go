package store

import (
	"errors"
	"os"
	"testing"
	"time"
)

func TestARewriteLosesNoWriteThatCameAfterItsCopy(t *testing.T) {
	dir := t.TempDir()
	s, shell := openFolder(t, dir), openFolder(t, dir)
	for email, writer := range map[string]*Store{"a": s, "b": shell} {
		wantError(t, rewrite(t.Context(), s.write, dir, scratchPath(dir, "test"), func() error {
			enrol(t, writer, email)
			return nil
		}), errWrittenTo)
	}
	if got := queryText(t, s.read, `SELECT count(*) FROM teachers`); got != "2" {
		t.Errorf("%s teachers are left, want 2", got)
	}
}

func TestAVacuumGivesWayToAWriteThatIsWaiting(t *testing.T) {
	dir := t.TempDir()
	s := openFolder(t, dir)
	change(t, s, `CREATE TABLE ballast AS SELECT zeroblob(8e6)`)
	// The write must come while the copy is on its way back, which a busy machine can miss.
	var err error
	for attempt := 0; attempt < 10 && err == nil; attempt++ {
		wantError(t, s.Checkpoint(t.Context()), nil)
		outcome := make(chan error, 1)
		go func() { outcome <- s.Vacuum(t.Context()) }()
		for tick := time.Tick(100 * time.Microsecond); len(outcome) == 0; <-tick {
			if log, err := os.Stat(logPath(dir)); err != nil || log.Size() > 0 {
				break
			}
		}
		change(t, s, `INSERT OR IGNORE INTO teachers (email) VALUES ('a')`)
		err = <-outcome
	}
	if !errors.Is(err, errWrittenTo) || !s.unscrubbed.Load() {
		t.Errorf("the vacuum returned %v, and is still due: %t", err, s.unscrubbed.Load())
	}
	wantEmails(t, s, "a")
	wantError(t, s.CheckIntegrity(t.Context()), nil)
}
