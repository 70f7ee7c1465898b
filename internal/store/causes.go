package store

import (
	"context"
	"database/sql/driver"
	"errors"
	"fmt"
	"os"
	"runtime"
	"syscall"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

// Shortages on the machine. An error that one of them caused wraps it.
var (
	ErrDiskFull     = errors.New("the disk is full")
	ErrTooManyFiles = errors.New("the program has reached its limit on open files")
)

const (
	// spareBytes is more than a commit usually needs.
	spareBytes = 64 << 10
	// spareFiles is how many files a connection opens: the database, its log and the log's index.
	spareFiles = 3
	// windowsDiskFull is ERROR_DISK_FULL, which Go does not map to ENOSPC.
	windowsDiskFull = syscall.Errno(112)
)

// explain wraps err in the shortage that caused it, if one did. SQLite often says
// only "disk I/O error" or "unable to open", so a write to dir finds out why.
func explain(dir string, err error) error {
	if err == nil || isShortage(err) {
		return err
	}
	cause := shortage(err)
	if code := resultCode(err); code == sqlite3.SQLITE_IOERR || code == sqlite3.SQLITE_CANTOPEN {
		cause = shortage(probe(dir))
	}
	if cause == nil {
		return err
	}
	return fmt.Errorf("%w (%w)", cause, err)
}

func isShortage(err error) bool {
	return errors.Is(err, ErrDiskFull) || errors.Is(err, ErrTooManyFiles)
}

// shortage returns the shortage that an error from SQLite or the system reports, or nil.
func shortage(err error) error {
	errno, _ := errors.AsType[syscall.Errno](err)
	switch {
	case resultCode(err) == sqlite3.SQLITE_FULL,
		errno == syscall.ENOSPC, errno == syscall.EDQUOT, errno == syscall.EFBIG,
		errno == windowsDiskFull && runtime.GOOS == "windows":
		return ErrDiskFull
	case errno == syscall.EMFILE, errno == syscall.ENFILE:
		return ErrTooManyFiles
	}
	return nil
}

// probe fails unless there is room to open a connection and commit in dir.
func probe(dir string) error {
	path, err := scratchFile(dir)
	if err != nil {
		return err
	}
	defer os.Remove(path)
	for range spareFiles - 1 {
		held, err := os.Open(path)
		if err != nil {
			return err
		}
		defer held.Close()
	}
	return os.WriteFile(path, make([]byte, spareBytes), privateFile)
}

// resultCode is SQLite's primary result code for err, or 0 if it has none.
func resultCode(err error) int {
	if failure, ok := errors.AsType[*sqlite.Error](err); ok {
		return failure.Code() & 0xff
	}
	return 0
}

// explainingConnector explains why a connection failed to open, which any query may need it to do.
type explainingConnector struct {
	driver.Connector
	dir string
}

func (c explainingConnector) Connect(ctx context.Context) (driver.Conn, error) {
	conn, err := c.Connector.Connect(ctx)
	return conn, explain(c.dir, err)
}
