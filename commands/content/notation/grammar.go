// Package notation reads and writes entries as one short line, for forms on a phone:
//
//	Slash: cost 2 2@4<=5 / heal 1 to self # a description
//
// A game lists its terms once, in both languages. The same list reads, writes and documents them.
package notation

import (
	"encoding"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"sync"

	"shinpan/combat/pack"
	"shinpan/internal/text"
)

// Term is one word or phrase of a notation.
type Term struct {
	spellings text.Name
	sets      map[string]string
	always    bool
	// required is what to say when the term is left out, or nil.
	required  text.Text
	exclusive bool
	common    []string
	kind      pack.Kind
	inner     *Grammar
}

// NewTerm declares a term. Each language lists its spellings between "|"; the first is the one written.
// {Field.Path} stands for a field's value, {+Field} for a number with its sign, and {#Field}, in a
// later spelling, for one with none. Each of sets, such as "Timing=entry", is a value that the term
// gives by itself.
func NewTerm(ja, en string, sets ...string) Term {
	t := Term{spellings: text.Name{JA: ja, EN: en}, sets: map[string]string{}}
	for _, set := range sets {
		path, value, _ := strings.Cut(set, "=")
		t.sets[path] = value
	}
	return t
}

// Always writes the term even when its number is 0, so that people need only change the number.
func (t Term) Always() Term { t.always = true; return t }

// Required is Always for a term that cannot be left out. why says so.
func (t Term) Required(why text.Text) Term { t.always, t.required = true, why; return t }

// WithCommonValues lists the common values of a free word, which have a name in each language.
func (t Term) WithCommonValues(words ...string) Term { t.common = words; return t }

// Naming says that the term's value is the id of an entry, written as its name.
func (t Term) Naming(kind pack.Kind) Term { t.kind = kind; return t }

// WithNested says that the term's value is a whole line of another grammar, in parentheses.
func (t Term) WithNested(inner *Grammar) Term { t.inner = inner; return t }

// Exclusive marks terms of which one effect can hold only those of one field.
func Exclusive(terms ...Term) []Term {
	for i := range terms {
		terms[i].exclusive = true
	}
	return terms
}

// Grammar is the notation of one struct type.
type Grammar struct {
	root    reflect.Type
	terms   []*term
	effects *Grammar
	settle  func(reflect.Value) error
}

// term is a Term bound to its type.
type term struct {
	Term
	slots map[string]termField
	forms []spelling
}

// spelling is one way to type a term. The pattern's groups are the paths, in order.
type spelling struct {
	// pattern is compiled on first use, since most runs of the program open no form.
	pattern func() *regexp.Regexp
	paths   []string
}

// termField is a field that a term's value goes into.
type termField struct {
	// of is the field's type, without its pointer or slice.
	of   reflect.Type
	many bool
	// words holds the values that have names.
	words []word
	open  bool
}

type word struct {
	value string
	name  text.Name
}

var placeholder = regexp.MustCompile(`\{([+#]?)([\w.]+)\}`)

// For declares the notation of T. Terms are written in their order. It panics on a path that T lacks.
func For[T any](groups ...[]Term) *Grammar {
	g := &Grammar{root: reflect.TypeFor[T](), settle: func(reflect.Value) error { return nil }}
	for _, declared := range slices.Concat(groups...) {
		t := &term{Term: declared, slots: map[string]termField{}}
		for path := range t.sets {
			t.slots[path] = g.slot(path, nil)
		}
		for source := range strings.SplitSeq(t.spellings.JA+"|"+t.spellings.EN, "|") {
			t.forms = append(t.forms, g.compile(t, source))
		}
		g.terms = append(g.terms, t)
	}
	return g
}

// WithEffects lets a line go on with the items of T's Effects, between slashes.
func (g *Grammar) WithEffects(effects *Grammar) *Grammar {
	g.effects = effects
	return g
}

// Settled has settle look over each T that g has read, to fill in what goes without saying or to
// refuse it. It must leave a valid T as it is, so that what is written reads back the same.
func Settled[T any](g *Grammar, settle func(*T) error) *Grammar {
	g.settle = func(v reflect.Value) error { return settle(v.Addr().Interface().(*T)) }
	return g
}

func (g *Grammar) slot(path string, common []string) termField {
	s := termField{of: reach(reflect.New(g.root).Elem(), path).Type()}
	if s.many = s.of.Kind() == reflect.Slice; s.many || s.of.Kind() == reflect.Pointer {
		s.of = s.of.Elem()
	}
	if s.of.Kind() != reflect.String {
		return s
	}
	enum, closed := reflect.Zero(s.of).Interface().(pack.Enum)
	if s.open = !closed; closed {
		common = enum.Words()
	}
	for _, value := range common {
		name := text.Named(value)
		if named, ok := reflect.ValueOf(value).Convert(s.of).Interface().(interface{ Name() text.Name }); ok {
			name = named.Name()
		}
		s.words = append(s.words, word{value, name})
	}
	return s
}

