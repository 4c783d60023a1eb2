package library

import (
	"crypto/rand"
	"slices"
	"strings"

	"shinpan/combat/pack"
	"shinpan/internal/text"
)

// Shelf is a working copy of one person's entries of one game, above the shared packs.
type Shelf struct {
	Format  pack.Format
	catalog pack.Catalog
	changed map[pack.Key]bool
	// stored is what the copy was made from.
	stored []byte
}

func newShelf(format pack.Format, own []pack.Entry, shared pack.Catalog) *Shelf {
	top := &pack.Pack{System: format.System, Entries: slices.Clone(own)}
	return &Shelf{Format: format, catalog: append(pack.Catalog{top}, shared...), changed: map[pack.Key]bool{}}
}

// Scratch returns an empty shelf that is never stored, for trying entries out.
func (l *Library) Scratch(system pack.System) *Shelf {
	return newShelf(l.Format(system), nil, l.shared[system])
}

// Catalog returns the person's pack, then the shared ones.
func (s *Shelf) Catalog() pack.Catalog { return s.catalog }

// Own returns the person's pack.
func (s *Shelf) Own() *pack.Pack { return s.catalog[0] }

// Owns reports whether an entry is the person's.
func (s *Shelf) Owns(key pack.Key) bool { return s.Own().Find(key.Kind, key.ID) != nil }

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

// Put adds an entry, or replaces the one of its id.
func (s *Shelf) Put(entry pack.Entry) {
	key, own := pack.KeyOf(entry), s.Own()
	s.changed[key] = true
	if i := slices.IndexFunc(own.Entries, func(e pack.Entry) bool { return pack.KeyOf(e) == key }); i >= 0 {
		own.Entries[i] = entry
		return
	}
	own.Entries = append(own.Entries, entry)
}

// Remove takes an entry of the person's away.
func (s *Shelf) Remove(key pack.Key) {
	s.changed[key] = true
	s.Own().Entries = slices.DeleteFunc(s.Own().Entries, func(e pack.Entry) bool { return pack.KeyOf(e) == key })
}

// Parts lists what an entry refers to, once for each reference.
func (s *Shelf) Parts(entry pack.Entry) []pack.Key {
	var parts []pack.Key
	for _, ref := range pack.Inspect(entry, s.catalog).Refs {
		parts = append(parts, pack.Key{Kind: ref.Kind, ID: ref.ID})
	}
	return parts
}

// Users maps each entry to the person's entries that refer to it, once for each reference.
func (s *Shelf) Users() map[pack.Key][]pack.Entry {
	users := map[pack.Key][]pack.Entry{}
	for _, entry := range s.Own().Entries {
		for _, part := range s.Parts(entry) {
			users[part] = append(users[part], entry)
		}
	}
	return users
}

// Listed returns the person's entries, then the shared ones that can be offered to anyone. It leaves
// out what only a shared encounter uses, since even a skill's name is a secret until it is used.
func (s *Shelf) Listed() []pack.Entry {
	secret := map[pack.Key]bool{}
	var mark func(entry pack.Entry, hidden bool)
	mark = func(entry pack.Entry, hidden bool) {
		for _, key := range s.Parts(entry) {
			if part, _ := s.catalog[1:].Find(key.Kind, key.ID); part != nil && key.Kind != pack.Characters && secret[key] != hidden {
				secret[key] = hidden
				mark(part, hidden)
			}
		}
	}
	for _, encounter := range s.catalog[1:].All(pack.Encounters) {
		mark(encounter, true)
	}
	for _, character := range s.catalog[1:].All(pack.Characters) {
		mark(character, false)
	}
	owned := map[pack.Key]bool{}
	for _, entry := range s.Own().Entries {
		owned[pack.KeyOf(entry)] = true
	}
	var own, shared []pack.Entry
	for _, section := range slices.Backward(s.Format.Sections) {
		for _, entry := range s.catalog.All(section.Kind) {
			if key := pack.KeyOf(entry); owned[key] {
				own = append(own, entry)
			} else if !secret[key] {
				shared = append(shared, entry)
			}
		}
	}
	return append(own, shared...)
}

// Flaw is a fault in one of a shelf's entries.
type Flaw struct {
	Entry pack.Entry
	pack.Fault
}

// Check returns an entry's faults, broken references included.
func (s *Shelf) Check(entry pack.Entry) []Flaw {
	findings := pack.Inspect(entry, s.catalog)
	var flaws []Flaw
	for _, fault := range findings.Faults {
		flaws = append(flaws, Flaw{entry, fault})
	}
	for _, ref := range findings.Refs {
		if found, _ := s.catalog.Find(ref.Kind, ref.ID); found == nil {
			section, _ := s.Section(ref.Kind)
			flaws = append(flaws, Flaw{entry, pack.Fault{Path: ref.Path, Why: msgMissing.With(section.Name, text.Literal(ref.ID))}})
		}
	}
	return flaws
}

// Flaws checks the entries that were put, and those that refer to anything put or removed.
func (s *Shelf) Flaws() []Flaw {
	var flaws []Flaw
	for _, entry := range s.Own().Entries {
		if s.changed[pack.KeyOf(entry)] || slices.ContainsFunc(s.Parts(entry), func(part pack.Key) bool { return s.changed[part] }) {
			flaws = append(flaws, s.Check(entry)...)
		}
	}
	return flaws
}

// Title names an entry with its kind.
func (s *Shelf) Title(entry pack.Entry) text.Text {
	section, _ := s.Section(entry.Kind())
	return msgTitle.With(section.Name, entry.Heading().Name)
}

// Explain words a flaw with its entry and field.
func (s *Shelf) Explain(flaw Flaw) text.Text {
	field := text.Named(strings.Join(flaw.Path, ".")).OrNil()
	return text.Pair(text.Aside(s.Title(flaw.Entry), field), flaw.Why)
}

// sound empties the shelf and puts back what has no flaw. Sections refer only to earlier ones.
func (s *Shelf) sound() pack.Catalog {
	own, entries := s.Own(), s.Own().Entries
	own.Entries = nil
	for _, section := range s.Format.Sections {
		for _, entry := range entries {
			if entry.Kind() == section.Kind && !slices.ContainsFunc(s.Check(entry), func(f Flaw) bool { return !f.Playable }) {
				own.Entries = append(own.Entries, entry)
			}
		}
	}
	return s.catalog
}

var (
	msgTitle   = text.New("{1}「{2}」", "{1} “{2}”")
	msgMissing = text.New("使っている{1}（{2}）が見つかりません。編集して外すか、別のものに替えてください。", "A {1} that it uses ({2}) is gone. Edit it to remove or replace that.")
)
