package table

import (
	"context"
	"maps"
	"slices"
	"sync"
	"time"

	"shinpan/internal/chat"
	"shinpan/store"
)

// Timer is when a table next needs the bot.
type Timer struct {
	Place chat.Place
	Due   time.Time
}

// timers mirrors the stored timers, so that looking for one that is due reads nothing from disk.
type timers struct {
	// loading is held while the stored ones are read. With many servers that takes long, so it
	// holds up no commit.
	loading sync.Mutex
	loaded  bool

	mu sync.Mutex
	// due has a zero time for a timer that was taken away before the stored ones had been read.
	due map[chat.Place]time.Time
}

func (m *timers) set(place chat.Place, due time.Time) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if due.IsZero() && m.loaded {
		delete(m.due, place)
	} else {
		put(&m.due, place, due)
	}
}

func (m *timers) load(db *store.DB) error {
	m.loading.Lock()
	defer m.loading.Unlock()
	if m.loaded {
		return nil
	}
	stored, err := db.Timers(context.Background())
	if err != nil {
		return err
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	maps.Copy(stored, m.due)
	maps.DeleteFunc(stored, func(_ chat.Place, due time.Time) bool { return due.IsZero() })
	m.due, m.loaded = stored, true
	return nil
}

// Due lists the timers that are due by a time, the earliest first.
func (k *Repository) Due(by time.Time) ([]Timer, error) {
	if err := k.timers.load(k.db); err != nil {
		return nil, err
	}
	k.timers.mu.Lock()
	defer k.timers.mu.Unlock()
	var due []Timer
	for place, at := range k.timers.due {
		if !at.After(by) {
			due = append(due, Timer{place, at})
		}
	}
	slices.SortFunc(due, func(a, b Timer) int { return a.Due.Compare(b.Due) })
	return due, nil
}

// Postpone keeps a timer that could not fire from being tried again before a time. A restart
// forgets that.
func (k *Repository) Postpone(place chat.Place, until time.Time) { k.timers.set(place, until) }

func (m *timers) dropServer(guild chat.GuildID) {
	m.mu.Lock()
	defer m.mu.Unlock()
	maps.DeleteFunc(m.due, func(place chat.Place, _ time.Time) bool { return place.Guild == guild })
}