func (s termField) isFormula() bool {
	return reflect.PointerTo(s.of).Implements(reflect.TypeFor[encoding.TextUnmarshaler]())
}

var loosen = strings.NewReplacer(" ", `\s*`, ":", `\s*:?\s*`)

// literal returns the pattern of fixed words, whose spaces and colons can be left out.
func literal(words string) string { return loosen.Replace(regexp.QuoteMeta(words)) }

func (g *Grammar) compile(t *term, source string) spelling {
	var s spelling
	pattern, done := "(?i)^", 0
	for _, at := range placeholder.FindAllStringSubmatchIndex(source, -1) {
		path, before := source[at[4]:at[5]], source[done:at[0]]
		t.slots[path] = g.slot(path, t.common)
		if pattern += literal(before); before != "" {
			pattern += `\s*[:=]?\s*`
		}
		pattern += "(" + t.value(t.slots[path], source[at[2]:at[3]]) + ")"
		if s.paths, done = append(s.paths, path), at[1]; done < len(source) {
			pattern += `\s*`
		}
	}
	s.pattern = sync.OnceValue(func() *regexp.Regexp {
		compiled := regexp.MustCompile(pattern + literal(source[done:]))
		compiled.Longest()
		return compiled
	})
	return s
}

// bareWord is a free word that needs no quotes.
const bareWord = `[\pL_-]+`

// value returns the pattern of a slot's values.
func (t *term) value(s termField, sign string) string {
	switch {
	case t.inner != nil:
		return `\([^()]*\)`
	case s.isFormula():
		// A parenthesis straight after a number opens an aside, not a part of the sum.
		const sum = `[(+-]*\d+\)*(?:(?:[+*-][(+-]*|/)\d+\)*)*`
		return `(?:ATTACK|ATK|AT)?\s*` + sum + `\s*@(?:\s*` + sum + `)?(?:\s*(?:<=|=<|≦|≤)\s*` + sum + `)?(?:\s*\[[^\]]*\])?`
	case s.of == nameType:
		return masked
	case s.of.Kind() == reflect.Int && sign == "+":
		return `[+-]\s*\d+`
	case s.of.Kind() == reflect.Int && sign == "#":
		return `\d+`
	case s.of.Kind() == reflect.Int:
		return `-?\d+`
	case s.open:
		return masked + "|" + bareWord
	}
	var words []string
	for _, w := range s.words {
		words = append(words, regexp.QuoteMeta(w.value), regexp.QuoteMeta(w.name.JA), regexp.QuoteMeta(w.name.EN))
	}
	return strings.Join(words, "|")
}

var nameType = reflect.TypeFor[text.Name]()

// reach returns the field at a path, making the structs on the way.
func reach(v reflect.Value, path string) reflect.Value {
	for name := range strings.SplitSeq(path, ".") {
		if v.Kind() == reflect.Pointer {
			if v.IsNil() {
				v.Set(reflect.New(v.Type().Elem()))
			}
			v = v.Elem()
		}
		v = v.FieldByName(name)
	}
	return v
}

// peek returns the values at a path: none if it is unset, and each item of a slice.
func peek(v reflect.Value, path string) []reflect.Value {
	for name := range strings.SplitSeq(path, ".") {
		if v = reflect.Indirect(v).FieldByName(name); v.IsZero() {
			return nil
		}
	}
	if v.Kind() != reflect.Slice {
		return []reflect.Value{reflect.Indirect(v)}
	}
	var items []reflect.Value
	for _, item := range v.Seq2() {
		items = append(items, item)
	}
	return items
}

func topField(path string) string {
	field, _, _ := strings.Cut(path, ".")
	return field
}

func (t *term) written(lang text.Lang) string {
	first, _, _ := strings.Cut(t.spellings.In(lang), "|")
	return first
}

// Examples shows each of the grammar's own terms with a sample value.
func (g *Grammar) Examples(lang text.Lang) []string {
	examples := make([]string, len(g.terms))
	for i, t := range g.terms {
		examples[i] = placeholder.ReplaceAllStringFunc(t.written(lang), func(found string) string {
			switch s := t.slots[strings.Trim(found, "{+}")]; {
			case t.inner != nil:
				return "(…)"
			case s.isFormula():
				return "3@4<=4[+2]"
			case s.of == nameType:
				return quote("…", lang)
			case s.of.Kind() == reflect.Int:
				return strings.Repeat("+", strings.Count(found, "+")) + "2"
			case s.words != nil:
				return s.words[min(1, len(s.words)-1)].name.In(lang)
			}
			return "…"
		})
	}
	return examples
}
