package main

import (
	"context"
	"slices"
	"time"

	"lastcoin/cmd/lastcoin-load/client"
)

// sample is a set of timings.
type sample []time.Duration

func (s *sample) add(d time.Duration) { *s = append(*s, d) }

// percentile returns the smallest timing that p per cent of a sample are within. It sorts the sample.
func (s sample) percentile(p int) time.Duration {
	if len(s) == 0 {
		return 0
	}
	slices.Sort(s)
	return s[max((len(s)*p+99)/100, 1)-1]
}

// fetch adds the time that a teacher waits for a page or a file.
func (s *sample) fetch(teacher *client.Teacher, path string) error {
	start := time.Now()
	_, err := teacher.Get(path)
	s.add(time.Since(start))
	return err
}

// result is everything that one plan measured.
type result struct {
	plan             plan
	server, baseline figures
	joins, nexts     sample // a timing for each room
	downloads        sample
	checked          int    // moves that were found in the server's counts
	last             string // the path of the last session
}

// figures describe timed play, summed over lessons.
type figures struct {
	delays   sample // from each move falling due until the partner's phone showed it
	moves    int    // shown within the timed play
	viewSize int    // summed over the delays
	elapsed  time.Duration
	seated   time.Duration // of elapsed, for the average table when flat out

	meter             func() time.Duration // the CPU time of what is being driven, if it is ours
	ownCPU, drivenCPU time.Duration
}

// meterUntil adds the CPU time that is spent from now until end.
func (f *figures) meterUntil(ctx context.Context, end time.Time) error {
	meter := f.meter
	if meter == nil {
		meter = func() time.Duration { return 0 }
	}
	own, driven := ownCPUTime(), meter()
	if err := sleep(ctx, time.Until(end)); err != nil {
		return err
	}
	f.ownCPU += ownCPUTime() - own
	f.drivenCPU += meter() - driven
	return nil
}

func (f *figures) collect(pairs []*pair) {
	for _, p := range pairs {
		f.delays = append(f.delays, p.delays...)
		f.moves += p.inTime
		f.viewSize += p.viewSize
	}
}

func (f *figures) rate() float64 { return float64(f.moves) / f.elapsed.Seconds() }

func (f *figures) meanViewSize() int { return f.viewSize / max(len(f.delays), 1) }

func sleep(ctx context.Context, d time.Duration) error {
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-time.After(d):
		return nil
	}
}
