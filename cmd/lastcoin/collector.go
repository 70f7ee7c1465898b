package main

import (
	"context"
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// roomyHeap is how large a small heap may grow before it is collected. On one core each collection
// slows moves for 20 ms, and left to double, the heap of 3,000 phones is collected every second.
const roomyHeap = 42 << 20

// paceCollector sets the garbage collector's percentage now and after every collection, unless GOGC does.
func paceCollector(ctx context.Context) {
	if ctx.Err() != nil || os.Getenv("GOGC") != "" {
		return
	}
	sizes := []metrics.Sample{{Name: "/gc/heap/live:bytes"}, {Name: "/gc/scan/stack:bytes"}, {Name: "/gc/scan/globals:bytes"}}
	metrics.Read(sizes)
	debug.SetGCPercent(gcPercent(int64(sizes[0].Value.Uint64()), int64(sizes[1].Value.Uint64()+sizes[2].Value.Uint64())))
	runtime.AddCleanup(new(*int), paceCollector, ctx) // the next collection finds it unreachable
}

// gcPercent lets a small heap grow to roomyHeap, but at most fourfold. Beyond half of that the processor
// is scarcer than memory, so the room grows again, from twofold towards fourfold. The runtime counts roots as heap.
func gcPercent(live, roots int64) int {
	room := max(roomyHeap-live, 3*live-roomyHeap)
	return int(min(max(100*room/max(live+roots, 1), 100), 300))
}
