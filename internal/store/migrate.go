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
	"github.com/pressly/goose/v3"
	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"

	"lastcoin/migrations"
)

// Reasons that a database cannot be used.
var (
	ErrTooNew = errors.New("the database was written by a newer Last Coin")
	ErrLost   = errors.New("the database is missing or empty, but it has backups")
	ErrNoWAL  = errors.New("SQLite's write-ahead log does not work in the data folder")
)

// prepareDatabase leaves dir with a private, up-to-date database in WAL mode.
func prepareDatabase(ctx context.Context, dir string) error {
	// The server and "teacher add" may start together on an empty folder.
	lock := flock.New(filepath.Join(dir, "migrate.lock"), flock.SetPermissions(privateFile))
	if _, err := lock.TryLockContext(ctx, 20*time.Millisecond); errors.Is(err, fs.ErrPermission) {
		return unwritable(dir, err)
	} else if err != nil {
		return fmt.Errorf("lock the data folder %s: %w", dir, err)
	}
	defer lock.Close()

	if err := checkNotLost(dir); err != nil {
		return err
	}
	path := databasePath(dir)
	if err := createPrivate(path); err != nil {
		return unwritable(dir, err)
	}
	db, err := connect(path, forMigrating, 1)
	if err != nil {
		return err
	}
	defer db.Close()
	if err := useWAL(ctx, db, dir); err != nil {
		return err
	}
	return migrate(ctx, db, migrations.FS, func() error { return keepBackup(ctx, dir, beforeUpgrade) })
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
	if err == nil {
		return nil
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
	return fmt.Errorf("%w %s (%w): use a local disk or a named volume with free space, not a network or shared folder", ErrNoWAL, dir, cause)
}

// resultCode is SQLite's primary result code for err, or 0 if it has none.
func resultCode(err error) int {
	if failure, ok := errors.AsType[*sqlite.Error](err); ok {
		return failure.Code() & 0xff
	}
	return 0
}

// migrate applies the steps that db lacks, calling backUp first unless db is
// new. Foreign keys must be off on db; they are checked afterwards.
func migrate(ctx context.Context, db *sql.DB, steps fs.FS, backUp func() error) error {
	provider, err := goose.NewProvider(goose.DialectSQLite3, db, steps)
	if err != nil {
		return fmt.Errorf("read migrations: %w", err)
	}
	current, target, err := provider.GetVersions(ctx)
	switch {
	case err != nil:
		return fmt.Errorf("read the database's version: %w", err)
	case current == target:
		return nil
	case current > target:
		return fmt.Errorf("%w (its format is %d, and this program knows up to %d): run the newer program, or restore a backup from before the upgrade",
			ErrTooNew, current, target)
	case current > 0:
		if err := backUp(); err != nil {
			return fmt.Errorf("back up before upgrading: %w", err)
		}
	}
	if _, err := provider.Up(ctx); err != nil {
		return fmt.Errorf("upgrade the database: %w", err)
	}
	var orphans int
	if err := db.QueryRowContext(ctx, `SELECT count(*) FROM pragma_foreign_key_check`).Scan(&orphans); err != nil {
		return fmt.Errorf("check the upgraded database: %w", err)
	}
	if orphans > 0 {
		return fmt.Errorf("the upgrade left %d rows without their parents: restore the backup from before it", orphans)
	}
	return nil
}
