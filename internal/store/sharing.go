package store

import (
	"context"
	"database/sql"

	"lastcoin/internal/account"
)

// CoTeachers lists a session's co-teachers by email address.
func (s *Store) CoTeachers(ctx context.Context, id int64) ([]account.Teacher, error) {
	return s.teachersWhere(ctx, `id IN (SELECT teacher_id FROM co_teachers WHERE session_id = ?)`, id)
}

// Partners lists the co-teachers of any of a teacher's own sessions, by email address.
func (s *Store) Partners(ctx context.Context, ownerID int64) ([]account.Teacher, error) {
	return s.teachersWhere(ctx, `id IN (
		SELECT co.teacher_id FROM co_teachers AS co CROSS JOIN sessions ON sessions.id = session_id WHERE sessions.teacher_id = ?)`, ownerID)
}

// CoTaught returns the IDs of the sessions that a teacher has been added to.
func (s *Store) CoTaught(ctx context.Context, teacherID int64) ([]int64, error) {
	return scanIDs(s.read.QueryContext(ctx, `SELECT session_id FROM co_teachers WHERE teacher_id = ?`, teacherID))
}

// AddCoTeachers adds teachers to a session. It passes over its owner, and any that it has.
func (s *Store) AddCoTeachers(ctx context.Context, id int64, teacherIDs ...int64) error {
	return s.exec(ctx, `
		INSERT OR IGNORE INTO co_teachers SELECT sessions.id, teachers.id FROM sessions, teachers
		WHERE sessions.id = ? AND teachers.id IN (SELECT value FROM json_each(?)) AND teachers.id <> teacher_id`, id, asJSON{teacherIDs})
}

// RemoveCoTeacher takes a teacher off a session, if they are on it. It may leave [Store.StalePools].
func (s *Store) RemoveCoTeacher(ctx context.Context, id, teacherID int64) error {
	return s.exec(ctx, `DELETE FROM co_teachers WHERE session_id = ? AND teacher_id = ?`, id, teacherID)
}

// ShareResults lets every teacher read a session's results.
func (s *Store) ShareResults(ctx context.Context, id int64) error {
	return s.exec(ctx, `INSERT OR IGNORE INTO shared_results SELECT id FROM sessions WHERE id = ?`, id)
}

// WithdrawResults undoes [Store.ShareResults]. It may leave [Store.StalePools].
func (s *Store) WithdrawResults(ctx context.Context, id int64) error {
	return s.exec(ctx, `DELETE FROM shared_results WHERE session_id = ?`, id)
}

// SchoolShares reports whether any teacher's results are shared with the school.
func (s *Store) SchoolShares(ctx context.Context) (found bool, err error) {
	err = s.read.QueryRowContext(ctx, `SELECT EXISTS (SELECT 1 FROM sessions WHERE id IN shared_results AND `+openable+`)`).Scan(&found)
	return found, err
}

// poolsHiddenFrom selects the sessions whose pools hold a class that one of viewers may not read.
// The query for viewers knows the session as pooling.
func poolsHiddenFrom(viewers string) string {
	return `SELECT id FROM sessions AS pooling INDEXED BY sessions_pooled WHERE pool <> 'null' AND EXISTS (
		SELECT 1 FROM json_each(pooling.pool, '$.sessions') AS pooled WHERE NOT EXISTS (
			SELECT 1 FROM sessions WHERE sessions.id = pooled.value AND ` + readableByAll(viewers) + `))`
}

// PoolHiddenFrom reports whether a session's pool holds a class that one of some teachers may not read.
func (s *Store) PoolHiddenFrom(ctx context.Context, id int64, teacherIDs []int64) (hidden bool, err error) {
	query := poolsHiddenFrom(`SELECT value AS viewer FROM json_each(?1)`) + ` AND id = ?2`
	err = s.read.QueryRowContext(ctx, `SELECT EXISTS (`+query+`)`, asJSON{teacherIDs}, id).Scan(&hidden)
	return hidden, err
}

var stalePools = poolsHiddenFrom(presentersOf("pooling.id"))

// StalePools returns the sessions whose pools hold a class that their owner or a co-teacher may not read.
func (s *Store) StalePools(ctx context.Context) ([]int64, error) {
	return scanIDs(s.read.QueryContext(ctx, stalePools))
}

// unshareAll ends every share in a restored database.
const unshareAll = `DELETE FROM main.co_teachers; DELETE FROM main.shared_results; UPDATE main.presets SET shared = 0`

// settleSharing ends what a restored database may no longer share, and the pools that held it.
func (r *Restored) settleSharing(ctx context.Context, db *sql.DB) error {
	if r.Unshared = (r.Damaged || r.AccountsKept) && !r.SharingKept; r.Unshared {
		if _, err := db.ExecContext(ctx, unshareAll); err != nil {
			return err
		}
	}
	_, err := db.ExecContext(ctx, `UPDATE sessions SET pool = 'null' WHERE id IN (`+stalePools+`)`)
	return err
}
