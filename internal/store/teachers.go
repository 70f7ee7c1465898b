package store

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"lastcoin/internal/account"
)

var _ account.Storage = (*Store)(nil)

const (
	// resetHash matches no password, and tells a teacher who was reset from one who never had one.
	resetHash = `'!'`

	teacherHasPassword = `password_hash NOT IN ('', ` + resetHash + `)`
	teacherCanSignIn   = `(` + teacherHasPassword + ` OR openid_subject IS NOT NULL)`
	teacherIsInvited   = `(password_hash = '' AND openid_subject IS NULL)`

	teacherColumns = `teachers.id, email, admin, disabled, ` + teacherIsInvited + `, password_hash = ` + resetHash + `,
		created_at, links_made, ` + teacherHasPassword + `, openid_subject IS NOT NULL`
)

// scanTeacher reads teacherColumns, and then any more.
func scanTeacher(row interface{ Scan(...any) error }, more ...any) (account.Teacher, error) {
	var t account.Teacher
	var created int64
	fields := []any{&t.ID, &t.Email, &t.Admin, &t.Disabled, &t.Invited, &t.Reset, &created, &t.LinksMade, &t.HasPassword, &t.HasIdentity}
	if err := row.Scan(append(fields, more...)...); err != nil {
		return account.Teacher{}, ifNoRows(err, account.ErrNoTeacher)
	}
	t.Created = time.UnixMilli(created)
	return t, nil
}

// ifNoRows returns meaning if err is [sql.ErrNoRows], and otherwise err.
func ifNoRows(err, meaning error) error {
	if errors.Is(err, sql.ErrNoRows) {
		return meaning
	}
	return err
}

// AddTeacher implements [account.Storage].
func (s *Store) AddTeacher(ctx context.Context, email, passwordHash string, admin bool) (teacher account.Teacher, err error) {
	err = s.transact(ctx, func(tx *sql.Tx) error {
		teacher, err = scanTeacher(tx.QueryRow(`
			INSERT INTO teachers (email, password_hash, admin, created_at) VALUES (?, ?, ?, ?)
			ON CONFLICT (email) DO NOTHING RETURNING `+teacherColumns,
			email, passwordHash, admin, time.Now().UnixMilli()))
		if errors.Is(err, account.ErrNoTeacher) {
			return account.ErrEmailTaken
		}
		if err == nil && admin {
			_, err = tx.Exec(dropFirstRunLink)
		}
		return err
	})
	return teacher, err
}

// Teacher implements [account.Storage].
func (s *Store) Teacher(ctx context.Context, id int64) (account.Teacher, error) {
	return scanTeacher(s.read.QueryRowContext(ctx, `SELECT `+teacherColumns+` FROM teachers WHERE id = ?`, id))
}

// TeacherByEmail implements [account.Storage].
func (s *Store) TeacherByEmail(ctx context.Context, email string) (teacher account.Teacher, passwordHash string, err error) {
	row := s.read.QueryRowContext(ctx, `SELECT `+teacherColumns+`, password_hash FROM teachers WHERE email = ?`, email)
	teacher, err = scanTeacher(row, &passwordHash)
	return teacher, passwordHash, err
}

// Teachers implements [account.Storage].
func (s *Store) Teachers(ctx context.Context) ([]account.Teacher, error) {
	return s.teachersWhere(ctx, `TRUE`)
}

