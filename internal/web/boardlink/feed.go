package boardlink

import (
	"errors"
	"math"
	"sync"
	"sync/atomic"
	"time"

	"lastcoin/internal/room"
	"lastcoin/internal/session"
	"lastcoin/internal/store"
)

const (
	// pulse is how often a feed looks its link up, so that nothing else has to
	// report a deleted session, a disabled account or a class that has left.
	pulse = time.Second
	// lingering is how long a feed outlasts its last viewer.
	lingering = time.Minute
)

// View is what a link shows.
type View struct {
	Board     *session.BoardView // nil while the link is blank
	Undecided bool
}

// Feed relays the board that one link shows, and ends when the link stops
// working. It numbers its views itself, because a link can return to an earlier
// room, and a page ignores version numbers from a room that it has left.
type Feed struct {
	room.Source[View]
	links     *Links
	teacherID int64
	token     string
	used      atomic.Int64 // Unix milliseconds
	woken     chan struct{}

	mu    sync.Mutex
	shown *room.Room // nil while the link is blank
}

// Feed returns the feed of the link that has token, or [store.ErrNotFound].
func (l *Links) Feed(token string) (*Feed, error) {
	l.mu.Lock()
	f := l.feeds[token]
	l.mu.Unlock()
	if f != nil {
		f.Touch()
		return f, nil
	}
	link, err := l.db.BoardLinkByToken(l.ctx, token)
	if err != nil {
		return nil, err
	}
	f = &Feed{links: l, teacherID: link.TeacherID, token: token, woken: make(chan struct{}, 1)}
	f.Touch()
	if err := f.Refresh(); err != nil {
		return nil, err
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.feeds[token] == nil && l.ctx.Err() == nil {
		l.feeds[token] = f
		l.working.Go(f.run)
	}
	return l.feeds[token], l.ctx.Err()
}

// Touch keeps the feed running for a while longer.
func (f *Feed) Touch() { f.used.Store(time.Now().UnixMilli()) }

// NoteBoard is [room.Room.NoteBoard] for the room that the link shows, if it shows one.
func (f *Feed) NoteBoard() {
	f.mu.Lock()
	shown := f.shown
	f.mu.Unlock()
	if shown != nil {
		shown.NoteBoard()
	}
}

// Refresh looks the link up and publishes what it shows. If that fails, the feed stays on its room.
func (f *Feed) Refresh() error {
	f.mu.Lock()
	defer f.mu.Unlock()
	link, err := f.links.Of(f.teacherID)
	switch {
	case err != nil:
		return err
	case link.Token != f.token:
		return store.ErrNotFound
	case link.SessionID == 0:
		f.shown = nil
		f.Publish(View{Undecided: link.Undecided})
		return nil
	}
	r, err := f.links.rooms.Get(link.SessionID)
	if err == nil {
		f.shown = r
		f.publishBoard()
	}
	return err
}

// publishBoard must be called with f.mu held.
func (f *Feed) publishBoard() {
	if f.shown != nil && !f.shown.Info().Closed {
		board, _ := f.shown.Board.Latest()
		f.Publish(View{Board: board})
	}
}

func (f *Feed) wake() {
	select {
	case f.woken <- struct{}{}:
	default: // already woken
	}
}

func (f *Feed) run() {
	for f.links.ctx.Err() == nil && time.Since(time.UnixMilli(f.used.Load())) < lingering {
		f.relay()
		if errors.Is(f.Refresh(), store.ErrNotFound) {
			break
		}
	}
	f.links.mu.Lock()
	delete(f.links.feeds, f.token)
	f.links.mu.Unlock()
	f.Close()
}

// relay passes on the board's changes until it is time to look the link up again.
func (f *Feed) relay() {
	var changed <-chan struct{}
	f.mu.Lock()
	if f.shown != nil {
		var stop func()
		changed, stop = f.shown.Board.Watch(math.MaxInt) // no limit, so that none of the board's own viewers is dropped
		defer stop()
	}
	f.mu.Unlock()
	for due := time.After(pulse); ; {
		f.mu.Lock()
		f.publishBoard()
		f.mu.Unlock()
		select {
		case _, open := <-changed:
			if !open { // the room has stopped
				changed = nil
			}
		case <-due:
			return
		case <-f.woken:
			return
		case <-f.links.ctx.Done():
			return
		}
	}
}
