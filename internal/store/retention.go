package store

import (
	"context"
	"database/sql"
	"errors"
	"log/slog"
	"time"
)

// Retain erases each session once its teacher has left it alone for so many
// days, and then passes its ID to erased. It looks every hour until ctx ends.
func (s *Store) Retain(ctx context.Context, days int, erased func(id int64), log *slog.Logger) {
	hourly(ctx, log, "erasing old sessions", func() error {
		cutoff := time.Now().AddDate(0, 0, -days)
		for ctx.Err() == nil {
			id, err := s.eraseOneBefore(ctx, cutoff)
			if errors.Is(err, sql.ErrNoRows) {
				break
			} else if err != nil {
				return err
			}
			erased(id)
			log.Info("old session erased", "session", id)
		}
		return s.Checkpoint(ctx) // every time, in case the last one was held up
	})
}

// eraseOneBefore takes a transaction for each session, so that lessons' saves pass between them.
func (s *Store) eraseOneBefore(ctx context.Context, cutoff time.Time) (id int64, err error) {
	err = s.transact(ctx, func(tx *sql.Tx) error {
		return tx.QueryRow(`DELETE FROM sessions WHERE id = (SELECT id FROM sessions WHERE active_at < ? LIMIT 1) RETURNING id`,
			cutoff.UnixMilli()).Scan(&id)
	})
	return id, err
}
