package library

import (
	"crypto/rand"
	"encoding/json"
	"slices"
	"strings"

	"shinpan/combat/pack"
	"shinpan/internal/chat"
	"shinpan/internal/text"
	"shinpan/store"
)

// Shelf is a working copy of one game's part of a server's library, as one member has it.
type Shelf struct {
	Format pack.Format
	// Manager lets the member change others' entries in the book.
	Manager bool

	member  chat.User
	index   *index
	shared  pack.Catalog
	current *currentReadings
	// before holds what each changed slot held, and changed lists those slots in order.
	before  map[recordAddress]*Record
	changed []recordAddress
	// taught holds the words that were taught or dropped.
	taught []store.LibraryRecord
	// undo, if set, is the id under which the changes can be undone.
	undo    pack.ID
	damaged int
}

func (l *Library) shelfOn(x *index, member chat.User, system pack.System) *Shelf {
	return &Shelf{Format: l.Format(system), member: member, index: x, shared: l.Shared(system), current: l.current, before: map[recordAddress]*Record{}}
}

// Scratch returns an empty shelf that is never stored, for trying entries out.
func (l *Library) Scratch(system pack.System) *Shelf {
	return l.shelfOn(l.blankIndex(), chat.User{ID: "scratch"}, system)
}

// Trial returns a copy of the shelf that is never stored.
func (s *Shelf) Trial() *Shelf {
	return &Shelf{Format: s.Format, Manager: s.Manager, member: s.member, index: s.index.clone(), shared: s.shared, current: s.current, before: map[recordAddress]*Record{}}
}

// Adopt takes over what was changed on a trial, which was made since the shelf last changed.
func (s *Shelf) Adopt(trial *Shelf) {
	s.index = trial.index
	for _, at := range trial.changed {
		if _, seen := s.before[at]; !seen {
			s.before[at], s.changed = trial.before[at], append(s.changed, at)
		}
	}
}

func (s *Shelf) at(layer Layer) memberLayer { return memberLayer{s.Format.System, layer, s.member.ID} }

// Record returns the entry that a key means to the member, or nil.
func (s *Shelf) Record(key pack.Key) *Record {
	if lent := s.index.find(s.at(Lent), key); lent != nil {
		return lent
	}
	return s.index.resolve(s.at(Private), key)
}

// Mine reports whether the member made a record.
func (s *Shelf) Mine(r *Record) bool { return r.Owner.ID == s.member.ID }

// CanChange reports whether the member may change a record.
func (s *Shelf) CanChange(r *Record) bool {
	return r != nil && (s.Mine(r) || r.Layer == Book && s.Manager)
}

// Owned returns the entry that a key means, if the member may change it, or else nil.
func (s *Shelf) Owned(key pack.Key) pack.Entry {
	if r := s.Record(key); s.CanChange(r) {
		return r.Entry
	}
	return nil
}

// Owns reports whether the member may change an entry.
func (s *Shelf) Owns(key pack.Key) bool { return s.Owned(key) != nil }

// Own returns all that the member made, in the book or not, in the order in which it was made.
func (s *Shelf) Own() *pack.Pack {
	records := slices.DeleteFunc(s.records(Private, Book), func(r *Record) bool { return !s.Mine(r) })
	slices.SortFunc(records, func(a, b *Record) int { return a.order - b.order })
	own := &pack.Pack{System: s.Format.System}
	for _, r := range records {
		own.Entries = append(own.Entries, r.Entry)
	}
	return own
}

// Damaged counts the member's stored entries, of any game, that cannot be read. They stay stored.
func (s *Shelf) Damaged() int { return s.damaged }

// Section returns the section of a kind.
func (s *Shelf) Section(kind pack.Kind) (pack.Section, bool) {
	i := slices.IndexFunc(s.Format.Sections, func(section pack.Section) bool { return section.Kind == kind })
	if i < 0 {
		return pack.Section{}, false
	}
	return s.Format.Sections[i], true
}

