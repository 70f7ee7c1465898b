package store

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"maps"
	"os"
	"slices"
	"sync"
	"time"

	"golang.org/x/time/rate"
	sqlite3 "modernc.org/sqlite/lib"
)

// Fault is something wrong with the data, and what to do about it. The text is safe
// for anyone to read: the cause, which may name a path, goes only to the log.
type Fault string

// Every fault ends by itself when its cause does.
const (
	FileMissing  Fault = "Nothing can be saved, because a database file has been deleted or replaced. Restart the server, and restore a backup if it asks."
	SavesFailing Fault = "Saves are failing."
	NoNewFiles   Fault = "The server cannot write new files."
	NotAnswering Fault = "The database is not answering."
	Damaged      Fault = "The database is damaged. Stop the server and restore a backup."
	BackupFailed Fault = "The daily backup failed. It is tried again every hour."
)

// Because adds the cause to a fault that can have several.
func (f Fault) Because(cause error) Fault {
	switch {
	case f == FileMissing, f == Damaged:
		return f
	case errors.Is(cause, ErrDiskFull):
		return f + " The disk is full: it needs more free space."
	case errors.Is(cause, ErrTooManyFiles):
		return f + " The server has too many open files: raise its limit (ulimit -n)."
	case errors.Is(cause, fs.ErrPermission):
		return f + " The server lacks permission to write in the data folder."
	}
	return f + " The log has the cause."
}

const (
	watchPeriod = time.Minute
	// checkRest is the wait between integrity checks, as a multiple of how long the last one took.
	checkRest = 1000
)

// health is the faults that a store has just now.
type health struct {
	files  map[string]fs.FileInfo // the database and its log, as they were opened
	probes rate.Sometimes         // anyone may ask, and must not keep the disk busy

	mu     sync.Mutex
	causes map[Fault]error
	logged map[Fault]error
}

// start remembers dir's files, which SQLite must have open.
func (h *health) start(dir string) (err error) {
	h.files, h.causes = map[string]fs.FileInfo{}, map[Fault]error{}
	h.probes.Interval = time.Second
	for _, path := range []string{databasePath(dir), logPath(dir)} {
		if h.files[path], err = os.Stat(path); err != nil {
			return err
		}
	}
	return nil
}

// checkFiles fails if an open file has been deleted or replaced. SQLite would go on writing to it.
func (h *health) checkFiles() error {
	for path, opened := range h.files {
		if now, err := os.Stat(path); err != nil || !os.SameFile(opened, now) {
			return fmt.Errorf("%w: %s has been deleted or replaced", ErrDisk, path)
		}
	}
	return nil
}

// set records a fault's cause, or clears the fault if cause is nil. It returns cause.
func (h *health) set(fault Fault, cause error) error {
	h.mu.Lock()
	defer h.mu.Unlock()
	if cause == nil {
		delete(h.causes, fault)
	} else {
		h.causes[fault] = cause
	}
	return cause
}

func (h *health) has(fault Fault) bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.causes[fault] != nil
}

// noteDamage records a fault if a query's error shows that the file is damaged. It returns the error.
func (h *health) noteDamage(err error) error {
	if code := resultCode(err); code == sqlite3.SQLITE_CORRUPT || code == sqlite3.SQLITE_NOTADB || errors.Is(err, ErrDamaged) {
		return h.set(Damaged, err)
	}
	return err
}

// noteWrite records whether saves are failing, from a transaction's error. It returns the error.
func (h *health) noteWrite(err error) error {
	unwritable := []int{sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_BUSY, sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN}
	if err == nil || slices.Contains(unwritable, resultCode(err)) {
		return h.set(SavesFailing, err)
	}
	return h.noteDamage(err)
}

// report returns the faults, and logs those that have begun or ended since it last did.
func (h *health) report(log *slog.Logger) []Fault {
	h.mu.Lock()
	defer h.mu.Unlock()
	faults := map[Fault]error{}
	for fault, cause := range h.causes {
		fault = fault.Because(cause)
		if faults[fault] = cause; h.logged[fault] == nil {
			log.Error("unhealthy", "fault", fault, "error", cause)
		}
	}
	for fault := range h.logged {
		if faults[fault] == nil {
			log.Info("recovered", "fault", fault)
		}
	}
	h.logged = faults
	return slices.Sorted(maps.Keys(faults))
}

// Faults returns what is wrong with the data now, and logs any change.
func (s *Store) Faults(ctx context.Context, log *slog.Logger) []Fault {
	h := &s.health
	_ = h.set(FileMissing, h.checkFiles())
	h.probes.Do(func() {
		_ = h.set(NoNewFiles, explain(s.dir, probe(s.dir)))
		if h.has(SavesFailing) { // an idle server has no other way to find that they work again
			_ = s.exec(ctx, emptyWrite)
		}
	})
	return h.report(log)
}

// Watch looks for faults until ctx ends, so that they are logged even if nobody asks.
// It checks a small database's integrity every minute, and a large one's less often.
func (s *Store) Watch(ctx context.Context, log *slog.Logger) {
	for due := time.Now(); ; {
		if began := time.Now(); !began.Before(due) {
			if err := s.CheckIntegrity(ctx); err != nil && ctx.Err() == nil {
				log.Error("integrity check failed", "error", explain(s.dir, err))
			}
			due = began.Add(checkRest * time.Since(began))
		}
		s.Faults(ctx, log)
		if !sleep(ctx, watchPeriod) {
			return
		}
	}
}

// CheckIntegrity reads every page from the disk. [Store.Faults] reports any damage.
func (s *Store) CheckIntegrity(ctx context.Context) error {
	db, err := connect(databasePath(s.dir), forReading, 1) // the others have pages cached
	if err != nil {
		return err
	}
	defer db.Close()
	var verdict string
	if err := db.QueryRowContext(ctx, `PRAGMA quick_check(1)`).Scan(&verdict); err != nil {
		return s.health.noteDamage(err)
	}
	if verdict != "ok" {
		err = fmt.Errorf("%w: %s", ErrDamaged, verdict)
	}
	return s.health.set(Damaged, err)
}
