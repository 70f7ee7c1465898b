package store

import (
	"context"
	"errors"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"lastcoin/internal/chore"
)

// An occasion is why a copy is in the backups folder. It starts the file's name.
type occasion string

const (
	daily         occasion = "daily"
	beforeUpgrade occasion = "before-upgrade"
	beforeRestore occasion = "before-restore"
)

var occasions = []occasion{daily, beforeUpgrade, beforeRestore}

// Backups still hold what has since been deleted, so none is kept for ever.
const (
	dailyBackupsKept = 7
	otherBackupsLast = 30 * 24 * time.Hour
)

const backupStamp = "20060102T150405.000Z"

func backupFolder(dir string) string { return filepath.Join(dir, "backups") }

// madeFor reports whether a file has the name of one of this occasion's backups.
func (why occasion) madeFor(file string) bool {
	return strings.HasPrefix(filepath.Base(file), string(why)+"-")
}

// newBackupPath names a file in the backups folder, which it creates if need be.
func newBackupPath(dir string, why occasion) (string, error) {
	name := string(why) + "-" + time.Now().UTC().Format(backupStamp) + ".db"
	return filepath.Join(backupFolder(dir), name), os.MkdirAll(backupFolder(dir), privateFolder)
}

func keepBackup(ctx context.Context, dir string, why occasion) error {
	path, err := newBackupPath(dir, why)
	if err != nil {
		return err
	}
	return Backup(ctx, dir, path)
}

type keptBackup struct {
	path string
	made time.Time
}

func (b keptBackup) past() bool { return !b.made.After(time.Now()) }

// keptBackups lists an occasion's backups, newest first. Any dated in the future
// come last, so that a clock that was once wrong neither holds up new backups
// nor crowds them out. Files under other names are the operator's, and not listed.
func keptBackups(dir string, why occasion) ([]keptBackup, error) {
	entries, err := os.ReadDir(backupFolder(dir))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	var kept []keptBackup
	for _, entry := range slices.Backward(entries) {
		stamp, ours := strings.CutPrefix(entry.Name(), string(why)+"-")
		if made, err := time.Parse(backupStamp+".db", stamp); ours && err == nil {
			kept = append(kept, keptBackup{filepath.Join(backupFolder(dir), entry.Name()), made})
		}
	}
	future := max(slices.IndexFunc(kept, keptBackup.past), 0)
	return slices.Concat(kept[future:], kept[:future]), nil
}

// BackUpDaily keeps a backup no older than a day in the data folder, and removes
// those that are old at trustedNow, until ctx ends. A failure is logged and tried
// again in an hour. Only the holder of the folder's [Lock] may call it.
func (s *Store) BackUpDaily(ctx context.Context, trustedNow func() time.Time, log *slog.Logger) {
	chore.Hourly(ctx, log, "daily backup", func() error {
		err := s.backUpIfDue(ctx, trustedNow(), log)
		if ctx.Err() != nil { // stopping the server is no fault
			return err
		}
		return s.health.set(BackupFailed, explain(s.dir, err))
	})
}

func (s *Store) backUpIfDue(ctx context.Context, trusted time.Time, log *slog.Logger) error {
	last, err := s.lastBackup()
	if err != nil {
		return err
	}
	if time.Since(last) >= 24*time.Hour {
		if err := keepBackup(ctx, s.dir, daily); err != nil {
			return err
		}
		log.Info("daily backup made", "folder", backupFolder(s.dir))
	}
	return pruneBackups(s.dir, trusted)
}

// lastBackup returns when the latest daily backup was made, or zero.
func (s *Store) lastBackup() (time.Time, error) {
	kept, err := keptBackups(s.dir, daily)
	if len(kept) == 0 || !kept[0].past() {
		return time.Time{}, err
	}
	return kept[0].made, nil
}

func pruneBackups(dir string, trusted time.Time) error {
	// A crash in the middle of a backup or an upgrade leaves its scratch file behind.
	scraps, _ := fs.Glob(os.DirFS(backupFolder(dir)), scratchPattern+"*")
	var stale []string
	for _, name := range scraps {
		path := filepath.Join(backupFolder(dir), name)
		if info, err := os.Stat(path); err == nil && time.Since(info.ModTime()) > time.Hour {
			stale = append(stale, path)
		}
	}
	for _, why := range occasions {
		kept, err := keptBackups(dir, why)
		if err != nil {
			return err
		}
		for newer, backup := range kept {
			if why == daily && newer >= dailyBackupsKept || why != daily && trusted.Sub(backup.made) > otherBackupsLast {
				stale = append(stale, databaseFiles(backup.path)...)
			}
		}
	}
	return removeFiles(stale)
}

// databaseFiles lists the database at path and the files SQLite keeps beside it.
func databaseFiles(path string) []string {
	return []string{path, path + "-wal", path + "-shm", path + "-journal"}
}

func removeFiles(paths []string) error {
	for _, path := range paths {
		if err := os.Remove(path); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}

// Status is what an administrator is told about the data.
type Status struct {
	Bytes      int64     // the size of the database
	LastBackup time.Time // the latest daily backup; zero if there is none
}

// Status reports the database's size and its last backup.
func (s *Store) Status(ctx context.Context) (Status, error) {
	last, err := s.lastBackup()
	if err != nil {
		return Status{}, err
	}
	status := Status{LastBackup: last}
	err = s.read.QueryRowContext(ctx, `SELECT page_count * page_size FROM pragma_page_count, pragma_page_size`).Scan(&status.Bytes)
	return status, err
}
