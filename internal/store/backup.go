package store

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"time"
)

// Reasons that a backup is not made or not accepted.
var (
	ErrNoDatabase   = errors.New("there is no Last Coin database")
	ErrBackupExists = errors.New("the backup file already exists")
	ErrBadBackup    = errors.New("not a sound Last Coin backup")
)

// applicationID is set in the database's header by the first migration.
const applicationID = 0x4C737443

// Backup writes a consistent, checked copy of dir's database to a new file. It
// works beside a running server and changes nothing in the database. The file
// appears whole or not at all.
func Backup(ctx context.Context, dir, file string) (err error) {
	defer func() { err = explain(filepath.Dir(file), err) }()
	if err := Exists(dir); err != nil {
		return err
	}
	if _, err := os.Lstat(file); err == nil {
		return fmt.Errorf("%w: choose a name other than %s", ErrBackupExists, file)
	}
	scratch, err := scratchFile(filepath.Dir(file))
	if err != nil {
		return fmt.Errorf("cannot write %s as user id %d: %w", file, os.Getuid(), err)
	}
	defer os.Remove(scratch)
	if err := checkedCopy(ctx, dir, scratch); err != nil {
		return err
	}
	return publish(scratch, file)
}

// checkedCopy copies dir's database into the empty file to, and verifies the copy.
func checkedCopy(ctx context.Context, dir, to string) error {
	if err := snapshot(ctx, databasePath(dir), to); err != nil {
		return err
	}
	if err := verify(ctx, to); err != nil {
		return fmt.Errorf("check the copy: %w", err)
	}
	return nil
}

// Exists returns [ErrNoDatabase] if dir's database is missing or empty.
func Exists(dir string) error {
	info, err := os.Stat(databasePath(dir))
	if errors.Is(err, fs.ErrNotExist) || err == nil && info.Size() <= 1 { // SQLite reads one byte as none
		return fmt.Errorf("%w in %s: set LASTCOIN_DATA to the server's data folder", ErrNoDatabase, dir)
	}
	return err
}

// snapshot copies the database at from into the empty file to.
func snapshot(ctx context.Context, from, to string) error {
	to, err := filepath.Abs(to) // SQLite would read a leading "file:" as a URI
	if err != nil {
		return err
	}
	db, err := connect(from, forCopying, 1)
	if err != nil {
		return err
	}
	defer db.Close()
	copied, flushed := make(chan struct{}), make(chan error)
	go func() { flushed <- flushUntil(copied, to) }()
	_, err = db.ExecContext(ctx, `VACUUM INTO ?`, to)
	close(copied)
	if err := errors.Join(err, <-flushed); err != nil {
		return fmt.Errorf("copy %s: %w", from, err)
	}
	return nil
}

// flushUntil sends a growing file to the disk bit by bit. All at once, it would
// hold up every move's commit behind it.
func flushUntil(done <-chan struct{}, path string) error {
	for {
		select {
		case <-done:
			return nil
		case <-time.After(50 * time.Millisecond):
			if err := syncPath(path, os.O_RDWR); err != nil {
				return err
			}
		}
	}
}

// verify reads every page of the database at path.
func verify(ctx context.Context, path string) error {
	db, err := connect(path, forCopying, 1)
	if err != nil {
		return err
	}
	defer db.Close()
	var id int
	if err := db.QueryRowContext(ctx, `PRAGMA application_id`).Scan(&id); err != nil {
		return err
	}
	if id != applicationID {
		return errors.New("it holds no Last Coin data")
	}
	var verdict string
	if err := db.QueryRowContext(ctx, `PRAGMA integrity_check(1)`).Scan(&verdict); err != nil {
		return err
	}
	if verdict != "ok" {
		return fmt.Errorf("it is damaged: %s", verdict)
	}
	return nil
}

// publish renames scratch to path so that a power cut leaves the old file or
// the whole new one.
func publish(scratch, path string) error {
	if err := syncPath(scratch, os.O_RDWR); err != nil {
		return err
	}
	if err := os.Rename(scratch, path); err != nil {
		return err
	}
	if runtime.GOOS == "windows" { // which cannot sync a folder
		return nil
	}
	return syncPath(filepath.Dir(path), os.O_RDONLY)
}

func syncPath(path string, flag int) error {
	file, err := os.OpenFile(path, flag, 0)
	if err != nil {
		return err
	}
	return errors.Join(file.Sync(), file.Close())
}
