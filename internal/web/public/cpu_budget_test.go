package public

import (
	"errors"
	"net/http"
	"net/http/httptest"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/labstack/echo/v4"
)

func TestAFloodOfWorkGetsOneTurnAtATimeAndOnlyItsShare(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const flood, piece = 100 * time.Second, 50 * time.Millisecond
		b, start := newCPUBudget(), time.Now()
		var running, done, refused atomic.Int64
		work := func() {
			if running.Add(1) > 1 {
				t.Error("two pieces ran at once")
			}
			time.Sleep(piece)
			running.Add(-1)
			done.Add(1)
		}
		var askers sync.WaitGroup
		for range 50 {
			askers.Go(func() {
				for time.Since(start) < flood {
					asked := time.Now()
					if !b.do(t.Context(), work) {
						refused.Add(1)
					}
					if waited := time.Since(asked); waited > budgetPatience+piece {
						t.Errorf("waited %v for an answer", waited)
					}
				}
			})
		}
		askers.Wait()

		worked, share := time.Duration(done.Load())*piece, time.Duration(budgetShare*float64(time.Since(start)))
		if worked < share/2 || worked > share+budgetBurst+piece || refused.Load() == 0 {
			t.Errorf("worked for %v with a share of %v, and refused %d", worked, share, refused.Load())
		}
	})
}

func TestAClassExploringAtOnceIsNeverMadeToRest(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const students, piece = 30, 40 * time.Millisecond
		b, start := newCPUBudget(), time.Now()
		var class sync.WaitGroup
		for range students {
			class.Go(func() { b.do(t.Context(), func() { time.Sleep(piece) }) })
		}
		class.Wait()
		if took := time.Since(start); took != students*piece {
			t.Errorf("took %v, want %v", took, students*piece)
		}
	})
}

func TestASamplePictureWaitsForTheBudget(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		budget, response := newCPUBudget(), httptest.NewRecorder()
		budget.turn <- struct{}{} // as the explorer does while it solves
		c := echo.New().NewContext(httptest.NewRequest(http.MethodGet, "/lessons/one/02-rules.svg", nil), response)
		c.SetParamNames("lesson", "picture")
		c.SetParamValues("one", "02-rules.svg")
		if err := new(Handlers).samples(budget)(c); !errors.Is(err, errPicturesBusy) {
			t.Errorf("got %v, want %v", err, errPicturesBusy)
		}
		if caching := response.Header().Get(echo.HeaderCacheControl); caching != "" {
			t.Errorf("the refusal may be cached: %s", caching)
		}
	})
}
