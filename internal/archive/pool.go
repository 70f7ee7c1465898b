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

// PoolOffer returns a function for one console. It reports whether a teacher has an earlier class with a
// room's rules, and whether the school's would add to them. It looks again only after sharing has changed.
func (a *Archive) PoolOffer(ctx context.Context, teacherID int64, r *room.Room) func() (mine, school bool) {
	var mine, school bool
	checked := int64(-1)
	return func() (bool, bool) {
		if now := a.sharingChanges.Load(); now != checked {
			// This only decides an offer, so a failure to find out counts as no.
			own, _ := a.store.Poolable(ctx, teacherID, history.Mine, r.Info(), maxPooled)
			all, _ := a.store.Poolable(ctx, teacherID, history.All, r.Info(), maxPooled)
			mine, school, checked = len(own) > 0, len(all) > 0 && !slices.Equal(all, own), now
		}
		return mine, school
	}
}

// sharingChanged brings the offers to pool up to date on every open console.
func (a *Archive) sharingChanged() {
	a.sharingChanges.Add(1)
	a.rooms.RedrawConsoles()
}

// Pool adds up the earlier classes in a teacher's scope, and calls set with the result. It returns
// [session.ErrNotNow] if there are none, or if the session's rules could still change.
func (a *Archive) Pool(ctx context.Context, teacherID int64, scope history.Scope, info *session.Info, set func(*session.Pool) error) error {
	if !info.Drawn() {
		return session.ErrNotNow
	}
	defer a.lock()()
	ids, err := a.store.Poolable(ctx, teacherID, scope, info, maxPooled)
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
	return set(groups[0].Pool())
}
