package store

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"lastcoin/internal/lesson"
)

// BoardLink is a teacher's permanent link to the board of their current session.
type BoardLink struct {
	TeacherID int64
	Token     string
	Session   *lesson.Session // nil if they have had none, or it was deleted
}

// PutBoardLink gives a teacher's link the token, unless the link's present token
// is not old: so a repeated request revokes nothing. A first link starts at
// their newest session.
func (s *Store) PutBoardLink(ctx context.Context, teacherID int64, old, token string) error {
	return s.transact(ctx, func(tx *sql.Tx) error {
		_, err := tx.Exec(`
			INSERT INTO board_links (teacher_id, token, session_id)
			VALUES (?1, ?3, (SELECT max(id) FROM sessions WHERE teacher_id = ?1))
			ON CONFLICT (teacher_id) DO UPDATE SET token = ?3 WHERE token = ?2`, teacherID, old, token)
		return err
	})
}

const pointBoardLink = `
	UPDATE board_links SET session_id = ?2
	WHERE teacher_id = ?1 AND session_id IS NOT ?2 AND EXISTS (SELECT 1 FROM sessions WHERE id = ?2 AND teacher_id = ?1)`

// PointBoardLink makes one of a teacher's sessions their current one. The link
// never moves by itself, so an earlier class cannot come up when a later one ends.
func (s *Store) PointBoardLink(ctx context.Context, teacherID, sessionID int64) error {
	return s.transact(ctx, func(tx *sql.Tx) error {
		_, err := tx.Exec(pointBoardLink, teacherID, sessionID)
		return err
	})
}

// offerBoardLink points a teacher's link at a session, unless it is showing a lesson under way.
func offerBoardLink(tx *sql.Tx, teacherID, sessionID int64, now time.Time) error {
	var followed lesson.Session
	err := tx.QueryRow(`SELECT `+sessionColumns+` FROM sessions WHERE id = (SELECT session_id FROM board_links WHERE teacher_id = ?)`,
		teacherID).Scan(sessionFields(&followed)...)
	if err := ifNoRows(err, nil); err != nil || followed.MidLesson(now) {
		return err
	}
	_, err = tx.Exec(pointBoardLink, teacherID, sessionID)
	return err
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
	var session lesson.Session
	err = s.read.QueryRowContext(ctx, `
		SELECT teacher_id, token, coalesce(session_id, 0) FROM board_links JOIN teachers ON teachers.id = teacher_id
		WHERE NOT disabled AND `+condition, arg).Scan(&link.TeacherID, &link.Token, &session.ID)
	if err != nil {
		return link, ifNoRows(err, ErrNotFound)
	}
	err = s.read.QueryRowContext(ctx, `SELECT `+sessionColumns+` FROM sessions WHERE id = ?`, session.ID).Scan(sessionFields(&session)...)
	if err == nil {
		link.Session = &session
	}
	return link, ifNoRows(err, nil)
}
