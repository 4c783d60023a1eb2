// Package shard says which servers a process answers for, by Discord's own sharding.
package shard

import (
	"fmt"
	"strconv"
	"strings"

	"shinpan/internal/chat"
)

// Range is the shards from First to Last, out of Count.
type Range struct{ First, Last, Count int }

// Whole is an unsharded bot.
var Whole = Range{Count: 1}

// Parse reads "2" or "0-3" as shards out of count. An empty string means them all.
func Parse(s string, count int) (Range, error) {
	if count < 1 {
		return Range{}, fmt.Errorf("the shard count is %d, and must be at least 1", count)
	}
	if s == "" {
		return Range{Last: count - 1, Count: count}, nil
	}
	from, to, isRange := strings.Cut(s, "-")
	if !isRange {
		to = from
	}
	first, err1 := strconv.Atoi(strings.TrimSpace(from))
	last, err2 := strconv.Atoi(strings.TrimSpace(to))
	if err1 != nil || err2 != nil || first > last || last >= count {
		return Range{}, fmt.Errorf("%q is not a shard or a range of shards within 0-%d", s, count-1)
	}
	return Range{First: first, Last: last, Count: count}, nil
}

// Holds reports whether Discord sends a server's events to one of these shards.
func (r Range) Holds(guild chat.GuildID) bool {
	id, _ := strconv.ParseUint(string(guild), 10, 64) // what is not Discord's falls to shard 0
	shard := int((id >> 22) % uint64(r.Count))
	return r.First <= shard && shard <= r.Last
}