// NewID returns an id that is no other entry's, past or present, in any server. What carries over
// between battles is kept by id, and a counter would clash once packs move between servers.
func NewID() pack.ID {
	const length = 10 // 50 bits
	return pack.ID(strings.ToLower(rand.Text()[:length]))
}

// Put replaces the entry of this id, if the member may change it, and otherwise adds a private one.
func (s *Shelf) Put(entry pack.Entry) {
	// An entry from a pack has no readings, and must not cost its stored twin the ones that it keeps.
	if !pack.Same(s.Owned(pack.KeyOf(entry)), entry) {
		s.PutReread(entry)
	}
}

// PutReread is Put for an entry that may differ in nothing but the readings that it lacks.
func (s *Shelf) PutReread(entry pack.Entry) {
	s.keepReadings(entry)
	s.put(entry)
}

func (s *Shelf) put(entry pack.Entry) {
	r := Record{System: s.Format.System, Owner: s.member}
	if old := s.Record(pack.KeyOf(entry)); s.CanChange(old) {
		r = *old
	}
	data, _ := json.Marshal(entry) // encode reports an entry that does not survive JSON
	r.Entry, r.parts, r.size = entry, s.Parts(entry), len(data)
	s.write(&r)
	if r.Layer == Book {
		// A part that cannot come along stays private, and Flaws reports it as missing.
		_ = s.shareParts(&r, false)
	}
}

// write puts a record in its slot. One that has no order yet gets the next.
func (s *Shelf) write(r *Record) {
	if r.order == 0 {
		r.order = s.index.last + 1
	}
	s.vacate(r.slot())
	s.index.add(r)
}

// vacate empties a slot, and remembers what it held at first.
func (s *Shelf) vacate(at recordAddress) {
	old := s.held(at)
	if _, seen := s.before[at]; !seen {
		s.before[at], s.changed = old, append(s.changed, at)
	}
	if old != nil {
		s.index.drop(old)
	}
}

// held returns the record in a slot, or nil.
func (s *Shelf) held(at recordAddress) *Record {
	if r := s.index.find(memberLayer{at.System, at.Layer, at.Owner}, pack.Key{Kind: at.Kind, ID: at.ID}); r != nil && r.Owner.ID == at.Owner {
		return r
	}
	return nil
}

// Remove deletes an entry that the member may change. Other members who use it keep a private copy.
func (s *Shelf) Remove(key pack.Key) {
	if r := s.Record(key); s.CanChange(r) {
		s.leaveCopies(r, s.member.ID)
		s.vacate(r.slot())
	}
}

// Parts lists what an entry refers to, once for each reference.
func (s *Shelf) Parts(entry pack.Entry) []pack.Key {
	var parts []pack.Key
	for _, ref := range pack.Inspect(entry, s.Catalog()).Refs {
		parts = append(parts, pack.Key{Kind: ref.Kind, ID: ref.ID})
	}
	return parts
}

// WithParts returns a record, then all the members' entries that it leads to, each once.
func (s *Shelf) WithParts(r *Record) []*Record {
	records := []*Record{r}
	for i := 0; i < len(records); i++ {
		for _, key := range records[i].parts {
			if part := s.index.resolve(records[i].home(), key); part != nil && part.Layer <= Book && !slices.Contains(records, part) {
				records = append(records, part)
			}
		}
	}
	return records
}

// Users lists the member's entries, and the book's, that refer to an entry.
func (s *Shelf) Users(key pack.Key) []*Record {
	r := s.Record(key)
	if r == nil {
		return nil
	}
	return slices.DeleteFunc(s.index.users(r), func(user *Record) bool { return user.Layer == Private && !s.Mine(user) })
}

// Shadows reports whether a record hides another of its id, which would take its place.
func (s *Shelf) Shadows(r *Record) bool {
	beneath := r.home()
	beneath.layer++
	return s.index.resolve(beneath, r.Key()) != nil
}

// Title names an entry with its kind.
func (s *Shelf) Title(entry pack.Entry) text.Text {
	section, _ := s.Section(entry.Kind())
	return msgTitle.With(section.Name, entry.Heading().Name)
}

var msgTitle = text.New("{1}「{2}」", "{1} “{2}”")
