package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"log/slog"
	"math"
	"os"
	"time"
)

const (
	// checkpointPeriod is how long a write may stay in the write-ahead log alone.
	checkpointPeriod = 5 * time.Second
	// emptyingAttempts is how often to try to empty the log. Each try is
	// short, because writes are blocked while it waits for readers.
	emptyingAttempts = 20
	// shrinkStep is how many bytes of the log are given back to the disk at a time.
	shrinkStep = 8 << 20
)

var errLogInUse = errors.New("a long read is still using the write-ahead log")

func logPath(dir string) string { return databasePath(dir) + "-wal" }

// KeepCheckpointing copies new writes into the database file until ctx ends, and
// empties the log whenever they stop. SQLite alone waits for 4 MB, which may take weeks.
func (s *Store) KeepCheckpointing(ctx context.Context, log *slog.Logger) {
	var changed time.Time
	for failing := false; sleep(ctx, checkpointPeriod); {
		file, err := os.Stat(logPath(s.dir))
		switch {
		case err != nil:
			err = s.copyLog(ctx) // a deleted log is still open, and what it holds can be saved
		case file.Size() == 0:
		case file.ModTime().Equal(changed):
			err = s.Checkpoint(ctx)
		default:
			changed = file.ModTime()
			err = s.copyLog(ctx) // not emptied: a log that has to grow again makes each commit slower
		}
		failed := err != nil && !errors.Is(err, errLogInUse)
		if failed && !failing {
			log.Error("checkpoint failed", "error", explain(s.dir, err))
		}
		failing = failed
	}
}

// Checkpoint copies the write-ahead log into the database file and empties it,
// since it holds older copies of deleted rows. It fails rather than wait out a long read.
func (s *Store) Checkpoint(ctx context.Context) (err error) {
	for range emptyingAttempts {
		if err = s.copyLog(ctx); err == nil {
			err = s.shrinkLog(ctx)
		}
		if err == nil {
			err = s.emptyLog(ctx)
		}
		if !errors.Is(err, errLogInUse) {
			break
		}
	}
	return err
}

// tidy runs a housekeeping transaction, and then copies the log into the database.
// Otherwise the log would fill, and SQLite would copy it all while moves wait.
func (s *Store) tidy(ctx context.Context, do func(*sql.Tx) error) error {
	if err := s.transact(ctx, do); err != nil {
		return err
	}
	return s.copyLog(ctx)
}

// copyLog copies what it can of the log into the database file. No write waits for it.
func (s *Store) copyLog(ctx context.Context) error {
	_, err := s.checkpoints.ExecContext(context.WithoutCancel(ctx), `PRAGMA wal_checkpoint(PASSIVE)`)
	return err
}

// shrinkLog cuts a large log, such as a vacuum leaves, down in steps. Cutting it all at once would hold up writes.
func (s *Store) shrinkLog(ctx context.Context) error {
	for last := int64(math.MaxInt64); ; {
		file, err := os.Stat(logPath(s.dir))
		if err != nil || file.Size() <= shrinkStep {
			return err
		}
		if file.Size() >= last {
			return errLogInUse
		}
		last = file.Size()
		// SQLite applies the limit at the first commit after the whole log has been copied.
		err = s.exec(ctx, fmt.Sprintf(`PRAGMA journal_size_limit = %d; %s`, last-shrinkStep, emptyWrite))
		_, reset := s.write.ExecContext(context.WithoutCancel(ctx), `PRAGMA journal_size_limit = -1`)
		if err := errors.Join(err, reset, s.copyLog(ctx)); err != nil {
			return err
		}
	}
}

// emptyLog truncates the log. It holds the writing connection
// meanwhile, so that writes queue instead of polling SQLite's lock.
func (s *Store) emptyLog(ctx context.Context) error {
	ctx = context.WithoutCancel(ctx)
	conn, err := s.checkpoints.Conn(ctx)
	if err != nil {
		return err
	}
	defer conn.Close()
	turn, err := s.write.Conn(ctx)
	if err != nil {
		return err
	}
	defer turn.Close()
	var busy bool
	var logged, copied int
	err = conn.QueryRowContext(ctx, `PRAGMA busy_timeout = 5; PRAGMA wal_checkpoint(TRUNCATE)`).Scan(&busy, &logged, &copied)
	if err == nil && busy {
		return errLogInUse
	}
	return err
}
