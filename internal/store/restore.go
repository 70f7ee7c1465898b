package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"lastcoin/internal/account"
	"lastcoin/migrations"
)

// Restored is the outcome of a [Restore].
type Restored struct {
	Replaced string // where the replaced database is kept; empty if there was none
	Damaged  bool   // it could not be read, or not all of it that matters here

	AccountsKept, CodesKept bool // these are the replaced database's, not the backup's
	SharingKept             bool // so is what is shared, apart from LostShares
	Unshared                bool // that could not be read, so nothing is shared any more

	LostShares  []Share // of sessions and presets that only one of the two databases has
	BroughtBack int     // sessions that only the backup has; counted if CodesKept
	LeftBehind  int     // sessions that only the replaced database has; counted if CodesKept

	AsOf     time.Time // the latest moment that the backup records; zero if it was never used
	Teachers []account.Teacher
}

// Restore replaces dir's database with the backup in file. Lessons go back to
// the time of the backup, but who may get in does not: see [carryOver]. It signs
// everyone out and revokes teachers' links. It refuses while a server is running,
// touches nothing until the backup has been checked, and only ever reads file.
func Restore(ctx context.Context, dir, file string) (r Restored, err error) {
	defer func(dir string) { err = explain(dir, err) }(dir)
	if _, err := os.Stat(file); err != nil {
		return r, fmt.Errorf("read the backup: %w", err)
	}
	if dir, err = prepareFolder(dir); err != nil {
		return r, err
	}
	unlock, err := Lock(dir)
	if err != nil {
		return r, err
	}
	defer func() { err = errors.Join(err, unlock()) }()

	staged, err := scratchFile(dir)
	if err != nil {
		return r, err
	}
	defer func() { _ = removeFiles(databaseFiles(staged)) }()
	if err := stage(ctx, file, staged); err != nil {
		return r, err
	}
	if err := r.keepReplaced(ctx, dir); err != nil {
		return r, fmt.Errorf("keep the present database: %w", err)
	}
	if err := r.readyForService(ctx, staged, beforeRestore.madeFor(file)); err != nil {
		return r, err
	}
	// SQLite would apply the old database's log to the new one.
	if err := removeFiles(databaseFiles(databasePath(dir))[1:]); err != nil {
		return r, err
	}
	return r, publish(staged, databasePath(dir))
}

// stage makes a checked and upgraded copy of a backup.
func stage(ctx context.Context, file, staged string) error {
	if err := copyStopped(file, staged); err != nil {
		return fmt.Errorf("copy the backup: %w", err)
	}
	err := foldLog(ctx, staged)
	if err != nil && !unreadable(err) {
		return fmt.Errorf("copy the backup: %w", err)
	}
	if err == nil {
		err = verify(ctx, staged)
	}
	if err = explain(filepath.Dir(staged), err); isShortage(err) {
		return fmt.Errorf("check the backup: %w", err)
	} else if err != nil {
		return fmt.Errorf("%s is %w (%w): nothing was changed; try another", file, ErrBadBackup, err)
	}
	return migrateFile(ctx, staged, migrations.FS)
}

// keepReplaced copies bytes rather than rows, because the database being replaced may be damaged.
func (r *Restored) keepReplaced(ctx context.Context, dir string) (err error) {
	if errors.Is(Exists(dir), ErrNoDatabase) {
		return nil
	}
	if r.Replaced, err = newBackupPath(dir, beforeRestore); err != nil {
		return err
	}
	scratch, err := scratchFile(backupFolder(dir))
	if err != nil {
		return err
	}
	defer func() { _ = removeFiles(databaseFiles(scratch)) }()
	if err := copyStopped(databasePath(dir), scratch); err != nil {
		return err
	}
	if err := foldLog(ctx, scratch); unreadable(err) {
		// A damaged database is of no use as a backup, but keep all its files for whoever tries to rescue it.
		r.Damaged = true
		return copyStopped(databasePath(dir), r.Replaced)
	} else if err != nil {
		return err
	}
	return publish(scratch, r.Replaced)
}

// readyForService settles who gets in to the staged database. It drops the
// backup's tokens, any of which may have been spent or withdrawn since.
func (r *Restored) readyForService(ctx context.Context, staged string, undoing bool) error {
	db, err := connect(staged, forMigrating, 1)
	if err != nil {
		return err
	}
	defer db.Close()
	if r.AsOf, err = lastUsed(ctx, db); err != nil {
		return err
	}
	if _, err := db.ExecContext(ctx, `DELETE FROM sign_ins; DELETE FROM links; DELETE FROM known_browsers; DELETE FROM board_links`); err != nil {
		return err
	}
	if r.Replaced != "" && !r.Damaged {
		if err := r.carryOver(ctx, db, undoing); err != nil {
			return fmt.Errorf("carry over the present accounts: %w", err)
		}
	}
	if err := r.settleSharing(ctx, db); err != nil {
		return fmt.Errorf("settle what is shared: %w", err)
	}
	if !r.AccountsKept { // this may be a second server, beside the one that made the backup
		if _, err := db.ExecContext(ctx, `UPDATE installation SET name = lower(hex(randomblob(4)))`); err != nil {
			return err
		}
	}
	r.Teachers, err = (&Store{read: db}).Teachers(ctx)
	return err
}

// lastUsed returns the time of the latest record in db. The file's
// date is no help, as it changes whenever the file is copied.
func lastUsed(ctx context.Context, db *sql.DB) (at time.Time, err error) {
	err = db.QueryRowContext(ctx, `
		SELECT nullif(max(at), 0) FROM (
			SELECT beat_at AS at FROM heartbeat
			UNION ALL SELECT created_at FROM teachers
			UNION ALL SELECT active_at FROM sessions)`).Scan(instant{&at})
	return at, err
}
