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

// keptBackups lists an occasion's backups, newest first. Files that the
// operator put in the folder under other names are not listed.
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
	return kept, nil
}

// BackUpDaily keeps a backup no older than a day in the data folder, and removes
// old ones, until ctx ends. A failure is logged and tried again in an hour.
// Only the holder of the folder's [Lock] may call it.
func (s *Store) BackUpDaily(ctx context.Context, log *slog.Logger) {
	hourly(ctx, log, "daily backup", func() error { return s.backUpIfDue(ctx, log) })
}

// hourly does a chore now and every hour until ctx ends.
func hourly(ctx context.Context, log *slog.Logger, name string, chore func() error) {
	for {
		if err := chore(); err != nil && ctx.Err() == nil {
			log.Error(name+" failed", "error", err)
		}
		select {
		case <-ctx.Done():
			return
		case <-time.After(time.Hour):
		}
	}
}

func (s *Store) backUpIfDue(ctx context.Context, log *slog.Logger) error {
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
	return pruneBackups(s.dir)
}

// lastBackup passes over backups dated in the future, so that a clock that was
// once wrong does not hold up new ones.
func (s *Store) lastBackup() (time.Time, error) {
	kept, err := keptBackups(s.dir, daily)
	for _, backup := range kept {
		if !backup.made.After(time.Now()) {
			return backup.made, nil
		}
	}
	return time.Time{}, err
}

func pruneBackups(dir string) error {
	// A crash in the middle of a backup leaves its scratch file behind.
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
			if why == daily && newer >= dailyBackupsKept || why != daily && time.Since(backup.made) > otherBackupsLast {
				stale = append(stale, databaseFiles(backup.path)...)
			}
		}
	}
	return removeFiles(stale)
}

// databaseFiles lists the database at path and the files SQLite keeps beside it.
func databaseFiles(path string) []string { return []string{path, path + "-wal", path + "-shm"} }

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
