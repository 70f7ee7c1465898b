package store

import (
	"context"
	"database/sql"
	"errors"
	"os"

	"modernc.org/sqlite"
)

// pagesAtOnce is how much of a rewrite a waiting write may have to sit through.
const pagesAtOnce = 128

var errWrittenTo = errors.New("something else wrote to the database meanwhile")

// rewrite rebuilds dir's database from its rows, wholly or not at all. It vacuums
// the database into the file scratch, calls edit, which may change that file, and
// copies it back through writer in one transaction.
//
// A plain VACUUM also copies out and back, but cannot be stopped on the way back.
// This gives up with errWrittenTo if anyone else has written, or is waiting for writer.
func rewrite(ctx context.Context, writer *sql.DB, dir, scratch string, edit func() error) (err error) {
	watch, err := watchWrites(ctx, dir)
	if err != nil {
		return err
	}
	defer watch.close()
	if err := resetScratch(scratch); err != nil {
		return err
	}
	defer func() {
		err = explain(dir, err) // before removing the copy makes room again
		_ = removeFiles(databaseFiles(scratch))
	}()
	if err := checkedCopy(ctx, dir, scratch); err != nil {
		return err
	}
	if err := edit(); err != nil {
		return err
	}

	waits := writer.Stats().WaitCount
	return withRestore(ctx, writer, scratch, func(restore *sqlite.Backup) error {
		// Copying no pages takes the write lock, so no write can follow the check.
		if _, err := restore.Step(0); err != nil {
			return err
		}
		if err := watch.check(ctx); err != nil {
			return err
		}
		for ctx.Err() == nil {
			if writer.Stats().WaitCount != waits {
				return errWrittenTo
			}
			if more, err := restore.Step(pagesAtOnce); err != nil || !more {
				return err
			}
			// Otherwise the next commit would have to wait for all of these pages.
			if err := syncPath(logPath(dir), os.O_RDWR); err != nil {
				return err
			}
		}
		return ctx.Err()
	})
}

// withRestore gives do SQLite's page-by-page copy of file over db's database.
// The last step commits it. If do stops before that, nothing is changed.
func withRestore(ctx context.Context, db *sql.DB, file string, do func(*sqlite.Backup) error) error {
	type restorer interface {
		NewRestore(uri string) (*sqlite.Backup, error)
	}
	conn, err := db.Conn(ctx)
	if err != nil {
		return err
	}
	defer conn.Close()
	return conn.Raw(func(driverConn any) error {
		restore, err := driverConn.(restorer).NewRestore(fileURI(file, forCopying))
		if err != nil {
			return err
		}
		defer func() { _ = restore.Finish() }() // its only errors are those that Step has returned
		return do(restore)
	})
}

// writeWatch notices a commit by any connection, in any process.
type writeWatch struct {
	db      *sql.DB
	conn    *sql.Conn // data_version can be compared only on one connection
	version int64
}

func watchWrites(ctx context.Context, dir string) (w writeWatch, err error) {
	if w.db, err = connect(databasePath(dir), forReading, 1); err != nil {
		return w, err
	}
	if w.conn, err = w.db.Conn(ctx); err != nil {
		return w, errors.Join(err, w.db.Close())
	}
	if w.version, err = w.read(ctx); err != nil {
		w.close()
	}
	return w, err
}

func (w writeWatch) read(ctx context.Context) (version int64, err error) {
	err = w.conn.QueryRowContext(ctx, `PRAGMA data_version`).Scan(&version)
	return version, err
}

// check returns errWrittenTo if there has been a commit since the watch began.
func (w writeWatch) check(ctx context.Context) error {
	version, err := w.read(ctx)
	if err == nil && version != w.version {
		return errWrittenTo
	}
	return err
}

func (w writeWatch) close() {
	_ = w.conn.Close()
	_ = w.db.Close()
}
