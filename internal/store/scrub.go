package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"log/slog"
	"time"
)

// longestRetryWait is reached by doubling from a second.
const longestRetryWait = 32 * time.Second

var errLogInUse = errors.New("a long read is still using the write-ahead log")

// Scrub erases what is left in the files of deleted addresses, titles, wording
// and links. What it cannot do at once, it leaves to [Store.FinishScrubs].
func (s *Store) Scrub(ctx context.Context) {
	if s.rewriteTables(ctx) == nil && s.Checkpoint(ctx) == nil {
		return
	}
	select {
	case s.unscrubbed <- struct{}{}:
	default: // already due
	}
}

// FinishScrubs retries every unfinished scrub until it succeeds or ctx ends.
func (s *Store) FinishScrubs(ctx context.Context, log *slog.Logger) {
	s.Scrub(ctx) // the last run may have stopped with one unfinished
	for {
		select {
		case <-ctx.Done():
			return
		case <-s.unscrubbed:
			persevere(ctx, log, s.rewriteTables)
			persevere(ctx, log, s.Checkpoint)
		}
	}
}

func persevere(ctx context.Context, log *slog.Logger, step func(context.Context) error) {
	for wait := time.Second; ctx.Err() == nil; wait = min(2*wait, longestRetryWait) {
		err := step(ctx)
		if err == nil {
			return
		}
		if wait == longestRetryWait {
			log.Error("deleted data is not yet fully erased", "error", err)
		}
		select {
		case <-ctx.Done():
		case <-time.After(wait):
		}
	}
}

// rewriteTables writes afresh the tables that hold text. SQLite overwrites a deleted
// row, but not the copies that it left in pages' unused space when it moved the row about.
func (s *Store) rewriteTables(ctx context.Context) error {
	for _, table := range []string{"sessions", "presets", "teachers"} {
		err := s.inWritersPlace(ctx, forMigrating, func(db *sql.DB) error { // where nothing cascades
			_, err := db.Exec(`
				BEGIN IMMEDIATE;
				CREATE TEMP TABLE kept AS SELECT * FROM ` + table + `;
				DELETE FROM ` + table + `;
				INSERT INTO ` + table + ` SELECT * FROM kept;
				COMMIT`)
			return err
		})
		if err != nil {
			return fmt.Errorf("rewrite the %s: %w", table, err)
		}
	}
	return nil
}

// Checkpoint empties the write-ahead log, which holds older copies of deleted rows.
// Every write waits for it, so it fails rather than wait out a long read.
func (s *Store) Checkpoint(ctx context.Context) error {
	return s.inWritersPlace(ctx, forCheckpoints, func(db *sql.DB) error {
		var busy bool
		var logged, moved int
		err := db.QueryRow(`PRAGMA wal_checkpoint(TRUNCATE)`).Scan(&busy, &logged, &moved)
		if err == nil && busy {
			return errLogInUse
		}
		return err
	})
}

// inWritersPlace gives do a connection with other options. Writes queue for it,
// instead of competing for SQLite's lock. Cancelling ctx does not cancel it.
func (s *Store) inWritersPlace(ctx context.Context, options string, do func(*sql.DB) error) error {
	turn, err := s.write.Conn(context.WithoutCancel(ctx))
	if err != nil {
		return err
	}
	defer turn.Close()
	db, err := connect(databasePath(s.dir), options, 1)
	if err != nil {
		return err
	}
	defer db.Close() // which rolls back after a failure
	return do(db)
}
