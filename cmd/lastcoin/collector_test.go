package main

import (
	"context"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"testing"
	"time"

	. "lastcoin/internal/web/webtest"
)

func TestTheHeapIsGivenLeastRoomWhereMemoryCountsMost(t *testing.T) {
	const mb = 1 << 20
	for live, want := range map[int64]int{0: 300, 5 * mb: 300, 14 * mb: 175, 21 * mb: 100, 48 * mb: 204, 500 * mb: 290} {
		Equal(t, "the percentage", gcPercent(live, 2*mb), want)
	}
}

func TestTheCollectorIsPacedAfterEveryCollection(t *testing.T) {
	percent := func() uint64 {
		sample := []metrics.Sample{{Name: "/gc/gogc:percent"}}
		metrics.Read(sample)
		return sample[0].Value.Uint64()
	}
	const unpaced = 50
	defer debug.SetGCPercent(debug.SetGCPercent(unpaced))
	ctx, stop := context.WithCancel(t.Context())
	defer stop()

	t.Setenv("GOGC", "")
	paceCollector(ctx)
	for range 3 {
		debug.SetGCPercent(unpaced)
		for limit := time.Now().Add(time.Minute); percent() == unpaced; runtime.GC() {
			if time.Now().After(limit) {
				t.Fatal("the percentage was not set again")
			}
		}
	}
}
