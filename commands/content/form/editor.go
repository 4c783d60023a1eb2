// Package form edits pack entries through forms. A game lays out its pages from the inputs here;
// this package fills them in, reads them back and says what is wrong, without knowing the game.
package form

import (
	"encoding/json"
	"reflect"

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
	// opened is the shelf as it was before any change.
	opened *library.Shelf
	// terms, if set, is how the notation would have what is typed for a part.
	terms string
	// slips holds why the notation could not read what was typed.
	slips map[string]text.Text
}

// NewEditor starts editing a copy of entry under an id.
func NewEditor(shelf *library.Shelf, lang text.Lang, entry pack.Entry, id pack.ID) *Editor {
	d := &Editor{Shelf: shelf, Entry: Clone(entry), opened: shelf.Trial(), slips: map[string]text.Text{}}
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

// CopyName is what a copy of an entry is called at first.
func CopyName(name text.Name) text.Name {
	const room = pack.MaxName - len(" (copy)")
	return text.Freeze(msgCopyOf.With(text.Name{JA: text.Clip(name.JA, room), EN: text.Clip(name.EN, room)}))
}

// Named finds an entry by id or by name. Of several with a name, the person's newest wins.
func (d *Editor) Named(kind pack.Kind, typed string) pack.Entry {
	// What is lent can be taken back, so nothing may depend on it.
	if r := d.Called(kind, typed); r != nil && r.Layer != library.Lent {
		return r.Entry
	}
	return nil
}

// Resolve implements notation.Names.
func (d *Editor) Resolve(kind pack.Kind, typed string) (pack.ID, error) {
	if entry := d.Named(kind, typed); entry != nil {
		return entry.Heading().ID, nil
	}
	var names []string
	for _, r := range d.Search(library.Query{Kind: kind}) {
		names = append(names, r.Heading().Name.In(d.Codec.Lang))
	}
	section, _ := d.Section(kind)
	var hint text.Text
	if pack.Nearest(typed, names) != "" {
		hint = pack.Hint(typed, names)
	}
	return "", pack.Invalid(faultNoSuch.With(section.Name, pack.Quote(typed)), hint)
}

// Call implements notation.Names.
func (d *Editor) Call(key pack.Key) string {
	if r := d.Record(key); r != nil {
		return d.Shelf.Call(r).In(d.Codec.Lang)
	}
	return text.Plain(wordGone, d.Codec.Lang)
}

// Keep shelves a part and returns its id. A part that has the id of an earlier one replaces it only
// if nothing else uses that one, so that editing one character never changes another.
func (d *Editor) Keep(part pack.Entry) pack.ID {
	head := part.Heading()
	if old, _ := d.Catalog().Find(part.Kind(), head.ID); pack.Same(old, part) {
		return head.ID
	}
	if !d.exclusive(pack.KeyOf(part)) {
		for _, twin := range d.Namesakes(part.Kind(), head.Name.In(d.Codec.Lang)) {
			if head.ID = twin.Heading().ID; twin.Layer <= library.Book && pack.Same(twin.Entry, part) {
				return head.ID
			}
		}
		head.ID = library.NewID()
	}
	d.Put(part)
	return head.ID
}

// exclusive reports whether only the editor’s entry leads to key. What was put in the book for its
// own sake is there for others too.
func (d *Editor) exclusive(key pack.Key) bool {
	r, users := d.opened.Record(key), d.opened.Users(key)
	if !d.CanChange(r) || len(users) != 1 || r.Layer == library.Book && (r.Role == library.Chosen || users[0].Layer != library.Book) {
		return false
	}
	user := users[0].Key()
	return user == pack.KeyOf(d.Entry) || d.exclusive(user)
}

var (
	faultNoSuch = text.New("「{2}」という{1}はありません。", "There is no {1} named “{2}”.")
	msgCopyOf   = text.New("{1}（コピー）", "{1} (copy)")
	wordGone    = text.New("〔削除済み〕", "[deleted]")
)
