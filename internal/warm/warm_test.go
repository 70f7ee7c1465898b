package warm

import (
	"runtime"
	"testing"
	"testing/synctest"
	"time"
)

// The bubble also fails the test if a goroutine outlives it.
func TestGoroutinesAreReusedButNeverWaitedFor(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		pool, ran := make(Pool), 0
		pool.Go(func() { time.Sleep(time.Hour) })
		before := runtime.NumGoroutine()
		for range 100 {
			pool.Go(func() { ran++ })
			synctest.Wait()
		}
		if started := runtime.NumGoroutine() - before; ran != 100 || started != 1 {
			t.Errorf("%d jobs ran on %d goroutines, want 100 on 1", ran, started)
		}
		time.Sleep(time.Hour + 2*linger)
	})
}
