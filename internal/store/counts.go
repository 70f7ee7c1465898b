package store

import (
	"bytes"
	"context"
	"database/sql"
	"encoding/gob"
	"fmt"

	"lastcoin/internal/session"
)

// The counts table spares results and exports the replay of every turn. Each of
// its rows names the edition of the session's own row that it was counted at, and
// is ignored once that has been saved again. It holds nothing that the other tables
// do not, so a migration empties it whenever what is counted changes.

// Counted is a session's own row, and its counts as of that row.
type Counted struct {
	session.Info
	Teacher string           // its owner's email address
	Results *session.Results // nil if none are stored
	edition int64
}

// withCounts joins each session to its counts, if they are current.
const withCounts = ` FROM sessions LEFT JOIN counts ON (session_id, counted_edition) = (id, edition) WHERE ` + openable

// Counts returns those of the sessions that [Store.Session] would open, by ID.
func (s *Store) Counts(ctx context.Context, ids []int64) (map[int64]Counted, error) {
	rows, err := s.read.QueryContext(ctx, selectInfo+`, `+teacherEmail+`, edition, results`+withCounts+` AND id IN (SELECT value FROM json_each(?))`, asJSON{ids})
	if err != nil {
		return nil, fmt.Errorf("read counts: %w", s.health.noteDamage(err))
	}
	defer rows.Close()
	found := make(map[int64]Counted, len(ids))
	for rows.Next() {
		var c Counted
		var encoded sql.RawBytes
		if c.Info, err = s.scanInfo(rows, &c.Teacher, &c.edition, &encoded); err != nil {
			return nil, err
		}
		if encoded != nil && gob.NewDecoder(bytes.NewReader(encoded)).Decode(&c.Results) != nil {
			c.Results = nil // they will be counted again
		}
		found[c.ID] = c
	}
	return found, s.health.noteDamage(rows.Err())
}

// KeepCounts stores the results of sessions that [Store.Counts] returned
// without any. It skips a session that has been saved or deleted since.
func (s *Store) KeepCounts(ctx context.Context, all []Counted) error {
	return s.transact(ctx, func(tx *sql.Tx) error {
		keep, err := tx.Prepare(`INSERT OR REPLACE INTO counts SELECT id, edition, ? FROM sessions WHERE (id, edition) = (?, ?)`)
		if err != nil {
			return err
		}
		defer keep.Close()
		for _, c := range all {
			var encoded bytes.Buffer
			if err := gob.NewEncoder(&encoded).Encode(c.Results); err != nil {
				return err
			}
			if _, err := keep.Exec(encoded.Bytes(), c.ID, c.edition); err != nil {
				return err
			}
		}
		return nil
	})
}

// Uncounted returns the sessions that have no current counts, except lobbies that may still be started.
func (s *Store) Uncounted(ctx context.Context) ([]int64, error) {
	return scanIDs(s.read.QueryContext(ctx, `SELECT id`+withCounts+` AND session_id IS NULL AND (closed OR played_ms > 0)`))
}
