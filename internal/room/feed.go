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

// Feed holds the latest saved view of one screen, and signals those who watch it.
// It keeps no history: a slow watcher skips to the newest view.
type Feed[V any] struct {
	mu       sync.Mutex
	view     *V
	version  Version
	watchers []chan struct{} // oldest first
	closed   bool
	muted    bool // see Seat.Act
}

// Latest returns the current view, which must not be modified.
func (f *Feed[V]) Latest() (*V, Version) {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.view, f.version
}

// Watch returns a channel that is signalled when the view changes, and closed when the feed ends.
// Past limit watchers the oldest is ended, since it is the likeliest to be a phone's dead connection.
func (f *Feed[V]) Watch(limit int) (changed <-chan struct{}, stop func()) {
	watcher := make(chan struct{}, 1)
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.closed {
		limit = 0
	}
	f.watchers = append(f.watchers, watcher)
	f.keepNewest(limit)

	return watcher, func() {
		f.mu.Lock()
		defer f.mu.Unlock()
		f.watchers = slices.DeleteFunc(f.watchers, func(other chan struct{}) bool { return other == watcher })
	}
}

// keepNewest ends all but n watchers. f.mu must be held.
func (f *Feed[V]) keepNewest(n int) {
	for len(f.watchers) > n {
		close(f.watchers[0])
		f.watchers = f.watchers[1:]
	}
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

// announce publishes view under a new version. If view is nil, the current view gets the new version.
func (f *Feed[V]) announce(view *V) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.view == nil {
		f.version.Epoch = rand.Uint32()
	}
	f.view = cmp.Or(view, f.view)
	f.version.Number++
	if f.muted && len(f.watchers) == 1 { // with several, nobody knows whose page acted
		return
	}
	for _, watcher := range f.watchers {
		select {
		case watcher <- struct{}{}:
		default: // already signalled
		}
	}
}

func (f *Feed[V]) close() {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.closed = true
	f.keepNewest(0)
}
