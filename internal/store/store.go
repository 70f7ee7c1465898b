// Package store keeps everything in one SQLite database in the data folder, and
// holds all of the program's SQL, migration and backup.
//
// A write that returns nil is on disk. All writes share one connection; reads
// come from a small pool and never wait for a write. Every file the package
// creates is private to the user running the program.
package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"path/filepath"
	"sync/atomic"
	"time"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"

	"lastcoin/internal/lesson"
)

var (
	// ErrNotFound means that no such row exists, or that it is somebody else's.
	ErrNotFound = errors.New("not found")
	// ErrDisk means that a write had no effect because the disk did not take it.
	// If the cause is known, the error also wraps [ErrDiskFull] or [ErrTooManyFiles].
	ErrDisk = errors.New("cannot write to the database")
	// ErrDamaged means that the database file does not hold what was written to it.
	ErrDamaged = errors.New("the database is damaged")
)

const (
	maxReaders   = 4
	writeTimeout = 30 * time.Second
)

// Pragmas belong in the connection string because database/sql replaces
// connections without saying so.
const (
	// On macOS only fullfsync makes a write survive a power cut. Other systems ignore it.
	everyConnection = "_pragma=busy_timeout(5000)&_pragma=temp_store(memory)&_pragma=fullfsync(1)"
	durable         = everyConnection + "&_pragma=synchronous(FULL)&_pragma=secure_delete(1)&_txlock=immediate"

	forWriting   = durable + "&mode=rw&_pragma=foreign_keys(1)" // "rw" never creates a lost file afresh
	forMigrating = durable                                      // with foreign keys on, rebuilding a table would delete its children
	forCopying   = everyConnection + "&mode=ro"

	// Reading schema_version opens the log while connecting, where a failure is explained.
	forReading     = everyConnection + "&mode=rw&_pragma=query_only(1)&_pragma=schema_version"
	forCheckpoints = everyConnection + "&mode=rw&_pragma=synchronous(FULL)"
)

// emptyWrite writes a page and changes nothing.
const emptyWrite = `PRAGMA user_version = 0`

// Store is an open data folder. It is safe for concurrent use.
type Store struct {
	dir         string
	read        *sql.DB
	write       *sql.DB
	checkpoints *sql.DB
	rows        rowWriter
	bySignIn    *sql.Stmt   // asked before every update of a console
	lessons     lesson.List // to find the plans that sessions name
	health      health

	homeworkTurn chan struct{} // held by the one change to homework that may wait for the writing connection

	installation  string
	upgradeBackup string
	unscrubbed    atomic.Bool  // something has been erased since the last vacuum
	commits       atomic.Int64 // counted to tell when the server is quiet
}

// Open creates the folder and its database if need be, and brings the schema up
// to date. Several processes may have one folder open; see [Lock].
func Open(ctx context.Context, dir string, lessons lesson.List) (_ *Store, err error) {
	defer func() {
		if err = explain(dir, err); isShortage(err) {
			err = fmt.Errorf("open the data folder %s: %w", dir, err)
		}
	}()
	// Fdatasync is as durable as fsync, but does not wait for the
	// file's times to be journalled. Windows and macOS lack it.
	_, _ = sqlite.Fdatasync(true)
	absolute, err := prepareFolder(dir)
	if err != nil {
		return nil, err
	}
	dir = absolute
	upgradeBackup, err := prepareDatabase(ctx, dir)
	if err != nil {
		return nil, err
	}
	write, err := connect(databasePath(dir), forWriting, 1)
	if err != nil {
		return nil, err
	}
	read, err := connect(databasePath(dir), forReading, maxReaders)
	if err != nil {
		return nil, errors.Join(err, write.Close())
	}
	read.SetConnMaxIdleTime(time.Minute) // each holds a page cache
	checkpoints, err := connect(databasePath(dir), forCheckpoints, 1)
	if err != nil {
		return nil, errors.Join(err, read.Close(), write.Close())
	}
	s := &Store{dir: dir, read: read, write: write, checkpoints: checkpoints, lessons: lessons, homeworkTurn: make(chan struct{}, 1)}
	s.upgradeBackup = upgradeBackup
	s.startWriter()
	s.bySignIn, err = read.PrepareContext(ctx, selectBySignIn)
	if err := errors.Join(err, s.holdFiles(ctx), s.readInstallation(ctx)); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

// Upgraded reports whether [Open] upgraded the database, and the path of the backup that it took first.
func (s *Store) Upgraded() (backup string, ok bool) { return s.upgradeBackup, s.upgradeBackup != "" }

// holdFiles opens the two connections that last as long as the store.
func (s *Store) holdFiles(ctx context.Context) error {
	const read = `SELECT count(*) FROM sqlite_schema`
	if _, err := s.write.ExecContext(ctx, read); err != nil {
		return err
	}
	if _, err := s.checkpoints.ExecContext(ctx, read); err != nil {
		return err
	}
	return s.health.start(s.dir)
}

// Close closes the database.
func (s *Store) Close() error {
	s.rows.close()
	return errors.Join(s.read.Close(), s.checkpoints.Close(), s.write.Close())
}

// Ping reports whether the database can be read.
func (s *Store) Ping(ctx context.Context) error {
	var anyone bool
	return s.read.QueryRowContext(ctx, `SELECT EXISTS (SELECT 1 FROM teachers)`).Scan(&anyone)
}

// transact commits what do writes, or nothing if it fails. Cancelling ctx does
// not cancel it, because a cancelled write can report failure and be committed
// all the same. For that reason do uses tx's methods that take no context.
func (s *Store) transact(ctx context.Context, do func(*sql.Tx) error) error {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), writeTimeout)
	defer cancel()
	return s.transactUntil(ctx, do)
}

// transactUntil is transact with ctx as its only time limit.
func (s *Store) transactUntil(ctx context.Context, do func(*sql.Tx) error) (err error) {
	defer func() { err = blameDisk(s.health.noteWrite(explain(s.dir, err))) }()
	tx, err := s.write.BeginTx(ctx, nil)
	if err != nil {
		return fmt.Errorf("begin: %w", err)
	}
	defer tx.Rollback()
	if err := do(tx); err != nil {
		return err
	}
	if err := s.health.checkFiles(); err != nil {
		return err
	}
	if err := tx.Commit(); err != nil {
		return fmt.Errorf("commit: %w", err)
	}
	s.commits.Add(1)
	return nil
}

// blameDisk wraps a write's error in [ErrDisk] if the disk or a shortage caused it.
func blameDisk(err error) error {
	if isShortage(err) || resultCode(err) == sqlite3.SQLITE_IOERR {
		return fmt.Errorf("%w: %w", ErrDisk, err)
	}
	return err
}

func connect(path, options string, connections int) (*sql.DB, error) {
	connector, err := sqlite.NewConnector(fileURI(path, options))
	if err != nil {
		return nil, fmt.Errorf("open %s: %w", path, err)
	}
	db := sql.OpenDB(explainingConnector{connector, filepath.Dir(path)})
	db.SetMaxOpenConns(connections)
	db.SetMaxIdleConns(connections)
	return db, nil
}

func fileURI(path, options string) string {
	file := url.URL{Path: filepath.ToSlash(path)}
	return "file:" + file.EscapedPath() + "?" + options
}
