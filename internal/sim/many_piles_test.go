package sim_test

import (
	"fmt"
	"math"
	"testing"

	"lastcoin/internal/lesson"
	"lastcoin/internal/lesson/manypiles"
	"lastcoin/internal/session"
)

// The expected shares are those of a separate model of 15 pairs of beginners, who
// know only the last few traps. With -v this prints the figures.
func TestManyPilesPreviewsResembleARoomOfBeginners(t *testing.T) {
	const previews, margin = 100, 10
	var acts [3]lesson.Tally
	for seed := range uint64(previews) {
		r := rehearse(t, session.DefaultSettings(manypiles.Lesson.Published()), seed)
		for act, tally := range r.finish((*rehearsal).fastForward).Acts {
			acts[act] = acts[act].Plus(tally)
		}
	}
	resembles := func(name string, got lesson.Count, won, lost float64) {
		share, want := percent(got.Won, got.Lost), 100*won/(won+lost)
		t.Logf("%-20s %4.1f/%4.1f (model %4.1f/%4.1f)", name, float64(got.Won)/previews, float64(got.Lost)/previews, won, lost)
		if math.IsNaN(share) || math.Abs(share-want) > margin {
			t.Errorf("%s: movers won %.0f%%, which is not within %d of %.0f%%", name, share, margin, want)
		}
	}
	for i, model := range [][2]float64{{0, 60}, {0, 26}, {1, 11}, {2, 6}, {3, 5}, {28, 32}} {
		equal := lesson.Piles(i+1, i+1)
		resembles(fmt.Sprint("act 1 at ", equal), acts[0].Faced[equal], model[0], model[1])
	}
	inAnyOrder := map[lesson.Position]lesson.Count{}
	for p, count := range acts[1].Faced {
		inAnyOrder[p.Sorted()] = inAnyOrder[p.Sorted()].Plus(count)
	}
	resembles("act 2 at 1, 2, 3", inAnyOrder[lesson.Piles(1, 2, 3)], 0.5, 6.5)
	resembles("act 2 at 1, 4, 5", inAnyOrder[lesson.Piles(1, 4, 5)], 2, 4.5)
	resembles("act 2 at 3, 4, 5", inAnyOrder[lesson.Piles(3, 4, 5)], 21, 39)

	for act, tally := range acts {
		t.Logf("act %d: %.1f games, %.0f%% won by the first mover", act+1, float64(tally.Games())/previews, percent(tally.Wins[0], tally.Wins[1]))
		if games := tally.Games() / previews; games < 40 || games > 80 {
			t.Errorf("act %d has %d games, far from four for each pair", act+1, games)
		}
	}
	if leader, _ := acts[2].Leader(); leader != lesson.First {
		t.Error("after the pen, first movers are still behind")
	}
}
