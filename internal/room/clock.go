package room

import (
	"slices"
	"sync"
	"time"
)

const (
	// longestGap is the most time that can pass between two pulses of a working server.
	longestGap = 3 * pulse
	// probation is how long the server must run after a jump before it believes the new time.
	probation = 12 * time.Hour
)

// jumped reports whether the clock has jumped between two readings that should be
// at most a pulse apart. A stopped process, a suspended machine and a reset system
// clock all look like this. The monotonic clock is no help: it runs while a
// process is stopped, and may not while a machine is suspended.
func jumped(from, to time.Time) bool { return to.Before(from) || to.Sub(from) > longestGap }

// clock reads the system's time and notices its jumps. It must be read once a pulse.
type clock struct {
	system func() time.Time

	mu      sync.Mutex
	last    time.Time
	steady  time.Time
	doubted []jump // oldest first
}

type jump struct {
	by time.Duration
	at time.Time // steady
}

// reading is one instant, told three ways.
type reading struct {
	now    time.Time     // as the system says
	steady time.Time     // without any of the jumps: for how long ago something in memory happened
	doubt  time.Duration // how far ahead the jumps that are on probation have put now
}

// newClock returns a clock that treats the time since the server was last up, if it ever was, as a jump.
func newClock(system func() time.Time, lastUp time.Time) *clock {
	now := system()
	if lastUp.IsZero() {
		lastUp = now
	}
	return &clock{system: system, last: lastUp, steady: now}
}

func (c *clock) read() reading {
	c.mu.Lock()
	defer c.mu.Unlock()
	now := c.system()
	if gap := now.Sub(c.last); jumped(c.last, now) {
		c.doubted = append(c.doubted, jump{by: gap, at: c.steady})
	} else {
		c.steady = c.steady.Add(gap)
	}
	c.last = now

	c.doubted = slices.DeleteFunc(c.doubted, func(j jump) bool { return c.steady.Sub(j.at) >= probation })
	var doubt time.Duration
	for _, j := range c.doubted {
		doubt += j.by
	}
	return reading{now: now, steady: c.steady, doubt: max(doubt, 0)}
}

// TrustedNow returns a time that has surely come, even if the system's clock has
// lately been set ahead. Whatever cannot be undone, such as erasing, goes by it.
func (g *Registry) TrustedNow() time.Time {
	t := g.clock.read()
	return t.now.Add(-t.doubt)
}
