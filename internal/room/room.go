// Package room runs sessions while they are live.
//
// One goroutine owns each room's lesson. It applies every command that is waiting,
// saves the result, and only then publishes new views and replies to the senders:
// nobody sees or is told anything that is not yet on disk. If the save fails, the room
// goes back to what is stored, and holds its clock until one succeeds.
package room

import (
	"context"
	cryptorand "crypto/rand"
	"errors"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"runtime/debug"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"lastcoin/internal/session"
)

var (
	// ErrNotSaved means that a command had no effect, and may be sent again. It wraps the cause.
	ErrNotSaved = errors.New("room: not saved")
	// ErrStopped is an [ErrNotSaved] from a room that has stopped, as in a restart.
	ErrStopped = fmt.Errorf("%w: the room has stopped", ErrNotSaved)
)

const (
	// pulse is how often a room with nothing due refreshes the console's counts.
	pulse = time.Second
	// queueLength holds a whole hall's taps during one slow commit.
	queueLength = 256
)

// Command is something done to a lesson, on the room's goroutine.
type Command func(*session.Session, session.Moment) error

type request struct {
	command Command
	from    *Seat // set if the HTTP response will carry that seat's view
	done    chan error
}

// muteSeat mutes or unmutes the stream of the seat that sent the request, if
// one did. It is muted when the HTTP response will carry the new view.
func (req request) muteSeat(muted bool) {
	if req.from != nil {
		req.from.muted = muted
	}
}

// Room is a live session. It is safe for concurrent use.
type Room struct {
	Board   Feed[session.BoardView]
	Console Feed[session.ConsoleView]
	// RemoteBoard is for students. It is a feed of its own, so that they cannot crowd out the projector.
	RemoteBoard Feed[session.RemoteBoardView]

	newcomers, returners Feed[session.DoorView]

	id        int64
	info      atomic.Pointer[session.Info] // as last saved
	used      atomic.Int64                 // Unix milliseconds of steady time
	boardSeen atomic.Int64                 // likewise; see NoteBoard
	clock     *clock
	requests  chan request
	ready     chan struct{} // closed once the first views are published, or loadErr is set
	loadErr   error
	stop      context.CancelFunc
	stopped   chan struct{}

	seatsMu   sync.RWMutex
	byKey     map[session.Key]*Seat
	mayReturn map[session.Key]bool // of dropped seats

	// The rest belongs to the room's goroutine.
	storage  Storage
	log      *slog.Logger
	session  *session.Session
	rng      *rand.Rand
	seats    []*Seat   // by student ID
	playedTo time.Time // the latest step that was saved; zero before the first
	failure  error     // why the latest step was not saved, or nil
}

// Now returns the time to the millisecond, as it is stored.
func Now() time.Time { return time.UnixMilli(time.Now().UnixMilli()) }

// NewRand returns a source of chance that is fit for making secrets.
func NewRand() *rand.Rand {
	var seed [32]byte
	_, _ = cryptorand.Read(seed[:]) // documented never to fail
	return rand.New(rand.NewChaCha8(seed))
}

// Info returns the session's row as last saved.
func (r *Room) Info() *session.Info { return r.info.Load() }

// Touch keeps the room in memory for a while longer.
func (r *Room) Touch() { r.used.Store(r.clock.read().steady.UnixMilli()) }

func (r *Room) unusedFor() time.Duration {
	return r.clock.read().steady.Sub(time.UnixMilli(r.used.Load()))
}

// Do runs a command and returns once its outcome is saved and published.
func (r *Room) Do(command Command) error { return r.do(command, nil) }

func (r *Room) do(command Command, from *Seat) error {
	req := request{command: command, from: from, done: make(chan error, 1)}
	select {
	case r.requests <- req:
	case <-r.stopped:
		return ErrStopped
	}
	select {
	case err := <-req.done:
		return err
	case <-r.stopped:
	}
	select {
	case err := <-req.done: // finished just before the room stopped
		return err
	default:
		return ErrStopped
	}
}

