package main

import (
	"context"
	"errors"
	"fmt"
	"io"

	"lastcoin/internal/lesson/lessons"
	"lastcoin/internal/store"
)

// open opens the folder's database. If it had to create or upgrade it, it writes a message to notices.
func (f folder) open(ctx context.Context, notices io.Writer) (*store.Store, error) {
	isNew := errors.Is(store.Exists(string(f)), store.ErrNoDatabase)
	db, err := store.Open(ctx, string(f), lessons.List)
	if err != nil {
		return nil, err
	}
	if isNew {
		f.announceNew(notices)
	}
	if backup, ok := db.Upgraded(); ok {
		fmt.Fprintf(notices, "Upgraded the database. To go back, run the older program's restore on %s.\n", backup)
	}
	return db, nil
}

// announceNew says that a new database was created, which tells
// someone if they ran a command from the wrong folder.
func (f folder) announceNew(w io.Writer) {
	fmt.Fprintf(w, "Created a new database in %s. If your school's data is elsewhere, set LASTCOIN_DATA to that folder and run this again.\n", f)
}
