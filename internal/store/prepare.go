package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"
	sqlite3 "modernc.org/sqlite/lib"

	"lastcoin/migrations"
)

// Reasons that a database cannot be used.
var (
	ErrLost  = errors.New("the database is missing or empty, but it has backups")
	ErrNoWAL = errors.New("SQLite's write-ahead log does not work in the data folder")
)

// prepareDatabase leaves dir with a private, up-to-date database in WAL mode.
func prepareDatabase(ctx context.Context, dir string) (upgradeBackup string, err error) {
	// The server and "teacher add" may start together on an empty folder.
	lock := flock.New(filepath.Join(dir, "migrate.lock"), flock.SetPermissions(privateFile))
	if _, err := lock.TryLockContext(ctx, 20*time.Millisecond); errors.Is(err, fs.ErrPermission) {
		return "", unwritable(dir, err)
	} else if err != nil {
		return "", fmt.Errorf("lock the data folder %s: %w", dir, err)
	}
	defer lock.Close()

	if err := checkNotLost(dir); err != nil {
		return "", err
	}
	path := databasePath(dir)
	if err := createPrivate(path); err != nil {
		return "", unwritable(dir, err)
	}
	db, err := connect(path, forMigrating, 1)
	if err != nil {
		return "", err
	}
	defer db.Close()
	if err := useWAL(ctx, db, dir); err != nil {
		return "", err
	}
	return upgrade(ctx, db, dir, migrations.FS)
}

// checkNotLost stops a school from starting empty by accident, after which its
// good backups would be pruned.
func checkNotLost(dir string) error {
	if !errors.Is(Exists(dir), ErrNoDatabase) {
		return nil
	}
	for _, why := range occasions {
		kept, err := keptBackups(dir, why)
		if err != nil {
			return err
		}
		if len(kept) > 0 {
			return fmt.Errorf(`%w: run "lastcoin restore %s", or to start afresh, move %s elsewhere`, ErrLost, kept[0].path, backupFolder(dir))
		}
	}
	return nil
}

func useWAL(ctx context.Context, db *sql.DB, dir string) error {
	var mode string
	err := db.QueryRowContext(ctx, `PRAGMA journal_mode = WAL`).Scan(&mode)
	if err == nil && mode == "wal" {
		// Only a read maps the shared memory that network file systems lack.
		_, err = db.ExecContext(ctx, `SELECT count(*) FROM sqlite_schema`)
	} else if err == nil {
		return noWAL(dir, fmt.Errorf("the journal mode stays %q", mode))
	}
	if err = explain(dir, err); err == nil || isShortage(err) {
		return err
	}
	switch resultCode(err) {
	case sqlite3.SQLITE_IOERR, sqlite3.SQLITE_PROTOCOL:
		return noWAL(dir, err)
	case sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN:
		return unwritable(dir, err)
	case sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_CORRUPT:
		return fmt.Errorf(`%s is damaged (%w): run "lastcoin restore" with a file from %s`, databasePath(dir), err, backupFolder(dir))
	}
	return fmt.Errorf("open %s: %w", databasePath(dir), err)
}

func noWAL(dir string, cause error) error {
	return fmt.Errorf("%w %s (%w): use a local disk or a named volume, not a network or shared folder", ErrNoWAL, dir, cause)
}
