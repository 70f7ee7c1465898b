package store

import (
	"context"
	"log/slog"
	"time"
)

// Retain erases each session once its teacher has left it alone for so many
// days. It calls evict for each session whose live room would now be out of
// date. It looks every hour until ctx ends.
func (s *Store) Retain(ctx context.Context, days int, evict func(id int64), log *slog.Logger) {
	unscrubbed := true // the last run may have been cut short
	hourly(ctx, log, "erasing old sessions", func() error {
		cutoff := time.Now().AddDate(0, 0, -days)
		expired, err := scanIDs(s.read.QueryContext(ctx, `SELECT id FROM sessions WHERE active_at < ?`, cutoff.UnixMilli()))
		if err != nil {
			return err
		}
		for _, id := range expired {
			if err := ctx.Err(); err != nil {
				return err
			}
			unpooled, err := s.DeleteSession(ctx, id)
			if err != nil {
				return err
			}
			unscrubbed = true
			for _, stale := range append(unpooled, id) {
				evict(stale)
			}
			log.Info("old session erased", "session", id)
		}
		if unscrubbed {
			err = s.Scrub(ctx)
			unscrubbed = err != nil
		}
		return err
	})
}
