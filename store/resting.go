package store

import (
	"context"
	"time"
)

// While people play, upkeep works for one stint at a time, and then rests for restPerWork times as
// long. They count as playing for playingFor after a transaction.
const (
	stint       = time.Millisecond
	restPerWork = 24
	playingFor  = time.Second
)

// resting returns a function for upkeep to call between its steps, with no transaction open.
func (db *DB) resting(ctx context.Context) (rest func()) {
	began := time.Now()
	return func() {
		worked := time.Since(began)
		if worked < stint {
			return
		}
		if used := db.used.Load(); used != nil && time.Since(*used) < playingFor {
			select {
			case <-time.After(restPerWork * worked):
			case <-ctx.Done():
			}
		}
		began = time.Now()
	}
}
