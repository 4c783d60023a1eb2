package gateway

import (
	"context"
	"log/slog"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"

	"shinpan/internal/shard"
)

// identifies counts the sessions that processes start within a span, if every one fails at once.
func identifies(t *testing.T, span time.Duration, info Info, processes ...shard.Range) (started int64) {
	synctest.Test(t, func(t *testing.T) {
		ctx, stop := context.WithTimeout(t.Context(), span)
		defer stop()
		var count atomic.Int64
		var all sync.WaitGroup
		for _, shards := range processes {
			g := New(Options{Shards: shards, Timing: RealTiming, Log: slog.New(slog.DiscardHandler), Locate: func(context.Context) (Info, error) { return info, nil }})
			for _, s := range g.shards {
				all.Go(func() {
					for _, err := g.awaitIdentify(ctx, s.id); err == nil; _, err = g.awaitIdentify(ctx, s.id) {
						count.Add(1)
					}
				})
			}
		}
		all.Wait()
		started = count.Load()
	})
	return started
}

func TestSessionsAreBudgetedOverAllShards(t *testing.T) {
	first, second := shard.Range{Last: 7, Count: 16}, shard.Range{First: 8, Last: 15, Count: 16}
	assert.InDelta(t, 850, identifies(t, 24*time.Hour, Info{}, first, second), 100)

	var info Info
	assert.EqualValues(t, 1, identifies(t, 4*time.Second, info, first))
	info.Starts.MaxConcurrency = 4
	assert.EqualValues(t, 4, identifies(t, 4*time.Second, info, first))
	info.Starts.Total, info.Starts.ResetAfterMillis = 1000, 60_000
	assert.Zero(t, identifies(t, 59*time.Second, info, first), "none is left")
}
