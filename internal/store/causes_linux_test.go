package store

import (
	"syscall"
	"testing"

	"lastcoin/internal/lesson/lessons"
)

// limit lowers one of the whole process's limits until the test ends, so the test cannot be parallel.
func limit(t *testing.T, resource int, to uint64) {
	var before syscall.Rlimit
	wantError(t, syscall.Getrlimit(resource, &before), nil)
	wantError(t, syscall.Setrlimit(resource, &syscall.Rlimit{Cur: to, Max: before.Max}), nil)
	t.Cleanup(func() { wantError(t, syscall.Setrlimit(resource, &before), nil) })
}

func TestRunningOutOfFilesIsNotBlamedOnTheFolder(t *testing.T) {
	dir := t.TempDir()
	s := openFolder(t, dir)
	s.read.SetMaxIdleConns(0) // as after a quiet minute
	limit(t, syscall.RLIMIT_NOFILE, 0)

	wantError(t, s.Ping(t.Context()), ErrTooManyFiles)
	wantError(t, keepBackup(t.Context(), dir, daily), ErrTooManyFiles)
	_, err := Open(t.Context(), dir, lessons.List)
	wantError(t, err, ErrTooManyFiles)
	wantFaults(t, s, NoNewFiles+" The server has too many open files: raise its limit (ulimit -n).")
}
