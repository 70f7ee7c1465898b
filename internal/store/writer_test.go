package store

import (
	"testing"
	"testing/synctest"
)

func TestEverySaveThatIsWaitingJoinsOneBatch(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const rooms = 5
		w := rowWriter{saves: make(chan *save)}
		for range rooms {
			go func() { w.saves <- &save{} }()
		}
		synctest.Wait()
		if batch := w.gather(<-w.saves); len(batch) != rooms {
			t.Errorf("the batch has %d saves, want %d", len(batch), rooms)
		}
	})
}
