package sim_test

import (
	"context"
	"errors"
	"log/slog"
	"testing"
	"testing/synctest"
	"time"

	"lastcoin/internal/room"
	"lastcoin/internal/session"
	"lastcoin/internal/session/sessiontest"
	"lastcoin/internal/sim"
)

// noDatabase lets a registry open, and panics at any other use.
type noDatabase struct{ room.Database }

func (noDatabase) LastBeat(context.Context) (time.Time, error)              { return time.Time{}, nil }
func (noDatabase) Beat(context.Context, time.Time) error                    { return nil }
func (noDatabase) ResumeClocks(context.Context, time.Time) ([]int64, error) { return nil, nil }

// withPreviews also fails if any goroutine outlives the registry.
func withPreviews(t *testing.T, test func(*testing.T, *sim.Previews)) {
	synctest.Test(t, func(t *testing.T) {
		rooms, err := room.Open(t.Context(), noDatabase{}, slog.New(slog.DiscardHandler))
		must(t, err)
		defer rooms.Close()
		test(t, sim.NewPreviews(rooms))
	})
}

var standard = sim.Plan{Settings: sessiontest.Settings()}

func TestOnlySoManyTeachersPreviewAtOnce(t *testing.T) {
	withPreviews(t, func(t *testing.T, previews *sim.Previews) {
		for teacher := range int64(sim.MaxPreviews) {
			_, err := previews.Start(teacher+1, standard)
			must(t, err)
		}
		if _, err := previews.Start(sim.MaxPreviews+1, standard); !errors.Is(err, sim.ErrBusy) {
			t.Errorf("one too many: got %v", err)
		}
		again, err := previews.Start(1, standard)
		must(t, err)
		again.Room.Stop()
		_, err = previews.Start(sim.MaxPreviews+1, standard)
		must(t, err)
	})
}

func TestAPreviewEndsHoweverMuchItIsUsed(t *testing.T) {
	withPreviews(t, func(t *testing.T, previews *sim.Previews) {
		began := time.Now()
		p, err := previews.Start(1, standard)
		must(t, err)
		for range 2 {
			must(t, p.Room.Do(func(s *session.Session, m session.Moment) error { return s.Control(session.Next, m) }))
		}
		for ; err == nil && time.Since(began) < 2*room.PreviewLifetime; _, err = previews.Of(1) {
			time.Sleep(7 * time.Minute)
		}
		if over := time.Since(began) - room.PreviewLifetime; over < 0 || over > 7*time.Minute {
			t.Errorf("the preview lasted %v", time.Since(began))
		}
	})
}
