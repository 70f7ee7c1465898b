package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"

	"lastcoin/internal/session"
)

// CreateSession stores a new session and returns its ID. If its teacher has
// one with the same form key, it returns that one's instead.
func (s *Store) CreateSession(ctx context.Context, info session.Info) (id int64, err error) {
	err = s.transact(ctx, func(tx *sql.Tx) error {
		err := tx.QueryRow(`SELECT id FROM sessions WHERE teacher_id = ? AND form_key = ? AND form_key <> ''`,
			info.TeacherID, info.FormKey).Scan(&id)
		if !errors.Is(err, sql.ErrNoRows) {
			return err
		}
		return tx.QueryRow(`INSERT INTO sessions (`+infoColumns+`) VALUES (`+placeholders(infoColumns)+`) RETURNING id`,
			infoValues(info)...).Scan(&id)
	})
	return id, err
}

// openable holds for a row of sessions unless it is being deleted, or its teacher is disabled.
const openable = `id NOT IN deletions AND NOT (SELECT disabled FROM teachers WHERE teachers.id = teacher_id)`

// teacherEmail is the email address of the teacher whom a row belongs to.
const teacherEmail = `(SELECT email FROM teachers WHERE teachers.id = teacher_id)`

// Session rebuilds a session from its rows. While its teacher is disabled, or it is
// being deleted, it fails with [session.ErrNoSession], so no phone or board can open it.
func (s *Store) Session(ctx context.Context, id int64) (*session.Session, error) {
	// One transaction sees one moment, even while the session is being played.
	tx, err := s.read.BeginTx(ctx, &sql.TxOptions{ReadOnly: true})
	if err != nil {
		return nil, fmt.Errorf("load session %d: %w", id, err)
	}
	defer tx.Rollback()

	info, err := s.scanInfo(tx.QueryRowContext(ctx, selectInfo+` FROM sessions WHERE id = ? AND `+openable, id))
	if err != nil {
		return nil, sessionError(err)
	}
	var rows []session.Row
	for _, load := range []func(context.Context, *sql.Tx, int64, *[]session.Row) error{
		students.load, pairs.load, games.load, turns.load, paperGames.load, answers.load, receipts.load,
	} {
		if err := load(ctx, tx, id, &rows); err != nil {
			return nil, fmt.Errorf("load session %d: %w", id, s.health.noteDamage(err))
		}
	}
	return session.Restore(info, rows), nil
}

// SessionByCode returns the ID of the session that students join with code.
func (s *Store) SessionByCode(ctx context.Context, code session.Code) (int64, error) {
	return s.sessionWhere(ctx, `code = ?`, code)
}

// SessionByBoard returns the ID of the session whose board has token.
func (s *Store) SessionByBoard(ctx context.Context, token string) (int64, error) {
	return s.sessionWhere(ctx, `board_token = ?`, token)
}

func (s *Store) sessionWhere(ctx context.Context, condition string, args ...any) (id int64, err error) {
	err = s.read.QueryRowContext(ctx, `SELECT id FROM sessions WHERE `+condition, args...).Scan(&id)
	return id, sessionError(err)
}

func sessionError(err error) error {
	if errors.Is(err, sql.ErrNoRows) {
		return session.ErrNoSession
	}
	return err
}
