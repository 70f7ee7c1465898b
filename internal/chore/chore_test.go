package chore

import (
	"context"
	"errors"
	"log/slog"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func TestAFailedChoreIsLoggedAndRunAgainEachHour(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, stop := context.WithTimeout(t.Context(), 150*time.Minute)
		defer stop()
		var log strings.Builder
		Hourly(ctx, slog.New(slog.NewTextHandler(&log, nil)), "sweeping", func() error { return errors.New("no broom") })
		if strings.Count(log.String(), `msg="sweeping failed" error="no broom"`) != 3 {
			t.Errorf("the log says:\n%s", log.String())
		}
	})
}
