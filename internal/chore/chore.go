// Package chore repeats the server's background work.
package chore

import (
	"context"
	"log/slog"
	"time"
)

// Hourly runs do now and every hour until ctx ends. A failure is logged under name.
func Hourly(ctx context.Context, log *slog.Logger, name string, do func() error) {
	for {
		if err := do(); err != nil && ctx.Err() == nil {
			log.Error(name+" failed", "error", err)
		}
		select {
		case <-ctx.Done():
			return
		case <-time.After(time.Hour):
		}
	}
}
