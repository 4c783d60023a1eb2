package pack

import (
	"cmp"
	"encoding"
	"reflect"
	"strings"

	"shinpan/internal/text"
)

var (
	nameType        = reflect.TypeFor[text.Name]()
	enumType        = reflect.TypeFor[Enum]()
	unmarshalerType = reflect.TypeFor[encoding.TextUnmarshaler]()
)

// field is a struct's field under its key in a pack.
type field struct {
	key   string
	index []int
}

// fieldsOf lists a struct's fields as encoding/json sees them, embedded ones in their place.
func fieldsOf(t reflect.Type) []field {
	var fields []field
	for f := range t.Fields() {
		key, _, _ := strings.Cut(f.Tag.Get("json"), ",")
		switch {
		case key == "" && f.Anonymous && f.Type.Kind() == reflect.Struct:
			for _, inner := range fieldsOf(f.Type) {
				fields = append(fields, field{inner.key, append([]int{f.Index[0]}, inner.index...)})
			}
		case key != "-" && f.Tag.Get("pack") != "-" && f.IsExported():
			fields = append(fields, field{cmp.Or(key, f.Name), f.Index})
		}
	}
	return fields
}

// wordsOf returns the words of an Enum type, or nil for any other.
func wordsOf(t reflect.Type) []string {
	if t.Kind() != reflect.String || !reflect.PointerTo(t).Implements(enumType) {
		return nil
	}
	return reflect.New(t).Interface().(Enum).Words()
}

func readsText(t reflect.Type) bool { return reflect.PointerTo(t).Implements(unmarshalerType) }
