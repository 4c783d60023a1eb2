// Package form edits pack entries through forms. A game lays out its pages from the inputs here;
// this package fills them in, reads them back and says what is wrong, without knowing the game.
package form

import (
	"encoding/json"
	"reflect"
	"slices"

	"shinpan/combat/pack"
	"shinpan/commands/content/notation"
	"shinpan/internal/text"
	"shinpan/store/library"
)

// Editor is where one entry is edited, along with its parts: the entries that it refers to.
type Editor struct {
	*library.Shelf
	Codec *notation.Codec
	// Entry is a working copy, which pages change in place.
	Entry pack.Entry
	// users is as it was before any change.
	users map[pack.Key][]pack.Entry
}

// NewEditor starts editing a copy of entry under an id.
func NewEditor(shelf *library.Shelf, lang text.Lang, entry pack.Entry, id pack.ID) *Editor {
	d := &Editor{Shelf: shelf, Entry: Clone(entry), users: shelf.Users()}
	d.Entry.Heading().ID = id
	d.Codec = notation.NewCodec(lang, d)
	return d
}

// Clone returns a deep copy of an entry.
func Clone[E pack.Entry](entry E) E {
	clone := reflect.New(reflect.TypeOf(entry).Elem()).Interface().(E)
	data, err := json.Marshal(entry)
	if err == nil {
		err = json.Unmarshal(data, clone)
	}
	if err != nil {
		panic(err) // every entry survives JSON, which is how it is stored
	}
	return clone
}

// Named finds an entry by id or by name. Of several with a name, the person's newest wins.
func (d *Editor) Named(kind pack.Kind, typed string) pack.Entry {
	for _, p := range d.Catalog() {
		for _, entry := range slices.Backward(p.Entries) {
			if head := entry.Heading(); entry.Kind() == kind && (string(head.ID) == typed || head.Name.Is(typed)) {
				// A shared entry that the person's own shadows cannot be referred to.
				if visible, _ := d.Catalog().Find(kind, head.ID); visible == entry {
					return entry
				}
			}
		}
	}
	return nil
}

// Resolve implements notation.Names.
func (d *Editor) Resolve(kind pack.Kind, typed string) (pack.ID, error) {
	if entry := d.Named(kind, typed); entry != nil {
		return entry.Heading().ID, nil
	}
	var names []string
	for _, entry := range d.Listed() {
		if entry.Kind() == kind {
			names = append(names, entry.Heading().Name.In(d.Codec.Lang))
		}
	}
	section, _ := d.Section(kind)
	var hint text.Text
	if pack.Nearest(typed, names) != "" {
		hint = pack.Hint(typed, names)
	}
	return "", pack.Invalid(msgNoSuch.With(section.Name, pack.Quote(typed)), hint)
}

// Call implements notation.Names. It gives the id where the name would lead to another entry.
func (d *Editor) Call(key pack.Key) string {
	if entry, _ := d.Catalog().Find(key.Kind, key.ID); entry != nil {
		if name := entry.Heading().Name.In(d.Codec.Lang); d.Named(key.Kind, name) == entry {
			return name
		}
	}
	return string(key.ID)
}

// Keep shelves a part and returns its id. A part that has the id of an earlier one replaces it only
// if nothing else uses that one, so that editing one character never changes another.
func (d *Editor) Keep(part pack.Entry) pack.ID {
	head := part.Heading()
	if old, _ := d.Catalog().Find(part.Kind(), head.ID); reflect.DeepEqual(old, part) {
		return head.ID
	}
	if !d.exclusive(pack.KeyOf(part)) {
		for _, twin := range d.Own().Entries {
			if head.ID = twin.Heading().ID; reflect.DeepEqual(twin, part) {
				return head.ID
			}
		}
		head.ID = library.NewID()
	}
	d.Put(part)
	return head.ID
}

// exclusive reports whether only the editor’s entry leads to key.
func (d *Editor) exclusive(key pack.Key) bool {
	users := slices.Compact(d.users[key])
	if !d.Owns(key) || len(users) != 1 {
		return false
	}
	user := pack.KeyOf(users[0])
	return user == pack.KeyOf(d.Entry) || d.exclusive(user)
}

var msgNoSuch = text.New("「{2}」という{1}はありません。", "There is no {1} named “{2}”.")
