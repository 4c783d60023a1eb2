package table

import (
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
	mu sync.Mutex
	// due is nil until it is first wanted.
	due map[chat.Place]time.Time
}

func (m *timers) set(place chat.Place, due time.Time) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if due.IsZero() {
		delete(m.due, place)
	} else if m.due != nil {
		m.due[place] = due
	}
}

// Due lists the timers that are due by a time, the earliest first.
func (k *Repository) Due(by time.Time) ([]Timer, error) {
	k.timers.mu.Lock()
	defer k.timers.mu.Unlock()
	if k.timers.due == nil {
		if err := k.db.View(func(tx *store.Tx) error { k.timers.due = tx.Timers(); return nil }); err != nil {
			return nil, err
		}
	}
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
