package table

import (
	"bytes"
	"errors"
	"hash/maphash"
	"sync"
	"time"

	"github.com/goccy/go-json"

	"shinpan/combat"
	"shinpan/combat/pack"
	"shinpan/internal/chat"
	"shinpan/internal/text"
	"shinpan/store"
)

// ErrRepeat reports a request that has been carried out already.
var ErrRepeat = errors.New("the request is a repeat")

// stripes bounds the locks, however many channels there are.
const stripes = 1024

// Repository loads and stores tables. It is safe for concurrent use.
type Repository struct {
	db    *store.DB
	games []combat.Game
	lang  text.Lang

	seed     maphash.Seed
	servers  [stripes]sync.RWMutex
	channels [stripes]sync.Mutex
	timers   timers
	cards    cardLists
}

// NewRepository returns a repository. lang is for channels that have chosen none.
func NewRepository(db *store.DB, games []combat.Game, lang text.Lang) *Repository {
	return &Repository{db: db, games: games, lang: lang, seed: maphash.MakeSeed(), cards: newCardLists()}
}

// Games lists the games.
func (k *Repository) Games() []combat.Game { return k.games }

// Game returns the game of a system, or nil.
func (k *Repository) Game(system pack.System) combat.Game {
	for _, game := range k.games {
		if game.Info().Format.System == system {
			return game
		}
	}
	return nil
}

// Read returns a place's table, which is empty if nothing has happened there.
func (k *Repository) Read(place chat.Place) (*Table, error) { return k.load(place, "") }

func (k *Repository) load(place chat.Place, request chat.RequestID) (*Table, error) {
	var stored store.TableRecord
	var found bool
	var restoreID uint32
	err := k.db.View(func(tx *store.Tx) (err error) {
		if tx.Seen(place.Guild, request) {
			return ErrRepeat
		}
		restoreID = tx.RestoreID(place.Guild)
		stored, found, err = tx.Table(place)
		return err
	})
	if err != nil {
		return nil, err
	}
	t, err := k.unpack(place, stored, found)
	if err != nil {
		return nil, err
	}
	t.restoreID = restoreID
	return t, nil
}

func (k *Repository) unpack(place chat.Place, stored store.TableRecord, found bool) (t *Table, err error) {
	t = &Table{Place: place, repository: k, loaded: stored.Snapshot}
	if !found {
		t.Snapshot = Snapshot{Format: Format, Channel: place.Channel}
		t.loaded, err = t.encode()
		return t, err
	}
	if err := t.decode(stored.Snapshot); err != nil {
		return nil, err
	}
	// The upgrade must not count as a change, or it would become an undo step.
	if t.Format < Format {
		if t.loaded, err = t.encode(); err != nil {
			return nil, err
		}
	}
	err = json.Unmarshal(stored.Settings, &t.Settings)
	t.rekeyStandingAnswers()
	return t, err
}

func (k *Repository) server(guild chat.GuildID) *sync.RWMutex {
	return &k.servers[maphash.Comparable(k.seed, guild)%stripes]
}

// Change runs edit on a table under its lock, and commits once. If edit fails, nothing is
// stored. A request that was committed before gives ErrRepeat.
func (k *Repository) Change(place chat.Place, request chat.RequestID, edit func(*Table) error) (*Table, error) {
	server, channel := k.server(place.Guild), &k.channels[maphash.Comparable(k.seed, place)%stripes]
	server.RLock()
	defer server.RUnlock()
	channel.Lock()
	defer channel.Unlock()
	return k.change(place, request, edit)
}

// Move is Change with the whole server locked, for an edit that may set the table's Channel.
// Whatever is in that channel is replaced.
func (k *Repository) Move(place chat.Place, request chat.RequestID, edit func(*Table) error) (*Table, error) {
	server := k.server(place.Guild)
	server.Lock()
	defer server.Unlock()
	return k.change(place, request, edit)
}

func (k *Repository) change(place chat.Place, request chat.RequestID, edit func(*Table) error) (*Table, error) {
	t, err := k.load(place, request)
	if err != nil {
		return nil, err
	}
	wasDue := t.due()
	if err := edit(t); err != nil {
		return nil, err
	}
	snapshot, err := t.encode()
	if err != nil {
		return nil, err
	}
	isStep := t.writes.isStep || !bytes.Equal(snapshot, t.loaded)
	t.SinceStep = !isStep && !t.writes.rewound && (t.SinceStep || !t.writes.byTimer)
	if t.writes.entry, err = t.logEntry(isStep); err != nil {
		return nil, err
	}
	stored, err := t.pack(snapshot)
	if err != nil {
		return nil, err
	}
	t.Place.Channel = t.Channel
	due := t.due()
	err = k.db.UpdateTogether(func(tx *store.Tx) error {
		if t.Place != place {
			if err := tx.MoveTable(place, t.Place); err != nil {
				return err
			}
		}
		if !due.Equal(wasDue) || t.writes.byTimer {
			if err := tx.PutTimer(t.Place, due); err != nil {
				return err
			}
		}
		return errors.Join(t.writes.apply(tx, t, stored, isStep), tx.MarkSeen(place.Guild, request))
	})
	if err == nil {
		k.timers.set(place, time.Time{})
		k.timers.set(t.Place, due)
	}
	return t, err
}

func (t *Table) pack(snapshot []byte) (store.TableRecord, error) {
	settings, err := json.Marshal(t.Settings)
	return store.TableRecord{Snapshot: snapshot, Settings: settings, Open: t.Running()}, err
}
