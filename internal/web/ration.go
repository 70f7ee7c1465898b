package web

import (
	"context"
	"time"

	"golang.org/x/time/rate"
)

const (
	rationShare    = 0.2             // of one core, over time
	rationBurst    = 2 * time.Second // of work that may be done without a rest
	rationPatience = 3 * time.Second // the longest wait for a turn
)

// A ration keeps work that anyone may ask for from crowding out lessons. It does
// one piece at a time, in the order asked, and rests when it has had its share.
type ration struct {
	turn  chan struct{}
	spent *rate.Limiter // a token is a microsecond of work
}

func newRation() *ration {
	return &ration{turn: make(chan struct{}, 1), spent: rate.NewLimiter(rationShare*1e6, int(rationBurst.Microseconds()))}
}

// do runs work, and reports false if its turn did not come in time.
func (r *ration) do(ctx context.Context, work func()) bool {
	ctx, cancel := context.WithTimeout(ctx, rationPatience)
	defer cancel()
	select {
	case r.turn <- struct{}{}:
		defer func() { <-r.turn }()
	case <-ctx.Done():
		return false
	}
	if r.spent.Wait(ctx) != nil {
		return false
	}
	// The cost is known only afterwards, so it is the next piece that waits for it.
	start := time.Now()
	work()
	r.spent.ReserveN(time.Now(), int(min(time.Since(start), rationBurst).Microseconds()))
	return true
}
