// Package archive reads, pools and erases stored sessions, and keeps their live
// rooms in step with the database.
package archive

import (
	"sync/atomic"

	"lastcoin/internal/room"
	"lastcoin/internal/store"
)

// Archive is every stored session. It is safe for concurrent use.
type Archive struct {
	store *store.Store
	rooms *room.Registry
	// busy is held while a pool is made or cleared, a co-teacher added, or a session handed over or deleted.
	// Otherwise a pool could be stored just after the check that would have cleared it.
	busy chan struct{}

	sharingChanges atomic.Int64
}

// New returns the archive of db, whose live sessions are in rooms.
func New(db *store.Store, rooms *room.Registry) *Archive {
	return &Archive{store: db, rooms: rooms, busy: make(chan struct{}, 1)}
}

func (a *Archive) lock() (unlock func()) {
	a.busy <- struct{}{}
	return func() { <-a.busy }
}
