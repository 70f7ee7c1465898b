package room

import (
	"cmp"
	"math/rand/v2"
	"reflect"
	"slices"
	"strconv"
	"sync"
)

// Version orders a feed's views. The epoch is new each time a room is loaded,
// and numbers compare only within one.
type Version struct {
	Epoch  uint32
	Number int
}

func (v Version) String() string {
	return strconv.FormatUint(uint64(v.Epoch), 36) + "." + strconv.Itoa(v.Number)
}

// Feed holds the latest saved view of one screen, and notifies those who watch it.
// It keeps no history: a slow watcher skips to the newest view.
type Feed[V any] struct {
	mu       sync.Mutex
	view     *V
	version  Version
	watchers []*watcher // replaced, never modified
	closed   bool
}

type watcher struct{ notify func(open bool) }

// Latest returns the current view, which must not be modified.
func (f *Feed[V]) Latest() (*V, Version) {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.view, f.version
}

// Watch has notify called when the view changes, and with false when the feed
// ends. It runs on the publisher's goroutine, and must not block. Past limit
// watchers the oldest is ended, since it is the likeliest to be a phone's dead connection.
func (f *Feed[V]) Watch(limit int, notify func(open bool)) (stop func()) {
	w := &watcher{notify}
	f.mu.Lock()
	all := append(slices.Clip(f.watchers), w)
	if f.closed {
		limit = 0
	}
	excess := max(len(all)-limit, 0)
	f.watchers = all[excess:]
	f.mu.Unlock()
	notifyAll(all[:excess], false)

	return func() {
		f.mu.Lock()
		defer f.mu.Unlock()
		f.watchers = slices.DeleteFunc(slices.Clone(f.watchers), func(other *watcher) bool { return other == w })
	}
}

// Signals is [Feed.Watch] for a goroutine that waits: changed is signalled, and ended closed.
func (f *Feed[V]) Signals(limit int) (changed, ended <-chan struct{}, stop func()) {
	change, end := make(chan struct{}, 1), make(chan struct{})
	return change, end, f.Watch(limit, func(open bool) {
		if !open {
			close(end)
			return
		}
		select {
		case change <- struct{}{}:
		default: // already signalled
		}
	})
}

func (f *Feed[V]) watching() int {
	f.mu.Lock()
	defer f.mu.Unlock()
	return len(f.watchers)
}

// publish must not be called by two goroutines at once.
func (f *Feed[V]) publish(view V) {
	if latest, _ := f.Latest(); latest == nil || !reflect.DeepEqual(latest, &view) {
		f.announce(&view)
	}
}

// announce gives a new version to view or, if that is nil, to the view that the feed has.
func (f *Feed[V]) announce(view *V) {
	f.mu.Lock()
	if f.view == nil {
		f.version.Epoch = rand.Uint32()
	}
	f.view = cmp.Or(view, f.view)
	f.version.Number++
	watchers := f.watchers
	f.mu.Unlock()
	notifyAll(watchers, true)
}

func (f *Feed[V]) close() {
	f.mu.Lock()
	watchers := f.watchers
	f.watchers, f.closed = nil, true
	f.mu.Unlock()
	notifyAll(watchers, false)
}

func notifyAll(watchers []*watcher, open bool) {
	for _, w := range watchers {
		w.notify(open)
	}
}
