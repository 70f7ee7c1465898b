package archive

import (
	"context"

	"lastcoin/internal/session"
)

// HandOver makes a co-teacher a session's owner, and its owner a co-teacher. A lesson
// under way goes on, and no pool changes, since the same teachers may read it.
func (a *Archive) HandOver(ctx context.Context, id, from, to int64) error {
	defer a.lock()()
	if err := a.store.HandOver(ctx, id, from, to); err != nil {
		return err
	}
	if r := a.rooms.InMemory(id); r != nil {
		// If this fails, the room stops or reloads, and so reads the new owner from the database.
		_ = r.Do(func(s *session.Session, _ session.Moment) error {
			s.SetOwner(to)
			return nil
		})
	}
	return nil
}

// HandOverAll passes each of a teacher's co-taught sessions to a co-teacher.
func (a *Archive) HandOverAll(ctx context.Context, from int64) error {
	heirs, err := a.store.Heirs(ctx, from)
	if err != nil {
		return err
	}
	for id, heir := range heirs {
		if err := a.HandOver(ctx, id, from, heir); err != nil {
			return err
		}
	}
	return nil
}
