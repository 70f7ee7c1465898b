package store

import (
	"context"
	"database/sql"
	"fmt"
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

// Scrub erases what is left in the files of deleted addresses, titles, wording
// and links. SQLite overwrites a deleted row, but not the copies that it left in
// pages' unused space when it moved the row about, so the tables are written afresh.
func (s *Store) Scrub(ctx context.Context) error {
	for _, table := range []string{"sessions", "presets", "teachers"} {
		if err := s.rewrite(context.WithoutCancel(ctx), table); err != nil {
			return fmt.Errorf("rewrite the %s: %w", table, err)
		}
	}
	return s.Checkpoint(ctx)
}

func (s *Store) rewrite(ctx context.Context, table string) error {
	// Other writes queue for this, instead of competing for SQLite's lock.
	turn, err := s.write.Conn(ctx)
	if err != nil {
		return err
	}
	defer turn.Close()

	db, err := connect(databasePath(s.dir), forMigrating, 1) // nothing cascades here
	if err != nil {
		return err
	}
	defer db.Close() // which rolls back after a failure

	// These rows are not new, so the table's triggers must not see them.
	var dropTriggers, createTriggers string
	err = db.QueryRowContext(ctx, `
		SELECT coalesce(group_concat('DROP TRIGGER ' || name || ';', ''), ''), coalesce(group_concat(sql || ';', ''), '')
		FROM sqlite_schema WHERE type = 'trigger' AND tbl_name = ?`, table).Scan(&dropTriggers, &createTriggers)
	if err != nil {
		return err
	}
	_, err = db.ExecContext(ctx, `
		BEGIN IMMEDIATE;
		`+dropTriggers+`
		CREATE TEMP TABLE kept AS SELECT * FROM `+table+`;
		DELETE FROM `+table+`;
		INSERT INTO `+table+` SELECT * FROM kept;
		`+createTriggers+`
		COMMIT`)
	return err
}
