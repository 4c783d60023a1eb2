package form

import (
	"reflect"
	"slices"
	"strings"

	"shinpan/combat/pack"
	"shinpan/internal/text"
	"shinpan/store/library"
)

// packSection holds a character with its parts, in the memo of a sheet that could not spell them out.
const packSection = "pack"

// spelledOut describes each part that a character needs, for telling whether two are the same.
func spelledOut(shelf *library.Shelf, character pack.Entry, lang text.Lang) (parts []string) {
	for _, part := range shelf.Needed(true, character)[1:] {
		parts = append(parts, text.Plain(text.Lines(part.Heading().Name, part.Heading().Text, part.Describe(shelf.Catalog())), lang))
	}
	slices.Sort(parts)
	return parts
}

// writePack leaves out the pictures, which no memo can hold, and what the sheet itself has.
func writePack(shelf *library.Shelf, character pack.Entry) string {
	p := &pack.Pack{System: shelf.Format.System}
	for _, entry := range shelf.Needed(false, character) {
		entry = Clone(entry)
		for _, portrait := range pack.Portraits(entry) {
			portrait.Picture, portrait.Crop = "", pack.Crop{}
		}
		p.Entries = append(p.Entries, entry)
	}
	p.Entries[0].Heading().Text, *pack.ExtrasOf(p.Entries[0]).Palette = text.Name{}, ""
	return strings.ReplaceAll(string(pack.Export(p, shelf.Format)), "\n\n", "\n")
}

// shelvePack shelves the parts under new ids, so that none replaces an entry, and returns the character.
func shelvePack(shelf *library.Shelf, source string) (character pack.Entry, why text.Text) {
	p, problems := pack.Parse([]byte(source), []pack.Format{shelf.Format}, func(pack.System) pack.Catalog { return shelf.Catalog() })
	if problems != nil {
		return nil, text.Lines(msgBadPack, problems[0].Text())
	}
	characters := pack.Catalog{p}.All(pack.Characters)
	if len(characters) != 1 {
		return nil, msgBadPack
	}
	renamed := map[pack.Key]pack.ID{}
	for _, entry := range p.Entries {
		renamed[pack.KeyOf(entry)] = library.NewID()
	}
	for _, entry := range p.Entries {
		ids := map[pack.ID]pack.ID{}
		for _, key := range shelf.Parts(entry) {
			if id := renamed[key]; id != "" {
				ids[key.ID] = id
			}
		}
		own := renamed[pack.KeyOf(entry)]
		rename(reflect.ValueOf(entry), ids)
		if entry.Heading().ID = own; entry != characters[0] {
			shelf.Put(entry)
		}
	}
	return characters[0], nil
}

// rename replaces the ids in a value, however deep.
func rename(v reflect.Value, ids map[pack.ID]pack.ID) {
	switch v.Kind() {
	case reflect.Pointer:
		rename(v.Elem(), ids)
	case reflect.Slice:
		for _, item := range v.Seq2() {
			rename(item, ids)
		}
	case reflect.Struct:
		for field, value := range v.Fields() {
			if field.IsExported() {
				rename(value, ids)
			}
		}
	case reflect.Map:
		if counts, ok := v.Interface().(map[pack.ID]int); ok {
			for old, id := range ids {
				if count, has := counts[old]; has {
					counts[id] = count
					delete(counts, old)
				}
			}
		}
	case reflect.String:
		if old, ok := v.Interface().(pack.ID); ok && ids[old] != "" {
			v.SetString(string(ids[old]))
		}
	}
}

var msgBadPack = text.New("メモの `[shinpan:pack]` から後ろが壊れています。書き出し直すか、その部分を消してください。", "The memo is damaged from `[shinpan:pack]` on. Export the character again, or remove that part.")
