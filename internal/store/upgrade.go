package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"os"

	"github.com/pressly/goose/v3"
)

// ErrTooNew means that the database's format is later than any that this program knows.
var ErrTooNew = errors.New("the database was written by a newer Last Coin")

// upgrade applies the migrations that dir's database lacks, all or none. goose
// commits each one separately, so it works on a copy, which replaces the database
// once it has passed its check. It returns the path of the backup that it took
// first, if there was anything to back up. The caller holds the folder's migration lock.
func upgrade(ctx context.Context, db *sql.DB, dir string, steps fs.FS) (backup string, err error) {
	current, target, err := formats(ctx, db, steps)
	if err != nil || current == target {
		return "", err
	}
	if current == 0 { // a new database, with nothing to lose
		return "", migrate(ctx, db, steps)
	}
	scratch := scratchPath(dir, "upgrade")
	err = rewrite(ctx, db, dir, scratch, func() (err error) {
		if backup, err = keepUpgradeBackup(ctx, dir, scratch, current); err != nil {
			return fmt.Errorf("back up first: %w", err)
		}
		return migrateFile(ctx, scratch, steps)
	})
	if err != nil {
		return "", fmt.Errorf("upgrade the database: %w: it is unchanged, and the older program can still run on it", err)
	}
	return backup, nil
}

// keepUpgradeBackup keeps a copy of file, a database in the given format. It replaces
// the backup of an earlier attempt, so that a server stuck restarting does not fill the disk.
func keepUpgradeBackup(ctx context.Context, dir, file string, format int64) (path string, err error) {
	scratch := scratchPath(dir, "backup")
	if err := resetScratch(scratch); err != nil {
		return "", err
	}
	defer os.Remove(scratch)
	if err := copyFile(file, scratch); err != nil {
		return "", err
	}
	path, err = newBackupPath(dir, beforeUpgrade)
	if err != nil {
		return "", err
	}
	kept, err := keptBackups(dir, beforeUpgrade)
	if err != nil {
		return "", err
	}
	if len(kept) > 0 && hasFormat(ctx, kept[0].path, format) {
		// Renamed and then replaced, so that a crash at any point leaves exactly one.
		if err := os.Rename(kept[0].path, path); err != nil {
			return "", err
		}
	}
	return path, publish(scratch, path)
}

// hasFormat reports whether file is a readable database in the given format.
func hasFormat(ctx context.Context, file string, format int64) bool {
	db, err := connect(file, forCopying, 1)
	if err != nil {
		return false
	}
	defer db.Close()
	var found int64
	err = db.QueryRowContext(ctx, `SELECT max(version_id) FROM `+goose.DefaultTablename).Scan(&found)
	return err == nil && found == format
}

// formats returns the number of db's last migration, and of the last in steps.
func formats(ctx context.Context, db *sql.DB, steps fs.FS) (current, target int64, err error) {
	provider, err := goose.NewProvider(goose.DialectSQLite3, db, steps)
	if err != nil {
		return 0, 0, fmt.Errorf("read migrations: %w", err)
	}
	if current, target, err = provider.GetVersions(ctx); err != nil {
		return 0, 0, fmt.Errorf("read the database's version: %w", err)
	}
	if current > target {
		return 0, 0, fmt.Errorf("%w (its last migration is %d, and this program knows up to %d): run the newer program, or restore a backup from before the upgrade",
			ErrTooNew, current, target)
	}
	return current, target, nil
}

// migrateFile brings a scratch copy up to date. After a failure the copy is of no use.
func migrateFile(ctx context.Context, file string, steps fs.FS) error {
	db, err := connect(file, forMigrating, 1)
	if err != nil {
		return err
	}
	defer db.Close()
	if current, target, err := formats(ctx, db, steps); err != nil || current == target {
		return err
	}
	return migrate(ctx, db, steps)
}

// migrate applies the steps that db lacks. Foreign keys must be off on db; they are checked afterwards.
func migrate(ctx context.Context, db *sql.DB, steps fs.FS) error {
	provider, err := goose.NewProvider(goose.DialectSQLite3, db, steps)
	if err != nil {
		return fmt.Errorf("read migrations: %w", err)
	}
	if _, err := provider.Up(ctx); err != nil {
		return fmt.Errorf("migrate: %w", err)
	}
	var orphans int
	if err := db.QueryRowContext(ctx, `SELECT count(*) FROM pragma_foreign_key_check`).Scan(&orphans); err != nil {
		return fmt.Errorf("check the migrated database: %w", err)
	}
	if orphans > 0 {
		return fmt.Errorf("migrating leaves %d rows without their parents", orphans)
	}
	return nil
}
