package store

import (
	"runtime"
	"testing"
)

func TestGatheringEndsAlthoughSavesKeepComing(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1)) // so that every yield brings another
	w := rowWriter{saves: make(chan *save)}
	go func() {
		for id := int64(1); ; id++ {
			select {
			case w.saves <- &save{sessionID: id}:
			case <-t.Context().Done():
				return
			}
		}
	}()
	batch := w.gather(<-w.saves)
	if len(batch) < 2 {
		t.Error("a save that was waiting was left out")
	}
	for i, job := range batch {
		if job.sessionID != int64(i+1) {
			t.Fatalf("save %d of the batch is session %d's", i+1, job.sessionID)
		}
	}
}
