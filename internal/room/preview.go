package room

import (
	"context"
	"time"

	"lastcoin/internal/session"
)

// A preview ends when nobody has looked at it for a while, and in any case some time after it began.
const (
	PreviewIdle     = 30 * time.Minute
	PreviewLifetime = 3 * time.Hour
)

// Preview starts a room that saves nothing, and runs beat in it once a period.
// No look-up leads to the room, and it is not among the [Registry.Live] ones.
func (g *Registry) Preview(s *session.Session, period time.Duration, beat Command) (*Room, error) {
	g.mu.Lock()
	if g.ctx.Err() != nil {
		g.mu.Unlock()
		return nil, ErrNotSaved
	}
	r := g.start(s.Info().ID, unsaved{s}, time.Time{})
	delete(g.rooms, r.id)
	r.Touch()
	g.working.Go(func() { r.rehearse(period, beat) })
	g.mu.Unlock()

	<-r.ready
	if r.loadErr != nil {
		return nil, r.loadErr
	}
	// The console's first view was made before any phone had been heard.
	return r, r.Do(func(_ *session.Session, _ session.Moment) error {
		r.keepSeatsAlive()
		r.publish(session.Changes{Board: true}, time.Time{})
		return nil
	})
}

// keepSeatsAlive keeps fictional phones awake. Only the teacher keeps the room in use.
func (r *Room) keepSeatsAlive() {
	now := r.clock.read().steady
	for _, seat := range r.seats {
		seat.lastSeen.Store(now.UnixMilli())
	}
}

// Stop ends the room, and returns once its watchers have been told.
func (r *Room) Stop() {
	r.stop()
	<-r.stopped
}

// Stopped is closed when the room has ended.
func (r *Room) Stopped() <-chan struct{} { return r.stopped }

// rehearse runs beat once a period, until the preview has been idle or open for too long.
func (r *Room) rehearse(period time.Duration, beat Command) {
	defer r.stop()
	ticker := time.NewTicker(period)
	defer ticker.Stop()
	began := time.Now()
	for time.Since(began) < PreviewLifetime && r.unusedFor() < PreviewIdle {
		err := r.Do(func(s *session.Session, m session.Moment) error {
			r.keepSeatsAlive()
			return beat(s, m)
		})
		if err != nil {
			return
		}
		select {
		case <-r.stopped:
			return
		case <-ticker.C:
		}
	}
}

// unsaved is the storage of a preview. As no save fails, its lesson is loaded only once.
type unsaved struct{ session *session.Session }

func (u unsaved) Session(context.Context, int64) (*session.Session, error) { return u.session, nil }

func (unsaved) Save(int64, []session.Row) error { return nil }
