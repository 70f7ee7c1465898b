package archive

import (
	"context"
	"log/slog"

	"lastcoin/internal/chore"
)

// Share lets the whole school see a session's results.
func (a *Archive) Share(ctx context.Context, id int64) error {
	defer a.sharingChanged()
	return a.store.ShareResults(ctx, id)
}

// Withdraw makes a session's results private again, and takes them out of colleagues' pools.
func (a *Archive) Withdraw(ctx context.Context, id int64) error {
	if err := a.store.WithdrawResults(ctx, id); err != nil {
		return err
	}
	return a.ClearStalePools(ctx)
}

// AddCoTeachers adds teachers to a session. If its pool holds a class that
// one of them may not read, the pool is cleared before they can see it.
func (a *Archive) AddCoTeachers(ctx context.Context, id int64, teacherIDs []int64) error {
	defer a.sharingChanged()
	defer a.lock()()
	hidden, err := a.store.PoolHiddenFrom(ctx, id, teacherIDs)
	if err != nil {
		return err
	}
	if hidden {
		if err := a.clearPool(ctx, id); err != nil {
			return err
		}
	}
	return a.store.AddCoTeachers(ctx, id, teacherIDs...)
}

// RemoveCoTeacher takes a teacher off a session, and that session out of the pools that they can see.
func (a *Archive) RemoveCoTeacher(ctx context.Context, id, teacherID int64) error {
	if err := a.store.RemoveCoTeacher(ctx, id, teacherID); err != nil {
		return err
	}
	return a.ClearStalePools(ctx)
}

// ClearStalePools clears every pool that holds a class which its session's owner
// or a co-teacher may no longer read. Call it after anyone has lost a role.
func (a *Archive) ClearStalePools(ctx context.Context) error {
	ctx = context.WithoutCancel(ctx) // closing the page must not leave a pool behind
	defer a.sharingChanged()
	defer a.lock()()
	stale, err := a.store.StalePools(ctx)
	if err != nil || len(stale) == 0 {
		return err
	}
	defer a.store.Scrub(ctx)
	return a.clearPools(ctx, stale)
}

// SweepPools calls [Archive.ClearStalePools] now and every hour until ctx ends,
// in case a crash or a full disk cut one of its other calls short.
func (a *Archive) SweepPools(ctx context.Context, log *slog.Logger) {
	chore.Hourly(ctx, log, "clearing stale pools", func() error { return a.ClearStalePools(ctx) })
}
