//go:build unix

package store

import (
	"errors"
	"syscall"
)

// fileID tells a file from one that has taken its name.
type fileID struct{ device, inode uint64 }

// identify runs for every commit, which [os.Stat] would leave with a tenth more garbage.
func identify(path string) (fileID, error) {
	var stat syscall.Stat_t
	err := syscall.Stat(path, &stat)
	for errors.Is(err, syscall.EINTR) { // on a network's or a virtual machine's file system
		err = syscall.Stat(path, &stat)
	}
	return fileID{uint64(stat.Dev), stat.Ino}, err //nolint:unconvert // Dev is narrower on macOS
}
