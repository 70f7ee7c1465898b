package store

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"lastcoin/internal/account"
)

// AddSignIn implements [account.Storage].
func (s *Store) AddSignIn(ctx context.Context, id int64, passwordHash string, grant account.Grant) error {
	return s.transact(ctx, func(tx *sql.Tx) error {
		if err := confirmPassword(tx, id, passwordHash); err != nil {
			return err
		}
		return insertGrant(tx, id, grant)
	})
}

// confirmPassword fails if the teacher was disabled, or their password
// changed, while a password was being checked against hash.
func confirmPassword(tx *sql.Tx, id int64, hash string) error {
	var disabled bool
	err := tx.QueryRow(`SELECT disabled FROM teachers WHERE id = ? AND password_hash = ?`, id, hash).Scan(&disabled)
	if disabled {
		return account.ErrDisabled
	}
	return ifNoRows(err, account.ErrWrongPassword)
}

// insertGrant also sweeps away expired tokens, so the tables need no timer.
func insertGrant(tx *sql.Tx, id int64, grant account.Grant) error {
	_, err := tx.Exec(`
		DELETE FROM sign_ins WHERE expires_at <= :now;
		DELETE FROM links WHERE expires_at <= :now;
		DELETE FROM known_browsers WHERE expires_at <= :now;
		INSERT INTO sign_ins (token_hash, teacher_id, expires_at) VALUES (:sign_in, :teacher, :sign_in_expires);
		UPDATE known_browsers SET token_hash = :browser WHERE token_hash = :old_browser;
		REPLACE INTO known_browsers (token_hash, teacher_id, expires_at) VALUES (:browser, :teacher, :browser_expires)`,
		sql.Named("now", time.Now().UnixMilli()),
		sql.Named("teacher", id),
		sql.Named("sign_in", grant.SignIn.Hash),
		sql.Named("sign_in_expires", grant.SignIn.Expires.UnixMilli()),
		sql.Named("browser", grant.Browser.Hash),
		sql.Named("browser_expires", grant.Browser.Expires.UnixMilli()),
		sql.Named("old_browser", grant.OldBrowser))
	return err
}

const selectBySignIn = `
	SELECT ` + teacherColumns + ` FROM sign_ins JOIN teachers ON teachers.id = teacher_id
	WHERE token_hash = ? AND expires_at > ? AND NOT disabled`

// TeacherBySignIn implements [account.Storage].
func (s *Store) TeacherBySignIn(ctx context.Context, hash []byte) (account.Teacher, error) {
	teacher, err := scanTeacher(s.bySignIn.QueryRowContext(ctx, hash, time.Now().UnixMilli()))
	if errors.Is(err, account.ErrNoTeacher) {
		err = account.ErrSignedOut
	}
	return teacher, err
}

// ShortenSignOns implements [account.Storage].
func (s *Store) ShortenSignOns(ctx context.Context, deadline time.Time) error {
	return s.exec(ctx, `
		UPDATE sign_ins SET expires_at = ?1
		WHERE expires_at > ?1 AND teacher_id NOT IN (SELECT id FROM teachers WHERE `+teacherHasPassword+`)`, deadline.UnixMilli())
}

// KnowsBrowser implements [account.Storage].
func (s *Store) KnowsBrowser(ctx context.Context, id int64, hash []byte) (known bool, err error) {
	err = s.read.QueryRowContext(ctx, `
		SELECT EXISTS (SELECT 1 FROM known_browsers WHERE token_hash = ? AND teacher_id = ? AND expires_at > ?)`,
		hash, id, time.Now().UnixMilli()).Scan(&known)
	return known, err
}

// RemoveSignIn implements [account.Storage].
func (s *Store) RemoveSignIn(ctx context.Context, hash []byte) error {
	return s.transact(ctx, func(tx *sql.Tx) error {
		_, err := tx.Exec(`DELETE FROM sign_ins WHERE token_hash = ?`, hash)
		return err
	})
}

// RemoveSignIns implements [account.Storage].
func (s *Store) RemoveSignIns(ctx context.Context, id int64) error {
	return s.transact(ctx, func(tx *sql.Tx) error {
		_, err := tx.Exec(`DELETE FROM sign_ins WHERE teacher_id = ?`, id)
		return err
	})
}
