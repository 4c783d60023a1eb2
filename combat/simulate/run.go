package simulate

import (
	"context"
	"errors"
	"runtime"
	"sync"
	"sync/atomic"
)

// MaxRuns is the most battles that Options can ask for.
const MaxRuns = 100_000_000

// Options says how to play a match.
type Options struct {
	Runs int
	Seed uint64
	// Players is Sensible if nil.
	Players Players
	// Workers is one for each core if 0. It has no bearing on the result.
	Workers int
	// After, if set, is called after each battle with the number played so far. It is called by
	// every worker, which waits for it.
	After func(played int)
}

// Run plays a match. Each battle has its own dice, and only whole numbers are added up, so a seed
// gives the same result however the battles are shared out. If ctx ends first, the result is that
// of the battles finished by then. An error is a *Fault.
func Run(ctx context.Context, match Match, options Options) (*Result, error) {
	if options.Players == nil {
		options.Players = Sensible(match.Game)
	}
	if options.Workers == 0 {
		options.Workers = runtime.GOMAXPROCS(0)
	}
	var (
		result  = newResult(match, options.Seed)
		mu      sync.Mutex
		claimed atomic.Int64
		stopped atomic.Bool
	)
	ctx, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	context.AfterFunc(ctx, func() { stopped.Store(true) })
	work := func() {
		battles := opener{Match: &match}
		for n := int(claimed.Add(1)); n <= options.Runs; n = int(claimed.Add(1)) {
			b, err := battles.play(options.Players, options.Seed, n, stopped.Load)
			if err != nil {
				fail(err)
			}
			if ctx.Err() != nil {
				return
			}
			mu.Lock()
			result.count(b)
			played := result.Runs
			mu.Unlock()
			if options.After != nil {
				options.After(played)
			}
		}
	}
	// The caller is a worker too. With one, a panic therefore reaches a server's own recover.
	var others sync.WaitGroup
	for range options.Workers - 1 {
		others.Go(work)
	}
	work()
	others.Wait()
	if fault, failed := errors.AsType[*Unplayable](context.Cause(ctx)); failed {
		return nil, fault
	}
	return result, nil
}
