// Package recent is a cache that is bounded by the weight of its values, and by their age.
package recent

import (
	"math"
	"sync"
	"time"

	"github.com/hashicorp/golang-lru/v2/simplelru"
)

// maxIdle is how long a table counts as being played.
const maxIdle = 10 * time.Minute

// Cache holds what was used lately. As new values come, it forgets those that have been idle too long,
// and the oldest of those that together weigh more than its limit. It is safe for concurrent use.
type Cache[K comparable, V any] struct {
	mu            sync.Mutex
	entries       *simplelru.LRU[K, *entry[V]]
	weight, limit int
}

type entry[V any] struct {
	value  V
	weight int
	used   time.Time
}

// New returns an empty cache.
func New[K comparable, V any](limit int) *Cache[K, V] {
	c := &Cache[K, V]{limit: limit}
	// This fails only for a size below 1.
	c.entries, _ = simplelru.NewLRU(math.MaxInt, func(_ K, gone *entry[V]) { c.weight -= gone.weight })
	return c
}

// Get returns a key's value, or the zero value.
func (c *Cache[K, V]) Get(key K) (value V) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if found, ok := c.entries.Get(key); ok {
		value, found.used = found.value, time.Now()
	}
	return value
}

// Put replaces a key's value.
func (c *Cache[K, V]) Put(key K, value V, weight int) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.entries.Remove(key)
	c.entries.Add(key, &entry[V]{value, weight, time.Now()})
	c.weight += weight
	for {
		_, oldest, found := c.entries.GetOldest()
		if !found || c.weight <= c.limit && time.Since(oldest.used) <= maxIdle {
			return
		}
		c.entries.RemoveOldest()
	}
}
