package store

import (
	"context"

	"lastcoin/internal/lesson"
)

// Sessions lists a teacher's sessions, newest first.
func (s *Store) Sessions(ctx context.Context, teacherID int64) ([]lesson.Session, error) {
	rows, err := s.read.QueryContext(ctx,
		`SELECT id, `+sessionColumns+` FROM sessions WHERE teacher_id = ? ORDER BY created_at DESC, id DESC`, teacherID)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	var sessions []lesson.Session
	for rows.Next() {
		var session lesson.Session
		if err := rows.Scan(append([]any{&session.ID}, sessionFields(&session)...)...); err != nil {
			return nil, err
		}
		sessions = append(sessions, session)
	}
	return sessions, rows.Err()
}
