package store

import (
	"context"
	"errors"
	"log/slog"
	"time"
)

// With secure_delete SQLite overwrites a deleted row, but not the copies that it
// left in pages' unused space when it moved the row about. Only a vacuum removes those.

const (
	// A vacuum starts after quietPeriod without a write. On a server that
	// has not been so quiet for overdueAfter, shortQuietPeriod is enough.
	quietPeriod      = 5 * time.Minute
	overdueAfter     = 12 * time.Hour
	shortQuietPeriod = 15 * time.Second

	// longRead is how long a vacuum waits for readers to let it empty the log.
	longRead = time.Minute
	// retryAfter is the wait after a vacuum has failed.
	retryAfter = time.Hour
)

// Scrub follows an erasure. It empties the write-ahead log, which holds older
// copies of the erased rows, and leaves the rest to [Store.FinishScrubs].
func (s *Store) Scrub(ctx context.Context) {
	s.unscrubbed.Store(true)
	if s.finishDeletions(ctx) == nil {
		_ = s.Checkpoint(ctx) // the vacuum does both again, and logs any failure
	}
}

// FinishScrubs vacuums the database after each erasure, once writes have
// stopped, until ctx ends. Only the holder of the folder's [Lock] may call it.
func (s *Store) FinishScrubs(ctx context.Context, log *slog.Logger) {
	s.Scrub(ctx) // the last run may have stopped with one unfinished
	for lastClean := time.Now(); ; {
		wait := quietPeriod
		if time.Since(lastClean) > overdueAfter {
			wait = shortQuietPeriod
		}
		commits := s.commits.Load()
		if !sleep(ctx, wait) {
			return
		}
		if !s.unscrubbed.Load() {
			lastClean = time.Now()
			continue
		}
		if s.commits.Load() != commits {
			continue
		}
		if err := s.Vacuum(ctx); err == nil {
			lastClean = time.Now()
		} else if !errors.Is(err, errWrittenTo) && ctx.Err() == nil {
			log.Error("deleted data is not yet fully erased", "error", err)
			sleep(ctx, retryAfter)
		}
	}
}

// Vacuum rebuilds the database, so that its files hold nothing that has been deleted.
// It fails at the first write, rather than hold it up, and is safe to run again.
func (s *Store) Vacuum(ctx context.Context) (err error) {
	s.unscrubbed.Store(false)
	defer func() {
		if err != nil {
			s.unscrubbed.Store(true)
			err = explain(s.dir, s.health.noteDamage(err))
		}
	}()
	if err := errors.Join(s.health.checkFiles(), s.finishDeletions(ctx)); err != nil {
		return err
	}
	// The whole database passes through the log, and the next move must not be the one to copy it.
	if _, err := s.write.ExecContext(context.WithoutCancel(ctx), `PRAGMA wal_autocheckpoint = 0`); err != nil {
		return err
	}
	defer func() { _, _ = s.write.ExecContext(context.WithoutCancel(ctx), `PRAGMA wal_autocheckpoint = 1000`) }() // SQLite's default
	noEdit := func() error { return nil }
	if err := rewrite(ctx, s.write, s.dir, scratchPath(s.dir, "vacuum"), noEdit); err != nil {
		return err
	}
	// A backup or an integrity check may still be reading the old pages.
	for deadline := time.Now().Add(longRead); ; {
		err := s.Checkpoint(ctx)
		if !errors.Is(err, errLogInUse) || time.Now().After(deadline) || !sleep(ctx, time.Second) {
			return err
		}
	}
}

// finishDeletions deletes what is left of any session whose deletion was cut short.
func (s *Store) finishDeletions(ctx context.Context) error {
	return s.deleteSessions(ctx, `SELECT session_id FROM deletions`)
}

// sleep waits for d, and returns false if ctx ends first.
func sleep(ctx context.Context, d time.Duration) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(d):
		return true
	}
}
