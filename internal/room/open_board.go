package room

import (
	"time"

	"lastcoin/internal/session"
)

// boardOpenFor is how long a board counts as open after it was last heard from.
// It is longer than the 10 s between a stream's heartbeats.
const boardOpenFor = 12 * time.Second

// NoteBoard records that a screen is showing the board now. If none was, it returns once the consoles know.
func (r *Room) NoteBoard() {
	r.boardSeen.Store(r.clock.read().steady.UnixMilli())
	if !r.consoleSaysBoardOpen() {
		// The empty command only wakes the room. If it fails, the next pulse tells the consoles.
		_ = r.Do(func(*session.Session, session.Moment) error { return nil })
	}
}

func (r *Room) boardOpen() bool {
	return r.clock.read().steady.UnixMilli()-r.boardSeen.Load() < boardOpenFor.Milliseconds()
}

func (r *Room) consoleSaysBoardOpen() bool {
	view, _ := r.Console.Latest()
	return view.BoardOpen
}
