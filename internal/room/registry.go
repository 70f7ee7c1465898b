package room

import (
	"context"
	"fmt"
	"log/slog"
	"maps"
	"slices"
	"sync"
	"time"

	"lastcoin/internal/session"
)

// Storage keeps one kind of room's lessons.
type Storage interface {
	Session(ctx context.Context, id int64) (*session.Session, error)
	// Save stores all of the rows, or none.
	Save(id int64, rows []session.Row) error
}

// Database keeps every session. Look-ups fail with [session.ErrNoSession].
type Database interface {
	Storage
	SessionByCode(ctx context.Context, code session.Code) (int64, error)
	SessionByBoard(ctx context.Context, token string) (int64, error)
	Beat(ctx context.Context, now time.Time) error
	// LastBeat is zero if there has been none.
	LastBeat(ctx context.Context) (time.Time, error)
	ResumeClocks(ctx context.Context, now time.Time) ([]int64, error)
}

// Registry loads rooms on demand and lets idle ones go.
type Registry struct {
	db      Database
	log     *slog.Logger
	clock   *clock
	ctx     context.Context // ends every room
	cancel  context.CancelFunc
	working sync.WaitGroup

	mu     sync.Mutex
	rooms  map[int64]*Room
	byCode map[session.Code]*Room // spares each tap a query
	halted map[int64]time.Time    // how far a room had played when it stopped with its clock running
}

// Open returns a registry holding the rooms whose clocks were running when the
// server last stopped, with the lost time given back.
func Open(ctx context.Context, db Database, log *slog.Logger) (*Registry, error) {
	return open(ctx, db, log, Now)
}

func open(ctx context.Context, db Database, log *slog.Logger, now func() time.Time) (*Registry, error) {
	lastUp, err := db.LastBeat(ctx)
	if err != nil {
		return nil, fmt.Errorf("read the heartbeat: %w", err)
	}
	running, err := db.ResumeClocks(ctx, now())
	if err != nil {
		return nil, fmt.Errorf("resume running clocks: %w", err)
	}
	g := &Registry{
		db: db, log: log, clock: newClock(now, lastUp),
		rooms: map[int64]*Room{}, byCode: map[session.Code]*Room{}, halted: map[int64]time.Time{},
	}
	g.ctx, g.cancel = context.WithCancel(context.WithoutCancel(ctx))
	for _, id := range running {
		g.room(id)
	}
	g.working.Go(g.janitor)
	return g, nil
}

// Close stops every room, which ends every watcher, and waits for saves under way.
func (g *Registry) Close() {
	g.mu.Lock()
	g.cancel()
	g.mu.Unlock()
	g.working.Wait()
}

// Get returns a session's room, loading it if need be.
func (g *Registry) Get(id int64) (*Room, error) {
	r := g.room(id)
	if r == nil {
		return nil, ErrNotSaved
	}
	<-r.ready
	return r, r.loadErr
}

// ByCode returns the room that students join with code.
func (g *Registry) ByCode(ctx context.Context, code session.Code) (*Room, error) {
	g.mu.Lock()
	r := g.byCode[code]
	if r != nil && r.Info().Code == code {
		r.Touch()
		g.mu.Unlock()
		return r, nil
	}
	g.mu.Unlock()

	r, err := g.found(g.db.SessionByCode(ctx, code))
	if err != nil {
		return nil, err
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.rooms[r.id] == r {
		g.byCode[code] = r
	}
	return r, nil
}

// ByBoard returns the room whose board has token.
func (g *Registry) ByBoard(ctx context.Context, token string) (*Room, error) {
	return g.found(g.db.SessionByBoard(ctx, token))
}

// Live returns the rooms that are in memory.
func (g *Registry) Live() []*Room {
	g.mu.Lock()
	defer g.mu.Unlock()
	return slices.DeleteFunc(slices.Collect(maps.Values(g.rooms)), func(r *Room) bool {
		console, _ := r.Console.Latest()
		return console == nil // still loading
	})
}

// InMemory returns a session's room if it is loaded or loading, and otherwise nil.
func (g *Registry) InMemory(id int64) *Room {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.rooms[id]
}

// Evict stops a session's room, if it has one. It is for sessions just deleted.
func (g *Registry) Evict(id int64) {
	if r := g.InMemory(id); r != nil {
		r.Stop()
	}
}

func (g *Registry) found(id int64, err error) (*Room, error) {
	if err != nil {
		return nil, err
	}
	return g.Get(id)
}

// room returns a session's room, which may still be loading, or nil after Close.
func (g *Registry) room(id int64) *Room {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.ctx.Err() != nil {
		return nil
	}
	r := g.rooms[id]
	if r == nil {
		r = g.start(id, g.db, g.halted[id])
	}
	r.Touch()
	return r
}

// start must be called with g.mu held.
func (g *Registry) start(id int64, storage Storage, playedTo time.Time) *Room {
	ctx, stop := context.WithCancel(g.ctx)
	r := &Room{
		id:        id,
		requests:  make(chan request, queueLength),
		ready:     make(chan struct{}),
		stop:      stop,
		stopped:   make(chan struct{}),
		byKey:     map[session.Key]*Seat{},
		mayReturn: map[session.Key]bool{},
		storage:   storage,
		clock:     g.clock,
		playedTo:  playedTo,
		log:       g.log.With("session", id),
		rng:       NewRand(),
	}
	g.rooms[id] = r
	g.working.Go(func() {
		r.run(ctx)
		g.mu.Lock()
		g.noteHalt(r)
		g.forget(r)
		g.mu.Unlock()
		r.closeFeeds()
		close(r.stopped)
	})
	return r
}

// noteHalt records when a stopped room was last played, so that its clock gets the
// lost time back when it is loaded again. It must be called with g.mu held.
func (g *Registry) noteHalt(r *Room) {
	switch info := r.Info(); {
	case info == nil: // it never loaded
	case info.Running() && g.rooms[r.id] == r:
		g.halted[r.id] = r.playedTo
	default:
		delete(g.halted, r.id)
	}
}

// forget must be called with g.mu held.
func (g *Registry) forget(r *Room) {
	r.stop()
	if g.rooms[r.id] == r {
		delete(g.rooms, r.id)
	}
	maps.DeleteFunc(g.byCode, func(_ session.Code, other *Room) bool { return other == r })
}
