package archive

import (
	"context"
	"slices"

	"lastcoin/internal/archive/history"
	"lastcoin/internal/room"
	"lastcoin/internal/session"
)

// maxPooled is how many earlier classes a board is pooled with.
const maxPooled = 20

// CanPool reports whether a teacher has an earlier class with a room's rules, and whether
// the school's would add to them. It only decides an offer, so a failure to find out counts as no.
func (a *Archive) CanPool(ctx context.Context, teacherID int64, r *room.Room) (mine, school bool) {
	own, _ := a.store.Poolable(ctx, teacherID, history.Mine, r.Info(), maxPooled)
	all, _ := a.store.Poolable(ctx, teacherID, history.All, r.Info(), maxPooled)
	return len(own) > 0, len(all) > 0 && !slices.Equal(all, own)
}

// Pool adds the earlier classes in a teacher's scope to a room's charts. It returns
// [session.ErrNotNow] if there are none, or if the rules could still change.
func (a *Archive) Pool(ctx context.Context, teacherID int64, scope history.Scope, r *room.Room) error {
	if !r.Info().Drawn() {
		return session.ErrNotNow
	}
	defer a.lock()()
	ids, err := a.store.Poolable(ctx, teacherID, scope, r.Info(), maxPooled)
	if err != nil {
		return err
	}
	groups, err := a.Groups(ctx, ids)
	if err != nil {
		return err
	}
	if len(groups) == 0 {
		return session.ErrNotNow
	}
	return setPool(r, groups[0].Pool())
}

// Unpool shows a room's class alone again.
func (a *Archive) Unpool(r *room.Room) error { return setPool(r, nil) }

func setPool(r *room.Room, pool *session.Pool) error {
	return r.Do(func(s *session.Session, _ session.Moment) error {
		s.SetPool(pool)
		return nil
	})
}
