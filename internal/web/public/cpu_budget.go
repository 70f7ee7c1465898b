package public

import (
	"bytes"
	"context"
	"time"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"
	"golang.org/x/time/rate"
)

const (
	budgetShare    = 0.2             // of one core, over time
	budgetBurst    = 2 * time.Second // of work that may be done without a rest
	budgetPatience = 3 * time.Second // the longest wait for a turn
)

// cpuBudget keeps the explorer and the sample pictures, which anyone may request, from crowding out
// lessons. It runs one job at a time, in order, and pauses when it has used its share of the CPU.
type cpuBudget struct {
	turn  chan struct{}
	spent *rate.Limiter // a token is a microsecond of work
}

func newCPUBudget() *cpuBudget {
	return &cpuBudget{turn: make(chan struct{}, 1), spent: rate.NewLimiter(budgetShare*1e6, int(budgetBurst.Microseconds()))}
}

// do runs work, and reports false if its turn did not come in time.
func (b *cpuBudget) do(ctx context.Context, work func()) bool {
	ctx, cancel := context.WithTimeout(ctx, budgetPatience)
	defer cancel()
	select {
	case b.turn <- struct{}{}:
		defer func() { <-b.turn }()
	case <-ctx.Done():
		return false
	}
	if b.spent.Wait(ctx) != nil {
		return false
	}
	// A job's cost is known only afterwards, so the next job does the waiting.
	start := time.Now()
	work()
	b.spent.ReserveN(time.Now(), int(min(time.Since(start), budgetBurst).Microseconds()))
	return true
}

// renderWithin builds and renders a component within a budget, or returns busy if its turn does not come.
// The caller sends the markup afterwards, so that a slow client holds nobody up.
func (h *Handlers) renderWithin(c echo.Context, budget *cpuBudget, busy error, build func() templ.Component) (markup []byte, err error) {
	served := budget.do(c.Request().Context(), func() {
		err = h.Render(c, build(), func(rendered []byte) error {
			markup = bytes.Clone(rendered)
			return nil
		})
	})
	if !served {
		c.Response().Header().Set(echo.HeaderRetryAfter, "3")
		return nil, busy
	}
	return markup, err
}
