package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/gofrs/flock"
)

// Reasons that a data folder cannot be used.
var (
	ErrUnwritable = errors.New("cannot write to the data folder")
	ErrInUse      = errors.New("another Last Coin is using the data folder")
)

const (
	privateFile   = 0o600
	privateFolder = 0o700
)

func databasePath(dir string) string { return filepath.Join(dir, "lastcoin.db") }

// Lock claims the folder for the one server, or for a restore, until unlock is
// called or the process ends. It does not stop others from calling [Open].
func Lock(dir string) (unlock func() error, err error) {
	dir, err = prepareFolder(dir)
	if err != nil {
		return nil, err
	}
	lock := flock.New(filepath.Join(dir, "server.lock"), flock.SetPermissions(privateFile))
	locked, err := lock.TryLock()
	if err != nil {
		return nil, fmt.Errorf("lock the data folder %s: %w", dir, explain(dir, err))
	}
	if !locked {
		return nil, fmt.Errorf("%w %s: stop it first, or set LASTCOIN_DATA to another folder", ErrInUse, dir)
	}
	return lock.Unlock, nil
}

// prepareFolder returns the absolute path of a folder that exists and is writable.
func prepareFolder(dir string) (string, error) {
	dir, err := filepath.Abs(dir)
	if err != nil {
		return "", err
	}
	if err := os.MkdirAll(dir, privateFolder); err != nil {
		return "", unwritable(dir, err)
	}
	probe, err := scratchFile(dir)
	if err != nil {
		return "", unwritable(dir, err)
	}
	return dir, os.Remove(probe)
}

func unwritable(dir string, cause error) error {
	if shortage(cause) != nil {
		return explain(dir, cause)
	}
	return fmt.Errorf("%w %s as user id %d (%w): give that user the folder and its files, or set LASTCOIN_DATA to another folder",
		ErrUnwritable, dir, os.Getuid(), cause)
}

// createPrivate makes sure that path exists and that only its owner can read it;
// SQLite gives the write-ahead log the same mode. It never opens an existing
// file, since closing it would drop SQLite's locks in this process.
func createPrivate(path string) error {
	file, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL|os.O_WRONLY, privateFile)
	if err == nil {
		return file.Close()
	}
	if !errors.Is(err, fs.ErrExist) {
		return err
	}
	info, err := os.Stat(path)
	if err != nil || info.Mode().Perm() == privateFile {
		return err
	}
	return os.Chmod(path, privateFile)
}

const scratchPattern = ".lastcoin-*.tmp"

// scratchPath names the scratch file of a job that never runs twice at once. The
// name is fixed, so that each attempt replaces what an interrupted one left behind.
func scratchPath(dir, job string) string {
	return filepath.Join(backupFolder(dir), strings.Replace(scratchPattern, "*", job, 1))
}

// resetScratch makes path an empty, private file.
func resetScratch(path string) error {
	if err := os.MkdirAll(filepath.Dir(path), privateFolder); err != nil {
		return err
	}
	if err := removeFiles(databaseFiles(path)); err != nil {
		return err
	}
	return createPrivate(path)
}

// scratchFile creates an empty, private file in dir.
func scratchFile(dir string) (string, error) {
	file, err := os.CreateTemp(dir, scratchPattern)
	if err != nil {
		return "", err
	}
	return file.Name(), file.Close()
}
