package recent

import (
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
)

func TestACacheIsBoundedByWeightAndByAge(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		cache := New[string, string](30)
		put := func(keys ...string) []string {
			for _, key := range keys {
				cache.Put(key, key+"'s", 10)
			}
			return cache.entries.Keys()
		}
		assert.Equal(t, []string{"c", "a", "d"}, put("a", "b", "c", "a", "d"))
		assert.Empty(t, cache.Get("b"))
		time.Sleep(maxIdle)
		assert.Equal(t, "c's", cache.Get("c"))
		time.Sleep(time.Second)
		assert.Equal(t, []string{"c", "e"}, put("e"))
		cache.Put("f", "too heavy", 31)
		assert.Empty(t, put())
	})
}
