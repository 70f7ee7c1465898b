package webtest

import (
	"bytes"
	"context"
	"crypto/rand"
	"os"
	"path/filepath"
	"sync"
	"testing"

	"lastcoin/internal/lesson/lessons"
	"lastcoin/internal/store"
)

const databaseFile = "lastcoin.db"

// database is the file of a server that has never been used.
type database struct {
	content      []byte
	installation string
}

// migrated is made once, because running the migrations costs more than most tests do.
var migrated = sync.OnceValues(func() (database, error) {
	dir, err := os.MkdirTemp("", "webtest")
	if err != nil {
		return database{}, err
	}
	defer os.RemoveAll(dir)
	db, err := store.Open(context.Background(), dir, lessons.List)
	if err != nil {
		return database{}, err
	}
	if err := db.Close(); err != nil {
		return database{}, err
	}
	content, err := os.ReadFile(filepath.Join(dir, databaseFile))
	return database{content, db.Installation()}, err
})

// newFolder returns a data folder with an unused database, whose installation has a name of its own.
func newFolder(t testing.TB) string {
	t.Helper()
	db, err := migrated()
	Must(t, err)
	dir, name := t.TempDir(), rand.Text()[:len(db.installation)]
	content := bytes.ReplaceAll(db.content, []byte(db.installation), []byte(name))
	Must(t, os.WriteFile(filepath.Join(dir, databaseFile), content, 0o600))
	return dir
}
