package boardlink

import (
	"context"
	"errors"
	"math"
	"sync/atomic"
	"time"

	"lastcoin/internal/room"
	"lastcoin/internal/session"
	"lastcoin/internal/store"
)

const (
	// pulse is how often a feed looks at the time, to see whether its class has left.
	pulse = time.Second
	// lingering is how long a feed outlasts its last viewer.
	lingering = time.Minute
)

// View is what a link shows.
type View struct {
	Board *session.BoardView // nil while the link is blank
}

// Feed relays the board that one link leads to. It numbers its own views: a link
// can return to a room, and a page ignores an epoch that it has left.
type Feed struct {
	views     room.Source[View]
	links     *Links
	teacherID int64
	token     string
	used      atomic.Int64       // Unix milliseconds
	reloads   chan chan struct{} // each is closed once its reload is published
	ready     chan struct{}      // closed once there is a view
	stopped   chan struct{}
	err       error // why it stopped
}

// Feed returns the feed of the link that has token, or [store.ErrNotFound].
func (l *Links) Feed(ctx context.Context, token string) (*Feed, error) {
	f := l.running(token)
	if f == nil {
		link, err := l.db.BoardLinkByToken(ctx, token)
		if err != nil {
			return nil, err
		}
		if f, err = l.start(link); err != nil {
			return nil, err
		}
	}
	select {
	case <-f.ready:
		return f, nil
	case <-f.stopped:
		return nil, f.err
	}
}

// Latest returns the current view.
func (f *Feed) Latest() (*View, room.Version) { return f.views.Latest() }

// Watch is [room.Feed.Watch]. The feed ends when the link stops working.
func (f *Feed) Watch(limit int) (changed <-chan struct{}, stop func()) { return f.views.Watch(limit) }

// Touch keeps the feed running for a while longer.
func (f *Feed) Touch() { f.used.Store(time.Now().UnixMilli()) }

func (l *Links) running(token string) *Feed {
	l.mu.Lock()
	defer l.mu.Unlock()
	f := l.feeds[token]
	if f != nil {
		f.Touch()
	}
	return f
}

func (l *Links) start(link store.BoardLink) (*Feed, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if f := l.feeds[link.Token]; f != nil || l.ctx.Err() != nil {
		return f, l.ctx.Err()
	}
	f := &Feed{
		links: l, teacherID: link.TeacherID, token: link.Token,
		reloads: make(chan chan struct{}), ready: make(chan struct{}), stopped: make(chan struct{}),
	}
	f.Touch()
	l.feeds[f.token] = f
	l.working.Go(func() {
		for done := f.ready; done != nil; {
			done, f.err = f.relay(done)
		}
		l.mu.Lock()
		delete(l.feeds, f.token)
		l.mu.Unlock()
		f.views.Close()
		close(f.stopped)
	})
	return f, nil
}

// reloadFeeds returns once a teacher's link shows what is now stored, or has stopped.
func (l *Links) reloadFeeds(teacherID int64) {
	var feeds []*Feed
	l.mu.Lock()
	for _, f := range l.feeds {
		if f.teacherID == teacherID {
			feeds = append(feeds, f)
		}
	}
	l.mu.Unlock()
	for _, f := range feeds {
		done := make(chan struct{})
		select {
		case f.reloads <- done:
		case <-f.stopped:
		}
		select {
		case <-done:
		case <-f.stopped:
		}
	}
}

// relay reads where the link leads, publishes that board and closes loaded. It
// then passes on the board's changes until the link has to be read again, and
// returns the channel for that reading to close, or nil if the feed is to end.
func (f *Feed) relay(loaded chan struct{}) (next chan struct{}, err error) {
	shown, err := f.room()
	if err != nil {
		return nil, err
	}
	var changed <-chan struct{}
	if shown != nil {
		var stop func()
		changed, stop = shown.Board.Watch(math.MaxInt) // pushing out none of the board's own viewers
		defer stop()
	}
	f.publish(shown)
	close(loaded)

	ticker := time.NewTicker(pulse)
	defer ticker.Stop()
	for {
		select {
		case <-f.links.ctx.Done():
			return nil, f.links.ctx.Err()
		case next := <-f.reloads:
			return next, nil
		case _, open := <-changed:
			if !open {
				changed = nil // the room has stopped, and the next pulse finds out why
			} else if !shown.Info().Closed {
				f.publish(shown)
			}
		case now := <-ticker.C:
			switch {
			case now.Sub(time.UnixMilli(f.used.Load())) >= lingering:
				return nil, nil
			case shown == nil:
			case changed != nil && shown.Info().InClass(now):
				shown.Touch()
			default:
				return make(chan struct{}), nil
			}
		}
	}
}

// room returns the room that the link shows now, or nil if it is blank.
func (f *Feed) room() (*room.Room, error) {
	link, err := f.links.Of(f.teacherID)
	switch {
	case err != nil:
		return nil, err
	case link.Token != f.token:
		return nil, store.ErrNotFound
	case !inClass(link.Info, time.Now()):
		return nil, nil
	}
	r, err := f.links.rooms.Get(link.Info.ID)
	if errors.Is(err, session.ErrNoSession) { // deleted a moment ago
		return nil, nil
	}
	return r, err
}

func (f *Feed) publish(shown *room.Room) {
	var view View
	if shown != nil {
		view.Board, _ = shown.Board.Latest()
	}
	f.views.Publish(view)
}
