package pack

import (
	"encoding"
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"shinpan/internal/text"
)

// Export writes a pack as YAML that Parse reads back unchanged, its entries in the format's order.
func Export(p *Pack, format Format) []byte {
	var b strings.Builder
	b.WriteString("system: " + string(p.System) + "\n")
	for _, section := range format.Sections {
		entries := node{shape: list}
		for _, entry := range p.Entries {
			if entry.Kind() == section.Kind {
				entries.add(encode(reflect.ValueOf(entry)))
			}
		}
		if entries.children != nil {
			b.WriteString("\n" + string(section.Kind) + ":\n")
			entries.writeBlock(&b, "  ", "  ")
		}
	}
	return []byte(b.String())
}

// encode returns the tree of a value, with its scalars and keys already quoted.
func encode(v reflect.Value) node {
	n := node{shape: mapping}
	put := func(key string, value reflect.Value) {
		child := encode(value)
		child.key = key
		n.add(child)
	}
	switch t := v.Type(); {
	case t.Kind() == reflect.Pointer && v.IsNil():
		return node{shape: scalar, value: "null"}
	case t.Kind() == reflect.Pointer:
		return encode(v.Elem())
	case t == nameType && v.Field(0).Equal(v.Field(1)):
		return encode(v.Field(0))
	case readsText(t) || t.Kind() == reflect.String:
		return node{shape: scalar, value: quoteScalar(textOf(v))}
	case t.Kind() == reflect.Struct:
		for _, f := range fieldsOf(t) {
			if value := v.FieldByIndex(f.index); !value.IsZero() {
				put(f.key, value)
			}
		}
	case t.Kind() == reflect.Map:
		for key, value := range v.Seq2() {
			put(encode(key).value, value)
		}
		slices.SortFunc(n.children, func(a, b node) int { return strings.Compare(a.key, b.key) })
	case t.Kind() == reflect.Slice:
		n.shape = list
		for _, item := range v.Seq2() {
			put("", item)
		}
	case t.Kind() == reflect.Bool:
		return node{shape: scalar, value: strconv.FormatBool(v.Bool())}
	default:
		return node{shape: scalar, value: strconv.FormatInt(v.Int(), 10)}
	}
	return n
}

func textOf(v reflect.Value) string {
	held := reflect.New(v.Type())
	held.Elem().Set(v)
	if marshaler, ok := held.Interface().(encoding.TextMarshaler); ok {
		written, _ := marshaler.MarshalText() // a checked entry can be written
		return string(written)
	}
	if v.Kind() == reflect.String {
		return v.String()
	}
	return fmt.Sprint(v)
}

var (
	// plainScalar is text that every YAML reader takes as text without quotes, keywords aside.
	plainScalar = regexp.MustCompile(`^(?:\pL|\d+@)(?:[ \pL\pN_.<=・、。「」（）+-]*[\pL\pN。」）])?$`)
	keywords    = []string{"null", "true", "false", "yes", "no", "on", "off", "y", "n"}
)

func quoteScalar(s string) string {
	if plainScalar.MatchString(s) && !strings.Contains(s, "<<") && !slices.Contains(keywords, strings.ToLower(s)) {
		return s
	}
	// Go's escapes are YAML's too.
	return strconv.Quote(s)
}

// lineWidth is how long a value may be and still go on one line.
const lineWidth = 100

func (n node) flow() string {
	if n.shape == scalar {
		return n.value
	}
	items := make([]string, len(n.children))
	for i, child := range n.children {
		if items[i] = child.flow(); n.shape == mapping {
			items[i] = child.key + ": " + items[i]
		}
	}
	if n.shape == list {
		return "[" + strings.Join(items, ", ") + "]"
	}
	return "{" + strings.Join(items, ", ") + "}"
}

// writeBlock writes a child a line, the first after first and the others after indent.
func (n node) writeBlock(b *strings.Builder, first, indent string) {
	for _, child := range n.children {
		lead := first + "- "
		if n.shape == mapping {
			lead = first + child.key + ": "
		}
		switch flow := child.flow(); {
		case child.children == nil || len(lead)+text.Length(flow) <= lineWidth:
			b.WriteString(lead + flow + "\n")
		case n.shape == list:
			child.writeBlock(b, lead, indent+"  ")
		default:
			b.WriteString(strings.TrimSuffix(lead, " ") + "\n")
			child.writeBlock(b, indent+"  ", indent+"  ")
		}
		first = indent
	}
}

// Count says how many entries of each kind a pack holds.
func Count(p *Pack, format Format) text.Text {
	counts := map[Kind]int{}
	for _, entry := range p.Entries {
		counts[entry.Kind()]++
	}
	var parts []text.Text
	for _, section := range format.Sections {
		if n := counts[section.Kind]; n > 0 {
			parts = append(parts, msgCount.With(section.Name, text.Int(n)))
		}
	}
	return text.List(parts...)
}

var msgCount = text.New("{1} {2} 件", "{1} ×{2}")

// Same reports whether two entries would be written alike in a pack.
func Same(a, b Entry) bool {
	return a != nil && b != nil && a.Kind() == b.Kind() && encode(reflect.ValueOf(a)).flow() == encode(reflect.ValueOf(b)).flow()
}
