// Package pack holds what tables bring: skills, characters and encounters. Each game gives the
// types of its entries; this package reads, checks and looks them up without knowing them.
//
// An entry's fields are named by their json tags, in YAML, JSON and the store alike. A field
// whose type implements encoding.TextUnmarshaler is read from a scalar, and one whose type
// implements Enum must hold one of its words.
package pack

import (
	"reflect"
	"slices"

	"shinpan/internal/text"
)

// System names a game.
type System string

// ID names an entry among those of its kind.
type ID string

// Kind is a list in a pack, by its key.
type Kind string

// The kinds that every game has.
const (
	Skills     Kind = "skills"
	Characters Kind = "characters"
	Encounters Kind = "encounters"
)

// Head is embedded in every entry.
type Head struct {
	ID   ID        `json:"id"`
	Name text.Name `json:"name"`
	// Text is the author's own description.
	Text text.Name `json:"text,omitzero"`
}

// Heading returns the head of the entry that embeds it.
func (h *Head) Heading() *Head { return h }

// Entry is a pointer to one definition. Once checked, it is never changed in place.
type Entry interface {
	Heading() *Head
	// Kind must work on a nil pointer.
	Kind() Kind
	// Check reports what is wrong beyond the head, and every reference.
	Check(c Checker)
	// Describe spells the entry out for its author, secrets included.
	Describe(catalog Catalog) text.Text
}

// Renamed returns an entry under another name. It shares the rest with the original.
func Renamed(entry Entry, name text.Name) Entry {
	copied := reflect.New(reflect.TypeOf(entry).Elem())
	copied.Elem().Set(reflect.ValueOf(entry).Elem())
	renamed := copied.Interface().(Entry)
	renamed.Heading().Name = name
	return renamed
}

// Enum is a string type with a closed set of words.
type Enum interface{ Words() []string }

// Section is one kind of entry in a game.
type Section struct {
	Kind Kind
	// Name is the word for one entry.
	Name text.Text
	New  func() Entry
}

// Format is what a game's packs can hold. A section refers only to those before it.
type Format struct {
	System   System
	Sections []Section
}

// Pack is the entries of one file, or of one person.
type Pack struct {
	System  System
	Entries []Entry
	// Index, if set, holds the entries in the place of Entries.
	Index Index
}

// Index holds more entries than could be searched one by one.
type Index interface {
	// Find returns the entry, or nil. scope is nil unless the entry's references lead elsewhere
	// than those of its pack.
	Find(key Key) (entry Entry, scope Catalog)
	All(kind Kind) []Entry
}

func (p *Pack) find(kind Kind, id ID) (Entry, Catalog) {
	if p.Index != nil {
		return p.Index.Find(Key{kind, id})
	}
	for _, entry := range p.Entries {
		if entry.Heading().ID == id && entry.Kind() == kind {
			return entry, nil
		}
	}
	return nil, nil
}

// Find returns the entry, or nil.
func (p *Pack) Find(kind Kind, id ID) Entry {
	entry, _ := p.find(kind, id)
	return entry
}

// Catalog is the packs of one game that someone can use. Earlier packs shadow later ones.
type Catalog []*Pack

// Find returns the entry, or nil, with the catalog in which its own references are looked up.
// That one starts at the entry's pack, so a user's skill never alters a sample character.
func (c Catalog) Find(kind Kind, id ID) (Entry, Catalog) {
	for i, p := range c {
		if entry, scope := p.find(kind, id); scope != nil {
			return entry, scope
		} else if entry != nil {
			return entry, c[i:]
		}
	}
	return nil, nil
}

// All lists the entries of a kind that are not shadowed.
func (c Catalog) All(kind Kind) []Entry {
	var all []Entry
	for i, p := range c {
		entries := p.Entries
		if p.Index != nil {
			entries = p.Index.All(kind)
		}
		for _, entry := range entries {
			shadows := func(above *Pack) bool { return above.Find(kind, entry.Heading().ID) != nil }
			if entry.Kind() == kind && !slices.ContainsFunc(c[:i], shadows) {
				all = append(all, entry)
			}
		}
	}
	return all
}

// Get is Find for an entry of a known type.
func Get[E Entry](c Catalog, id ID) (entry E, scope Catalog, ok bool) {
	found, scope := c.Find(entry.Kind(), id)
	entry, ok = found.(E)
	return entry, scope, ok
}