func (s *Store) teachersWhere(ctx context.Context, condition string, args ...any) ([]account.Teacher, error) {
	rows, err := s.read.QueryContext(ctx, `SELECT `+teacherColumns+` FROM teachers WHERE `+condition+` ORDER BY email`, args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	var teachers []account.Teacher
	for rows.Next() {
		teacher, err := scanTeacher(rows)
		if err != nil {
			return nil, err
		}
		teachers = append(teachers, teacher)
	}
	return teachers, rows.Err()
}

// ReplacePassword implements [account.Storage].
func (s *Store) ReplacePassword(ctx context.Context, id int64, oldHash, newHash string, grant account.Grant) error {
	return s.transact(ctx, func(tx *sql.Tx) error {
		if err := confirmPassword(tx, id, oldHash); err != nil {
			return err
		}
		_, err := setPassword(tx, id, newHash, grant)
		return err
	})
}

// setPassword leaves grant as the teacher's only token of any kind.
func setPassword(tx *sql.Tx, id int64, hash string, grant account.Grant) (account.Teacher, error) {
	teacher, err := scanTeacher(tx.QueryRow(`UPDATE teachers SET password_hash = ? WHERE id = ? RETURNING `+teacherColumns, hash, id))
	if err != nil {
		return teacher, err
	}
	if err := revokeTokens(tx, id); err != nil {
		return teacher, err
	}
	return teacher, insertGrant(tx, id, grant)
}

// lockOut takes away every way in that a teacher has.
func lockOut(tx *sql.Tx, id int64) error {
	_, err := tx.Exec(`UPDATE teachers SET password_hash = `+resetHash+`, openid_issuer = NULL, openid_subject = NULL WHERE id = ?`, id)
	if err != nil {
		return err
	}
	return revokeTokens(tx, id)
}

func revokeTokens(tx *sql.Tx, id int64) error {
	_, err := tx.Exec(`
		DELETE FROM sign_ins WHERE teacher_id = ?1;
		DELETE FROM links WHERE teacher_id = ?1;
		DELETE FROM known_browsers WHERE teacher_id = ?1`, id)
	return err
}

// SetTeacherDisabled implements [account.Storage].
func (s *Store) SetTeacherDisabled(ctx context.Context, id int64, disabled bool) error {
	return s.transact(ctx, func(tx *sql.Tx) error {
		if err := alterTeacher(tx, `UPDATE teachers SET disabled = ? WHERE id = ?`, disabled, id); err != nil || !disabled {
			return err
		}
		return revokeTokens(tx, id)
	})
}

// SetTeacherAdmin implements [account.Storage].
func (s *Store) SetTeacherAdmin(ctx context.Context, id int64, admin bool) error {
	return s.transact(ctx, func(tx *sql.Tx) error {
		return alterTeacher(tx, `UPDATE teachers SET admin = ? WHERE id = ?`, admin, id)
	})
}

// RemoveTeacher implements [account.Storage]. The teacher is disabled while
// their sessions go one by one, and stays so if that fails.
func (s *Store) RemoveTeacher(ctx context.Context, id int64) error {
	if err := s.SetTeacherDisabled(ctx, id, true); err != nil {
		return err
	}
	ctx = context.WithoutCancel(ctx) // closing the page must not leave it half done
	defer s.Scrub(ctx)
	if err := s.deleteSessions(ctx, `SELECT id FROM sessions WHERE teacher_id = ?`, id); err != nil {
		return err
	}
	return s.transact(ctx, func(tx *sql.Tx) error {
		return alterTeacher(tx, `DELETE FROM teachers WHERE id = ?`, id)
	})
}

// alterTeacher runs a statement that changes one teacher, and fails if that
// takes away the last administrator who can sign in.
func alterTeacher(tx *sql.Tx, statement string, args ...any) error {
	const anyAdmin = `SELECT EXISTS (SELECT 1 FROM teachers WHERE admin AND NOT disabled AND ` + teacherCanSignIn + `)`
	var before, after bool
	if err := tx.QueryRow(anyAdmin).Scan(&before); err != nil {
		return err
	}
	var id int64
	if err := tx.QueryRow(statement+` RETURNING id`, args...).Scan(&id); err != nil {
		return ifNoRows(err, account.ErrNoTeacher)
	}
	if err := tx.QueryRow(anyAdmin).Scan(&after); err != nil {
		return err
	}
	if before && !after {
		return account.ErrLastAdmin
	}
	return nil
}

// SessionsOwned counts the sessions that removing a teacher would erase.
func (s *Store) SessionsOwned(ctx context.Context, teacherID int64) (n int, err error) {
	err = s.read.QueryRowContext(ctx, `SELECT count(*) FROM sessions WHERE teacher_id = ?`, teacherID).Scan(&n)
	return n, err
}
