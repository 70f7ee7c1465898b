package main

import (
	"context"
	"runtime"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"lastcoin/cmd/lastcoin-load/client"
)

const (
	// pace is the time between one pair's moves.
	pace = time.Second
	// gamePause is the server's, between a pair's games.
	gamePause = 2500 * time.Millisecond
)

// driver has pairs play. It knows nothing of what serves them, so a server and
// the baseline get the same treatment.
type driver struct {
	plan      plan
	progress  *progress
	figures   *figures
	meanwhile func() error // if set, is repeated throughout the timed play

	start, end time.Time     // of the timed play
	tables     chan struct{} // a place for each game that may be played flat out at once
	seated     atomic.Int64  // nanoseconds of the timed play spent at those tables
}

// drive plays on from each pair's first move. It leaves no game unfinished, so
// every move must appear in the server's counts.
func (d *driver) drive(ctx context.Context, pairs []*pair) error {
	if d.plan.Duration > 0 {
		if err := d.stagger(pairs); err != nil {
			return err
		}
		if err := d.timed(ctx, pairs); err != nil {
			return err
		}
	}
	d.progress.begin("finishing the games")
	return each(pairs, d.plan.InFlight, func(_ int, p *pair) (err error) {
		for err == nil && p.turn > 0 {
			_, err = d.move(p)
		}
		return err
	})
}

// stagger spreads paced pairs over the turns of a game, or they would all pause together.
func (d *driver) stagger(pairs []*pair) error {
	if d.plan.FlatOut {
		return nil
	}
	d.progress.begin("warming up")
	return each(pairs, d.plan.InFlight, func(i int, p *pair) (err error) {
		for err == nil && p.turn < i%(turnsInAGame-1) {
			_, err = d.move(p)
		}
		return err
	})
}

func (d *driver) timed(ctx context.Context, pairs []*pair) error {
	d.progress.begin("playing")
	d.tables = make(chan struct{}, d.plan.InFlight)
	runtime.GC() // now, or collecting the garbage from joining would count as the server's delay
	d.start = time.Now()
	d.end = d.start.Add(d.plan.Duration)
	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() error { return d.figures.meterUntil(ctx, d.end) })
	group.Go(func() (err error) {
		for d.meanwhile != nil && err == nil && d.on(ctx) {
			err = d.meanwhile()
		}
		return err
	})
	for i, p := range pairs {
		group.Go(func() error {
			if d.plan.FlatOut {
				return d.flatOut(ctx, p)
			}
			return d.paced(ctx, p, d.start.Add(phase(i, len(pairs))))
		})
	}
	err := group.Wait()
	d.figures.collect(pairs)
	d.figures.elapsed += d.plan.Duration
	d.figures.seated += time.Duration(d.seated.Load()) / time.Duration(d.plan.InFlight)
	return err
}

func (d *driver) on(ctx context.Context) bool { return ctx.Err() == nil && time.Now().Before(d.end) }

// paced moves on a fixed beat. A slow response does not shift the beat, so it
// counts against every move that it holds up. No move is due between games.
func (d *driver) paced(ctx context.Context, p *pair, due time.Time) error {
	for ; due.Before(d.end) && ctx.Err() == nil; due = due.Add(pace) {
		if p.turn == 0 {
			dealt, err := p.dealt()
			if err != nil {
				return err
			}
			if due = firstBeat(due, dealt); !due.Before(d.end) {
				break
			}
		}
		time.Sleep(time.Until(due))
		if err := d.timedMove(p, due); err != nil {
			return err
		}
	}
	if !p.atLastCoin() {
		return nil
	}
	time.Sleep(time.Until(due))
	_, err := d.move(p)
	return err
}

// phase spreads the beats of n pairs evenly.
func phase(i, n int) time.Duration { return pace * time.Duration(i) / time.Duration(n) }

// firstBeat returns the first of due and the beats after it that is not before t.
func firstBeat(due, t time.Time) time.Time {
	for due.Before(t) {
		due = due.Add(pace)
	}
	return due
}

// flatOut plays without pauses between moves. A pair waits for one of a
// limited number of tables, plays a whole game, and frees the table during the
// pause between games. With enough pairs, no table is ever empty.
func (d *driver) flatOut(ctx context.Context, p *pair) error {
	for d.on(ctx) {
		if _, err := p.dealt(); err != nil {
			return err
		}
		if err := d.sit(ctx, p); err != nil || time.Until(d.end) < gamePause {
			return err
		}
	}
	return nil
}

func (d *driver) sit(ctx context.Context, p *pair) error {
	d.tables <- struct{}{}
	defer func() { <-d.tables }()
	if !d.on(ctx) {
		return nil
	}
	sat := time.Now()
	for game := p.finished; p.finished == game; {
		if err := d.timedMove(p, time.Now()); err != nil {
			return err
		}
	}
	d.seated.Add(int64(min(time.Since(sat), d.end.Sub(sat))))
	return nil
}

func (d *driver) timedMove(p *pair, due time.Time) error {
	shown, err := d.move(p)
	if err == nil && due.Before(d.end) {
		p.delays.add(shown.Arrived.Sub(due))
		p.viewSize += shown.Size
		if shown.Arrived.Before(d.end) {
			p.inTime++
		}
	}
	return err
}

func (d *driver) move(p *pair) (client.View, error) {
	defer d.progress.moves.Add(1)
	return p.move()
}

// each calls do for every item, limit at a time. It starts no more after a failure.
func each[T any](items []T, limit int, do func(int, T) error) error {
	group, failed := errgroup.WithContext(context.Background())
	group.SetLimit(limit)
	for i, item := range items {
		if failed.Err() == nil {
			group.Go(func() error { return do(i, item) })
		}
	}
	return group.Wait()
}
