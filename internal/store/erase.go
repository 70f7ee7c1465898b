package store

import (
	"context"
	"database/sql"
	"fmt"
	"time"

	"lastcoin/internal/session"
)

// UnusedSince returns the sessions that were last run or edited before a time. Homework counts as use until it closes.
func (s *Store) UnusedSince(ctx context.Context, since time.Time) ([]int64, error) {
	return scanIDs(s.read.QueryContext(ctx, `SELECT id FROM sessions WHERE max(active_at, coalesce(edited_at, 0), coalesce(homework_until_at, 0)) < ?`, since.UnixMilli()))
}

// PooledWith returns the sessions whose pools hold a session's counts.
func (s *Store) PooledWith(ctx context.Context, id int64) ([]int64, error) {
	return scanIDs(s.read.QueryContext(ctx, `
		SELECT id FROM sessions AS pooling INDEXED BY sessions_pooled
		WHERE pool <> 'null' AND (SELECT `+hasRole("pooling.teacher_id", session.Reader)+` FROM sessions WHERE id = ?1)
		AND ?1 IN (SELECT value FROM json_each(pool, '$.sessions'))`, id))
}

// ClearPool removes a session's pool.
func (s *Store) ClearPool(ctx context.Context, id int64) error {
	return s.exec(ctx, `UPDATE sessions SET pool = 'null' WHERE id = ?`, id)
}

// rowsAtOnce is how many of a session's rows one transaction deletes.
const rowsAtOnce = 500

// lessonTables hold a session's rows. Each comes before those that it refers to:
// otherwise every student and pair would search all of the session's rows for its own.
var lessonTables = []string{"turns", "games", "paper_games", "answers", "receipts", "pairs", "students", "homework"}

// DeleteSession deletes a session in several short transactions. After the first, the session
// cannot be opened. [Store.Scrub] finishes the erasure, even if this is cut short.
func (s *Store) DeleteSession(ctx context.Context, id int64) error {
	for done := false; !done; {
		err := s.tidy(ctx, func(tx *sql.Tx) (err error) {
			done, err = deleteSome(tx, id)
			return err
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// deleteSome deletes up to rowsAtOnce of a session's rows or, once there are none, the session.
func deleteSome(tx *sql.Tx, id int64) (done bool, err error) {
	if _, err := tx.Exec(`INSERT OR IGNORE INTO deletions SELECT id FROM sessions WHERE id = ?`, id); err != nil {
		return false, err
	}
	left := int64(rowsAtOnce)
	for _, table := range lessonTables {
		var key string
		if err := tx.QueryRow(`SELECT group_concat(name, ', ' ORDER BY pk) FROM pragma_table_info(?) WHERE pk > 1`, table).Scan(&key); err != nil {
			return false, err
		}
		result, err := tx.Exec(fmt.Sprintf(`
			DELETE FROM %[1]s WHERE session_id = ?1 AND (%[2]s) IN (SELECT %[2]s FROM %[1]s WHERE session_id = ?1 LIMIT ?2)`,
			table, key), id, left)
		if err != nil {
			return false, err
		}
		deleted, err := result.RowsAffected()
		if left -= deleted; err != nil || left == 0 {
			return false, err
		}
	}
	_, err = tx.Exec(`DELETE FROM sessions WHERE id = ?`, id)
	return true, err
}

// deleteSessions deletes the sessions whose IDs a query selects.
func (s *Store) deleteSessions(ctx context.Context, query string, args ...any) error {
	ids, err := scanIDs(s.read.QueryContext(ctx, query, args...))
	if err != nil {
		return err
	}
	for _, id := range ids {
		if err := s.DeleteSession(ctx, id); err != nil {
			return err
		}
	}
	return nil
}

// exec commits one statement.
func (s *Store) exec(ctx context.Context, statement string, args ...any) error {
	return s.transact(ctx, func(tx *sql.Tx) error {
		_, err := tx.Exec(statement, args...)
		return err
	})
}
