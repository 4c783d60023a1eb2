package canvas

import (
	"math"
	"sync"
	"time"

	"github.com/hashicorp/golang-lru/v2/simplelru"
)

// Series names pictures that follow one another, such as the boards of one table.
type Series string

// maxIdle is how long a series counts as going on.
const maxIdle = 10 * time.Minute

// latestPictures holds each series' latest picture. As new ones come, it forgets those that have
// been idle too long, and the oldest of those that together weigh more than its limit.
type latestPictures struct {
	mu       sync.Mutex
	pictures *simplelru.LRU[Series, latestPicture]
	weight   int
	limit    int
}

type latestPicture struct {
	bands []encodedBand
	drawn time.Time
}

func newLatestPictures(limit int) *latestPictures {
	l := &latestPictures{limit: limit}
	// This fails only for a size below 1.
	l.pictures, _ = simplelru.NewLRU(math.MaxInt, func(_ Series, gone latestPicture) { l.weight -= weight(gone.bands) })
	return l
}

func (l *latestPictures) get(series Series) []encodedBand {
	l.mu.Lock()
	defer l.mu.Unlock()
	latest, _ := l.pictures.Peek(series)
	return latest.bands
}

func (l *latestPictures) put(series Series, bands []encodedBand) {
	if series == "" {
		return
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	l.pictures.Remove(series)
	l.pictures.Add(series, latestPicture{bands, time.Now()})
	l.weight += weight(bands)
	for {
		_, oldest, found := l.pictures.GetOldest()
		if !found || l.weight <= l.limit && time.Since(oldest.drawn) <= maxIdle {
			return
		}
		l.pictures.RemoveOldest()
	}
}
