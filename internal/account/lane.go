package account

import (
	"context"
	"runtime/debug"
)

// maxInLane lets a whole staff room sign in at once, and keeps the longest wait
// to a few seconds.
const maxInLane = 64

// A lane hashes one password at a time, which bounds the memory and processor
// time that signing in can take from lessons.
type lane struct {
	places chan struct{} // those hashing or waiting to
	turn   chan struct{} // the one hashing
}

func newLane() lane {
	return lane{places: make(chan struct{}, maxInLane), turn: make(chan struct{}, 1)}
}

func (l lane) enter(ctx context.Context) error {
	select {
	case l.places <- struct{}{}:
	default:
		return ErrBusy
	}
	select {
	case l.turn <- struct{}{}:
		return nil
	case <-ctx.Done():
		<-l.places
		return ctx.Err()
	}
}

func (l lane) leave() {
	if len(l.places) == 1 {
		// A hash takes more memory than the whole idle server, and left alone
		// the runtime would keep it for minutes.
		debug.FreeOSMemory()
	}
	<-l.turn
	<-l.places
}
