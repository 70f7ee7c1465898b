package store

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"lastcoin/migrations"
)

// Restore replaces dir's database with the backup in file, signs everyone out
// and revokes teachers' links. It refuses while a server is running, and touches
// nothing until the backup has been checked. It returns where the replaced
// database is kept, or "" if there was none.
func Restore(ctx context.Context, dir, file string) (replaced string, err error) {
	if _, err := os.Stat(file); err != nil {
		return "", fmt.Errorf("read the backup: %w", err)
	}
	unlock, err := Lock(dir)
	if err != nil {
		return "", err
	}
	defer func() { err = errors.Join(err, unlock()) }()

	if err := verify(ctx, file); err != nil {
		return "", fmt.Errorf("%s is %w (%w): nothing was changed; try another", file, ErrBadBackup, err)
	}
	staged, err := scratchFile(dir)
	if err != nil {
		return "", err
	}
	defer os.Remove(staged)
	if err := snapshot(ctx, file, staged); err != nil {
		return "", err
	}
	if err := readyForService(ctx, staged); err != nil {
		return "", err
	}
	if replaced, err = keepReplaced(dir); err != nil {
		return "", fmt.Errorf("keep the present database: %w", err)
	}
	// SQLite would apply the old database's log to the new one.
	if err := removeFiles(databaseFiles(databasePath(dir))[1:]); err != nil {
		return "", err
	}
	return replaced, publish(staged, databasePath(dir))
}

// readyForService upgrades a copy of a backup and drops its tokens, any of which
// may have been spent or withdrawn since.
func readyForService(ctx context.Context, path string) error {
	db, err := connect(path, forMigrating, 1)
	if err != nil {
		return err
	}
	defer db.Close()
	alreadyBackedUp := func() error { return nil }
	if err := migrate(ctx, db, migrations.FS, alreadyBackedUp); err != nil {
		return err
	}
	_, err = db.ExecContext(ctx, `DELETE FROM sign_ins; DELETE FROM links; DELETE FROM known_browsers; DELETE FROM board_links`)
	return err
}

// keepReplaced copies bytes rather than rows, because the database being
// replaced may be too damaged to read.
func keepReplaced(dir string) (string, error) {
	if errors.Is(Exists(dir), ErrNoDatabase) {
		return "", nil
	}
	kept, err := newBackupPath(dir, beforeRestore)
	if err != nil {
		return "", err
	}
	if err := copyFile(databasePath(dir)+"-wal", kept+"-wal"); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return "", err
	}
	return kept, copyFile(databasePath(dir), kept)
}

func copyFile(from, to string) error {
	source, err := os.Open(from)
	if err != nil {
		return err
	}
	defer source.Close()
	scratch, err := os.CreateTemp(filepath.Dir(to), scratchPattern)
	if err != nil {
		return err
	}
	defer os.Remove(scratch.Name())
	_, err = io.Copy(scratch, source)
	if err := errors.Join(err, scratch.Close()); err != nil {
		return err
	}
	return publish(scratch.Name(), to)
}
