package store

import (
	"context"
	"database/sql"
	"time"

	"lastcoin/internal/account"
)

// PutLink implements [account.Storage].
func (s *Store) PutLink(ctx context.Context, purpose account.Purpose, id int64, token account.StoredToken) error {
	return s.transact(ctx, func(tx *sql.Tx) error {
		if purpose == account.FirstRun {
			var anyone bool
			if err := tx.QueryRow(`SELECT EXISTS (SELECT 1 FROM teachers WHERE admin)`).Scan(&anyone); err != nil {
				return err
			}
			if anyone {
				return account.ErrAlreadySetUp
			}
		}
		if purpose == account.Reset {
			if err := lockOut(tx, id); err != nil {
				return err
			}
		}
		_, err := tx.Exec(`
			UPDATE teachers SET links_made = links_made + 1 WHERE id = ?1 AND ?2 IN ('invite', 'reset');
			DELETE FROM links WHERE teacher_id IS ?1;
			INSERT INTO links (teacher_id, purpose, token_hash, expires_at) VALUES (?1, ?2, ?3, ?4)`,
			sql.NullInt64{Int64: id, Valid: purpose != account.FirstRun}, string(purpose), token.Hash, token.Expires.UnixMilli())
		return err
	})
}

// LinkHolders implements [account.Storage].
func (s *Store) LinkHolders(ctx context.Context) ([]int64, error) {
	return scanIDs(s.read.QueryContext(ctx, `SELECT teacher_id FROM links WHERE teacher_id IS NOT NULL AND expires_at > ?`, time.Now().UnixMilli()))
}

const liveLink = `
	FROM links LEFT JOIN teachers ON teachers.id = teacher_id
	WHERE token_hash = ? AND expires_at > ? AND disabled IS NOT 1`

// LinkByHash implements [account.Storage].
func (s *Store) LinkByHash(ctx context.Context, hash []byte) (account.Link, error) {
	var link account.Link
	var expires int64
	err := s.read.QueryRowContext(ctx, `SELECT purpose, coalesce(email, ''), expires_at`+liveLink, hash, time.Now().UnixMilli()).
		Scan(&link.Purpose, &link.Email, &expires)
	link.Expires = time.UnixMilli(expires)
	return link, ifNoRows(err, account.ErrDeadLink)
}

// RedeemLink implements [account.Storage].
func (s *Store) RedeemLink(ctx context.Context, hash []byte, email, passwordHash string, grant account.Grant) (teacher account.Teacher, err error) {
	err = s.transact(ctx, func(tx *sql.Tx) error {
		var id sql.NullInt64
		if err := tx.QueryRow(`SELECT teacher_id`+liveLink, hash, time.Now().UnixMilli()).Scan(&id); err != nil {
			return ifNoRows(err, account.ErrDeadLink)
		}
		if id.Valid {
			if _, err := tx.Exec(forgetIdentity, id); err != nil {
				return err
			}
			teacher, err = setPassword(tx, id.Int64, passwordHash, grant)
			return err
		}
		teacher, err = firstAdmin(tx, email, passwordHash, grant)
		return err
	})
	return teacher, err
}

const dropFirstRunLink = `DELETE FROM links WHERE teacher_id IS NULL`

// firstAdmin spends the first-run link. The email address may be that of a teacher added from the shell.
func firstAdmin(tx *sql.Tx, email, passwordHash string, grant account.Grant) (account.Teacher, error) {
	var id int64
	err := tx.QueryRow(`
		INSERT INTO teachers (email, admin, created_at) VALUES (?, 1, ?)
		ON CONFLICT (email) DO UPDATE SET admin = 1, disabled = 0, openid_issuer = NULL, openid_subject = NULL
		RETURNING id`, email, time.Now().UnixMilli()).Scan(&id)
	if err != nil {
		return account.Teacher{}, err
	}
	if _, err := tx.Exec(dropFirstRunLink); err != nil {
		return account.Teacher{}, err
	}
	return setPassword(tx, id, passwordHash, grant)
}
