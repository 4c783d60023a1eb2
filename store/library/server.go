package library

import (
	"errors"
	"log/slog"
	"slices"
	"strings"
	"sync"

	"shinpan/combat/pack"
	"shinpan/internal/chat"
	"shinpan/store"
)

// Bounds on the libraries that are kept in memory. The one used last always stays.
const (
	cachedServers = 2048
	cachedEntries = 2 * MaxShelved
)

// server is a server's library in memory, as of a revision.
type server struct {
	// Mutex is held from a commit until index shows it, so that no reader loads it all again.
	sync.Mutex
	revision string
	index    *index
	// damaged counts each member's records that cannot be read.
	damaged map[chat.UserID]int
	// weight is the entries that the cache has counted. The library's lock guards it.
	weight int
}

func (l *Library) server(guild chat.GuildID) *server {
	l.mu.Lock()
	defer l.mu.Unlock()
	s, cached := l.servers.Get(guild)
	if !cached {
		s = &server{}
		l.servers.Add(guild, s)
	}
	return s
}

// weigh counts a server's entries, and drops the servers unused for longest if there are too many.
func (l *Library) weigh(guild chat.GuildID, s *server) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if cached, _ := l.servers.Get(guild); cached != s {
		return
	}
	entries := s.index.usage("").entries
	l.weight, s.weight = l.weight+entries-s.weight, entries
	for l.weight > cachedEntries && l.servers.Len() > 1 {
		l.servers.RemoveOldest()
	}
}

// Shelf returns a copy of a game's part of the library, as a member has it.
func (l *Library) Shelf(guild chat.GuildID, user chat.UserID, system pack.System) (*Shelf, error) {
	shelf, _, err := l.open(guild, chat.User{ID: user}, system)
	return shelf, err
}

// ShelfFor is Shelf with the requester's rights.
func (l *Library) ShelfFor(request chat.Request, system pack.System) (*Shelf, error) {
	shelf, _, err := l.open(request.Place.Guild, request.User, system)
	if err == nil {
		shelf.Manager = request.Manager
	}
	return shelf, err
}

func (l *Library) open(guild chat.GuildID, member chat.User, system pack.System) (shelf *Shelf, revision string, err error) {
	s := l.server(guild)
	s.Lock()
	defer s.Unlock()
	var entries, unmigrated []store.LibraryRecord
	err = l.db.View(func(tx *store.Tx) error {
		if revision = tx.LibraryRevision(guild); s.index == nil || revision != s.revision {
			s.index, entries, unmigrated = nil, tx.Entries(guild), tx.Shelves(guild)
		}
		return nil
	})
	if err == nil && s.index == nil {
		if s.index, s.damaged, err = l.load(entries, unmigrated); err == nil {
			s.revision = revision
			l.weigh(guild, s)
		}
	}
	if err != nil {
		return nil, "", err
	}
	shelf = l.shelfOn(s.index.clone(), member, system)
	shelf.damaged = s.damaged[member.ID]
	return shelf, revision, nil
}

func (l *Library) load(entries, unmigrated []store.LibraryRecord) (*index, map[chat.UserID]int, error) {
	x, damaged := l.blankIndex(), map[chat.UserID]int{}
	for _, shelf := range unmigrated {
		damaged[shelf.Owner]++
	}
	var records []*Record
	for _, entry := range entries {
		var r *Record
		var word Word
		var err error
		if strings.HasPrefix(entry.Name, wordPrefix) {
			word, err = decodeWord(entry)
		} else {
			r, err = l.decode(entry)
		}
		switch {
		case errors.Is(err, ErrNewer):
			return nil, nil, err
		case err != nil:
			slog.Error("a stored entry is damaged", "entry", entry.Name, "error", err)
			damaged[entry.Owner]++
		case r == nil:
			x.withWord(word)
		default:
			records = append(records, r)
		}
	}
	// Each record is added after all that it can refer to, so that its flaw is known at once.
	slices.SortStableFunc(records, func(a, b *Record) int { return int(b.Layer - a.Layer) })
	for _, format := range l.formats {
		shelf := l.shelfOn(x, chat.User{}, format.System)
		for _, section := range format.Sections {
			for _, r := range records {
				if r.System == format.System && r.Kind() == section.Kind {
					r.parts = shelf.Parts(r.Entry)
					r.Flaw = shelf.flawOf(r)
					x.add(r)
				}
			}
		}
	}
	return x, damaged, nil
}
