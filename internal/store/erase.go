package store

import (
	"context"
	"database/sql"
)

// DeleteSession deletes a session, and every pool that may hold its counts. It
// returns the sessions that lost a pool. [Store.Scrub] finishes the erasure.
func (s *Store) DeleteSession(ctx context.Context, id int64) (unpooled []int64, err error) {
	err = s.transact(ctx, func(tx *sql.Tx) error {
		unpooled, err = scanIDs(tx.Query(`UPDATE sessions SET pool = 'null' WHERE pool <> 'null' AND `+alike+`
			AND (SELECT `+played+` FROM sessions WHERE id = ?1) RETURNING id`, id))
		if err != nil {
			return err
		}
		// Left to cascade, each student and pair would search all of the session's rows for its own.
		for _, table := range []string{"turns", "games", "predictions", "pairs"} {
			if _, err := tx.Exec(`DELETE FROM `+table+` WHERE session_id = ?`, id); err != nil {
				return err
			}
		}
		_, err = tx.Exec(`DELETE FROM sessions WHERE id = ?`, id)
		return err
	})
	return unpooled, err
}
