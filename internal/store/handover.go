package store

import (
	"context"
	"database/sql"

	"lastcoin/internal/account"
)

// HandOver swaps a session's owner with one of its co-teachers. The same teachers can
// read it afterwards. It fails with [account.ErrNotCoTeacher] unless the teacher from
// is its owner, and the teacher to is a co-teacher who is not disabled.
func (s *Store) HandOver(ctx context.Context, id, from, to int64) error {
	return s.transact(ctx, func(tx *sql.Tx) error {
		// A form's key is unique only among one teacher's sessions.
		err := tx.QueryRow(`
			UPDATE sessions SET teacher_id = ?3, form_key = ''
			WHERE id = ?1 AND teacher_id = ?2 AND ?3 IN (`+possibleHeirs+`) RETURNING id`, id, from, to).Scan(&id)
		if err != nil {
			return ifNoRows(err, account.ErrNotCoTeacher)
		}
		_, err = tx.Exec(`UPDATE co_teachers SET teacher_id = ?2 WHERE session_id = ?1 AND teacher_id = ?3`, id, from, to)
		return err
	})
}

// possibleHeirs selects the co-teachers who could take over a row of sessions.
const possibleHeirs = `
	SELECT teachers.id FROM co_teachers AS co JOIN teachers ON teachers.id = co.teacher_id
	WHERE co.session_id = sessions.id AND NOT disabled`

// Heirs returns, by session ID, who would take over each of a teacher's co-taught sessions.
// That is the co-teacher with the oldest account, and one who can sign in comes before one who cannot yet.
func (s *Store) Heirs(ctx context.Context, ownerID int64) (map[int64]int64, error) {
	rows, err := s.read.QueryContext(ctx, `
		SELECT id, (`+possibleHeirs+` ORDER BY `+teacherCanSignIn+` DESC, teachers.id LIMIT 1) AS heir
		FROM sessions WHERE teacher_id = ? AND id NOT IN deletions AND heir IS NOT NULL`, ownerID)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	heirs := map[int64]int64{}
	for rows.Next() {
		var id, heir int64
		if err := rows.Scan(&id, &heir); err != nil {
			return nil, err
		}
		heirs[id] = heir
	}
	return heirs, rows.Err()
}
