package store

import (
	"context"

	"lastcoin/internal/lesson"
)

// LatestSession returns a teacher's newest session, or [lesson.ErrNoSession].
func (s *Store) LatestSession(ctx context.Context, teacherID int64) (lesson.Session, error) {
	var session lesson.Session
	err := s.read.QueryRowContext(ctx,
		`SELECT id, `+sessionColumns+` FROM sessions WHERE teacher_id = ? ORDER BY created_at DESC, id DESC LIMIT 1`, teacherID,
	).Scan(append([]any{&session.ID}, sessionFields(&session)...)...)
	return session, sessionError(err)
}
