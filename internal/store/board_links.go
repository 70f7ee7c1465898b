package store

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"lastcoin/internal/archive/history"
	"lastcoin/internal/session"
)

// BoardLink is a teacher's permanent link to the board of their current session.
type BoardLink struct {
	TeacherID int64
	Token     string
	Holder    *session.Info // the session that last took it, if they can still run that
}

// PutBoardLink sets a teacher's link to token, if they have no link or
// its token is still old. So a repeated request revokes nothing.
func (s *Store) PutBoardLink(ctx context.Context, teacherID int64, old, token string) error {
	return s.transact(ctx, func(tx *sql.Tx) error {
		_, err := tx.Exec(`
			INSERT INTO board_links (teacher_id, token) VALUES (?1, ?3)
			ON CONFLICT (teacher_id) DO UPDATE SET token = ?3 WHERE token = ?2`, teacherID, old, token)
		return err
	})
}

// SetLinkHolder gives a teacher's link to a session, or to none if there is no such session.
func (s *Store) SetLinkHolder(ctx context.Context, teacherID, sessionID int64) error {
	return s.transact(ctx, func(tx *sql.Tx) error {
		_, err := tx.Exec(`UPDATE board_links SET session_id = (SELECT id FROM sessions WHERE id = ?2) WHERE teacher_id = ?1`, teacherID, sessionID)
		return err
	})
}

// BoardLinkOf returns a teacher's link, which has no token if they have not made one.
func (s *Store) BoardLinkOf(ctx context.Context, teacherID int64) (BoardLink, error) {
	link, err := s.boardLinkWhere(ctx, `teacher_id = ?`, teacherID)
	if errors.Is(err, ErrNotFound) {
		return BoardLink{TeacherID: teacherID}, nil
	}
	return link, err
}

// BoardLinkByToken returns [ErrNotFound] if the link was replaced, or its teacher is disabled or removed.
func (s *Store) BoardLinkByToken(ctx context.Context, token string) (BoardLink, error) {
	return s.boardLinkWhere(ctx, `token = ?`, token)
}

func (s *Store) boardLinkWhere(ctx context.Context, condition string, arg any) (link BoardLink, err error) {
	var holderID int64
	err = s.read.QueryRowContext(ctx, `
		SELECT teacher_id, token, coalesce(session_id, 0)
		FROM board_links JOIN teachers ON teachers.id = teacher_id
		WHERE NOT disabled AND `+condition, arg).Scan(&link.TeacherID, &link.Token, &holderID)
	if err != nil {
		return link, ifNoRows(err, ErrNotFound)
	}
	holder, err := s.scanInfo(s.read.QueryRowContext(ctx,
		selectInfo+` FROM sessions WHERE id = ?2 AND `+hasRole("?1", session.CoTeacher), link.TeacherID, holderID))
	if err != nil {
		return link, ifNoRows(err, nil)
	}
	link.Holder = &holder
	return link, nil
}

// OpenSessions returns a teacher's own sessions whose clock has yet to start,
// is running, or that have been active since a time.
func (s *Store) OpenSessions(ctx context.Context, teacherID int64, since time.Time) ([]history.Entry, error) {
	return s.entriesWhere(ctx, `teacher_id = ?1 AND NOT closed
		AND (played_ms = 0 OR running_since_at IS NOT NULL OR active_at >= ?2)`, teacherID, since.UnixMilli())
}
