package archive

import (
	"context"
	"fmt"
	"log/slog"

	"lastcoin/internal/chore"
	"lastcoin/internal/session"
)

// Erase deletes a session and every pool that holds its counts, and overwrites them on disk.
func (a *Archive) Erase(ctx context.Context, id int64) error {
	defer a.store.Scrub(ctx)
	return a.delete(ctx, id)
}

// Retain calls [Archive.EraseUnused] every hour until ctx ends.
func (a *Archive) Retain(ctx context.Context, days int, log *slog.Logger) {
	chore.Hourly(ctx, log, "erasing old sessions", func() error { return a.EraseUnused(ctx, days, log) })
}

// EraseUnused erases the sessions that their teachers have left alone for so many days.
func (a *Archive) EraseUnused(ctx context.Context, days int, log *slog.Logger) error {
	expired, err := a.store.UnusedSince(ctx, a.rooms.TrustedNow().AddDate(0, 0, -days))
	if err != nil || len(expired) == 0 {
		return err
	}
	defer a.store.Scrub(ctx)
	for _, id := range expired {
		if err := ctx.Err(); err != nil {
			return err
		}
		if err := a.delete(ctx, id); err != nil {
			return err
		}
		log.Info("old session erased", "session", id)
	}
	return nil
}

// delete removes the pools first, so that none outlives the session if it is cut short.
func (a *Archive) delete(ctx context.Context, id int64) error {
	defer a.lock()()
	others, err := a.store.PooledWith(ctx, id)
	if err != nil {
		return err
	}
	if err := a.clearPools(ctx, others); err != nil {
		return err
	}
	defer a.rooms.Evict(id)
	return a.store.DeleteSession(ctx, id)
}

func (a *Archive) clearPools(ctx context.Context, ids []int64) error {
	for _, id := range ids {
		if err := a.clearPool(ctx, id); err != nil {
			return fmt.Errorf("clear the pool of session %d: %w", id, err)
		}
	}
	return nil
}

// clearPool clears a session's pool in the database and in its live room,
// which would otherwise go on showing the pool and store it again.
func (a *Archive) clearPool(ctx context.Context, id int64) error {
	if err := a.store.ClearPool(ctx, id); err != nil {
		return err
	}
	if r := a.rooms.InMemory(id); r != nil {
		return r.Do(func(s *session.Session, _ session.Moment) error {
			s.SetPool(nil)
			return nil
		})
	}
	return nil
}