// run is the room's goroutine. A panic stops this room alone, and the next
// request loads it afresh.
func (r *Room) run(ctx context.Context) {
	markReady := sync.OnceFunc(func() { close(r.ready) })
	defer func() {
		if fault := recover(); fault != nil {
			r.log.Error("room stopped by a panic", "panic", fault, "stack", string(debug.Stack()))
			if r.Info() == nil {
				r.loadErr = fmt.Errorf("load session %d: %v", r.id, fault)
			}
		}
		markReady()
	}()

	if r.session, r.loadErr = r.storage.Session(ctx, r.id); r.loadErr != nil {
		return
	}
	r.publish(r.session.TakeChanges(), time.Time{})

	timer := time.NewTimer(pulse)
	defer timer.Stop()
	for batch := []request(nil); ; {
		wait, err := r.step(ctx, batch)
		if err != nil {
			r.log.Error("room stopped: cannot reload it", "error", err)
			return
		}
		markReady()
		timer.Reset(wait)
		batch = slices.Delete(batch, 0, len(batch))
		select {
		case <-ctx.Done():
			return
		case <-timer.C:
		case req := <-r.requests:
			batch = append(batch, req)
			for range len(r.requests) {
				batch = append(batch, <-r.requests)
			}
		}
	}
}

// step applies a batch of commands, saves the result and publishes it. It returns
// how long the room may then sleep. An empty batch only advances the clock.
func (r *Room) step(ctx context.Context, batch []request) (time.Duration, error) {
	m := r.moment()
	r.skipOutage(m.Now)
	r.session.Settle(m)
	outcomes := make([]error, len(batch))
	for i, req := range batch {
		outcomes[i] = req.command(r.session, m)
	}
	changes := r.session.TakeChanges()
	changes.Board = changes.Board || len(batch) == 0 || r.boardOpen() != r.consoleSaysBoardOpen()

	if len(changes.Rows) > 0 {
		if err := r.storage.Save(r.id, changes.Rows); err != nil {
			notSaved := fmt.Errorf("%w: %w", ErrNotSaved, err)
			err = r.hold(ctx, err)
			// Every command fails, even a refused one, whose refusal may
			// depend on an earlier command that was not saved.
			for _, req := range batch {
				req.done <- notSaved
			}
			return pulse, err
		}
	}
	r.playedTo, r.failure = m.Now, nil
	for i, req := range batch {
		req.muteSeat(outcomes[i] == nil)
	}
	r.publish(changes, r.clock.read().steady)
	for i, req := range batch {
		req.muteSeat(false)
		req.done <- outcomes[i]
	}
	if at, set := r.session.Alarm(); set {
		return min(at.Sub(r.clock.read().now), pulse), nil
	}
	return pulse, nil
}

// skipOutage gives the lesson's clock back the time since the last saved step, if the class could
// not play in it. While saves are failing, saving this change is how the room tries again.
func (r *Room) skipOutage(now time.Time) {
	switch {
	case r.playedTo.IsZero():
		r.playedTo = now
	case r.failure != nil || jumped(r.playedTo, now):
		r.session.Skip(r.playedTo, now)
	}
}

// hold goes back to what is stored after a failed save, and shows the clock stopped.
func (r *Room) hold(ctx context.Context, cause error) (err error) {
	if r.session, err = r.storage.Session(ctx, r.id); err != nil {
		return err
	}
	if r.failure == nil {
		r.failure = cause
		r.log.Error("not saved", "error", cause)
		r.session.Hold(r.playedTo)
		r.publish(r.session.TakeChanges(), time.Time{})
	}
	return nil
}

func (r *Room) moment() session.Moment {
	t := r.clock.read()
	return session.Moment{Now: t.now, Doubt: t.doubt, Rand: r.rng, Connected: func(id session.StudentID) bool {
		// A student with no seat yet joined in this very batch.
		return int(id) >= len(r.seats) || r.seats[id].connected(t.steady)
	}}
}

// publish replaces the views that changed. New seats count as last
// heard from at the time joined, on the steady clock.
func (r *Room) publish(changes session.Changes, joined time.Time) {
	if changes.Board {
		info := r.session.Info()
		r.info.Store(&info)
	}
	for _, id := range changes.Students {
		r.publishSeat(r.session.Student(id), joined)
	}
	if changes.Board {
		console := r.session.Console(r.moment())
		console.SaveFailure, console.BoardOpen = r.failure, r.boardOpen()
		r.Console.publish(console)
		r.Board.publish(console.Board)
		r.RemoteBoard.publish(console.Board.Remote())
		r.newcomers.publish(r.session.Door(false))
		r.returners.publish(r.session.Door(true))
	}
}

// closeFeeds tells every watcher that the room has stopped.
func (r *Room) closeFeeds() {
	r.Board.close()
	r.RemoteBoard.close()
	r.Console.close()
	for _, seat := range r.seats {
		seat.close()
	}
}
