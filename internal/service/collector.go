package service

import (
	"context"
	"os"
	"runtime/debug"
	"runtime/metrics"
	"time"
)

const (
	paceEvery = 250 * time.Millisecond
	// maxRoom bounds the garbage that a small heap may gather.
	maxRoom = 128 << 20
	// usualPercent is Go's own GOGC.
	usualPercent = 100
)

// PaceCollector gives a busy process room for a second's garbage, until ctx ends. Go allows as much
// garbage as there is live memory, so a rush on a small heap, as after a restart, would be collected
// ten times a second. An idle process keeps Go's setting, and an operator's GOGC is left alone.
func PaceCollector(ctx context.Context) {
	if os.Getenv("GOGC") != "" {
		return
	}
	ticker := time.NewTicker(paceEvery)
	defer ticker.Stop()
	heap := []metrics.Sample{{Name: "/gc/heap/allocs:bytes"}, {Name: "/gc/heap/live:bytes"}}
	percent, allocated := usualPercent, uint64(0)
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
		metrics.Read(heap)
		perSecond := (heap[0].Value.Uint64() - allocated) * uint64(time.Second/paceEvery)
		allocated = heap[0].Value.Uint64()
		// Setting it stops the world.
		if wanted := gcPercent(perSecond, heap[1].Value.Uint64()); wanted != percent {
			percent = wanted
			debug.SetGCPercent(percent)
		}
	}
}

// gcPercent goes in whole steps, so that it seldom changes.
func gcPercent(garbagePerSecond, live uint64) int {
	return usualPercent * int(max(min(garbagePerSecond, maxRoom)/max(live, 1<<20), 1))
}
