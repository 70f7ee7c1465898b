package main

import (
	"io"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"lastcoin/cmd/lastcoin-load/client"
	"lastcoin/internal/e2e/webtest"
)

// table stands in for both phones of a pair, on a fake clock.
type table struct {
	delay func(turn int) time.Duration // how long the server takes over a move
	taps  []time.Time
	view  client.View
}

func (t *table) Take(game, turn, _ int) error {
	t.taps = append(t.taps, time.Now())
	time.Sleep(t.delay(turn))
	t.view = client.View{Game: game, Turn: turn + 1, Arrived: time.Now()}
	return nil
}

func (t *table) Await(_ time.Duration, wanted func(client.View) bool) (client.View, error) {
	if !wanted(t.view) {
		t.view = client.View{Game: t.view.Game + 1, Arrived: t.view.Arrived.Add(gamePause)}
		time.Sleep(time.Until(t.view.Arrived))
	}
	return t.view, nil
}

// playTables runs only the timed play, on pairs that have made their first move.
func playTables(t *testing.T, p plan, pairs int, delay func(turn int) time.Duration) (*figures, []*table) {
	t.Helper()
	var tables []*table
	var all []*pair
	for range pairs {
		both := &table{delay: delay, view: client.View{Game: 1, Turn: 1}}
		tables, all = append(tables, both), append(all, &pair{phones: [2]phone{both, both}, turn: 1})
	}
	d := driver{plan: p, progress: showProgress(io.Discard, ""), figures: &figures{}}
	defer d.progress.close()
	webtest.Must(t, d.timed(t.Context(), all))
	return d.figures, tables
}

func always(d time.Duration) func(int) time.Duration { return func(int) time.Duration { return d } }

func TestPacedMovesAreSpreadEvenly(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		start := time.Now()
		f, tables := playTables(t, plan{Duration: 3 * time.Second, InFlight: 1}, 4, always(time.Millisecond))
		webtest.Equal(t, "moves a second", f.rate(), 4)
		for i, table := range tables {
			for beat, tap := range table.taps {
				webtest.Equal(t, "tap", tap.Sub(start), time.Duration(1000*beat+250*i)*time.Millisecond)
			}
		}
	})
}

func TestAStallCountsAgainstEveryMoveThatItHoldsUp(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const ms = time.Millisecond
		f, _ := playTables(t, plan{Duration: 5 * time.Second, InFlight: 1}, 1, func(turn int) time.Duration {
			return map[int]time.Duration{2: 2500 * ms}[turn]
		})
		if want := (sample{0, 2500 * ms, 1500 * ms, 500 * ms, 0}); !slices.Equal(f.delays, want) {
			t.Errorf("got delays %v, want %v", f.delays, want)
		}
	})
}

func TestNoMoveIsDueBetweenGames(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f, _ := playTables(t, plan{Duration: 25 * time.Second, InFlight: 1}, 1, always(time.Millisecond))
		webtest.Equal(t, "moves", f.moves, 25-2)
		webtest.Equal(t, "slowest", f.delays.percentile(100), time.Millisecond)
	})
}

func TestTheLastCoinIsNotLeftForTheServerToTake(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f, tables := playTables(t, plan{Duration: 19 * time.Second, InFlight: 1}, 1, always(time.Millisecond))
		webtest.Equal(t, "timed moves", f.moves, 19)
		webtest.Equal(t, "turn", tables[0].view.Turn, turnsInAGame)
	})
}

func TestFlatOutShowsWhetherThePauseCappedIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := plan{Duration: 10 * time.Second, FlatOut: true, InFlight: 2}
		f, _ := playTables(t, p, 40, always(10*time.Millisecond))
		webtest.Equal(t, "tables in use", f.seated, f.elapsed)
		webtest.Equal(t, "moves, less the two shown as time ran out", f.moves, 2*1000-2)

		f, _ = playTables(t, p, 2, always(10*time.Millisecond))
		webtest.Equal(t, "tables in use by too few pairs", f.seated, (20+3*21)*10*time.Millisecond)
	})
}
