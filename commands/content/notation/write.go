package notation

import (
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"shinpan/combat/pack"
	"shinpan/internal/text"
)

// Names turns the ids of entries into what people call them, and back.
type Names interface {
	Call(key pack.Key) string
	// Resolve's error is a *pack.ValueError.
	Resolve(kind pack.Kind, typed string) (pack.ID, error)
}

// Codec writes in one language and reads both. A name that it has written reads back with its
// other language intact. Every error is a *pack.ValueError.
type Codec struct {
	Lang  text.Lang
	names Names
	known map[string]text.Name
}

// NewCodec returns a codec.
func NewCodec(lang text.Lang, names Names) *Codec { return &Codec{lang, names, map[string]text.Name{}} }

// Show returns a name in the codec’s language.
func (p *Codec) Show(name text.Name) string {
	p.known[name.In(p.Lang)] = name
	return name.In(p.Lang)
}

// Recall returns the name that someone typed.
func (p *Codec) Recall(typed string) text.Name {
	typed = pack.Tidy(typed)
	if name, ok := p.known[typed]; ok {
		return name
	}
	return text.Named(typed)
}

// Write spells out the terms and effects of what from points to.
func (p *Codec) Write(g *Grammar, from any) string { return p.terms(g, reflect.ValueOf(from).Elem()) }

// WriteLine spells out a name, a count unless it is negative, the terms and the description.
func (p *Codec) WriteLine(g *Grammar, from any, count int) string {
	return p.line(p.Write(g, from), reflect.ValueOf(from).Elem(), count)
}

// awkward matches a name that would be misread at the start of a line.
var awkward = regexp.MustCompile(`[:：#＃"“”「《()（）\\\n×✕*＊]|[xXｘ]\s*[\d０-９]|^[-・•]|` + masked)

// Counted writes a name, with a count unless that is negative.
func (p *Codec) Counted(name string, count int) string {
	if _, counted, _ := CutCount(name); counted >= 0 || awkward.MatchString(name) {
		name = quote(name, p.Lang)
	}
	if count >= 0 {
		name += fmt.Sprint("×", count)
	}
	return name
}

func (p *Codec) line(body string, v reflect.Value, count int) string {
	line := strings.TrimSpace(p.Counted(p.Show(v.FieldByName("Name").Interface().(text.Name)), count) + ": " + body)
	if description := v.FieldByName("Text"); description.IsValid() && !description.IsZero() {
		line += " # " + escaper.Replace(p.Show(description.Interface().(text.Name)))
	}
	return line
}

func (p *Codec) terms(g *Grammar, v reflect.Value) string {
	var said []string
	done := map[string]bool{}
	for _, t := range g.terms {
		said = append(said, p.term(t, v, done)...)
	}
	if g.effects != nil {
		var effects []string
		for _, effect := range v.FieldByName("Effects").Seq2() {
			effects = append(effects, p.terms(g.effects, effect))
		}
		said = append(said, strings.Join(effects, " / "))
	}
	return strings.TrimSpace(strings.Join(said, " "))
}

// term writes t if v has all its values and they have not all been written, once for each item of a list.
func (p *Codec) term(t *term, v reflect.Value, done map[string]bool) []string {
	values, times, news := map[string][]reflect.Value{}, 1, false
	for path, s := range t.slots {
		found := peek(v, path)
		if want, fixed := t.sets[path]; fixed && (found == nil || fmt.Sprint(found[0]) != want) {
			return nil
		}
		if found == nil && t.always {
			found = []reflect.Value{reflect.Zero(s.of)}
		}
		if found == nil {
			return nil
		}
		values[path], times, news = found, max(times, len(found)), news || !done[path]
	}
	if !news {
		return nil
	}
	said := make([]string, times)
	for i := range said {
		said[i] = placeholder.ReplaceAllStringFunc(t.written(p.Lang), func(found string) string {
			path := strings.Trim(found, "{+}")
			return p.value(t, t.slots[path], values[path][i], strings.Contains(found, "+"))
		})
	}
	for path := range values {
		done[path] = true
	}
	return said
}

var bare = regexp.MustCompile("^" + bareWord + "$")

func (p *Codec) value(t *term, s termField, v reflect.Value, signed bool) string {
	switch {
	case t.inner != nil:
		// An inner line's id is left out where its name gives it.
		inner := reflect.New(s.of).Elem()
		if inner.Set(v); inner.FieldByName("ID").String() == idOf(inner) {
			inner.FieldByName("ID").SetZero()
		}
		return "(" + p.line(p.terms(t.inner, inner), inner, -1) + ")"
	case s.of == nameType:
		return quote(p.Show(v.Interface().(text.Name)), p.Lang)
	case signed:
		return fmt.Sprintf("%+d", v.Int())
	case s.of.Kind() != reflect.String:
		return fmt.Sprint(v)
	}
	said := v.String()
	if t.kind != "" {
		said = p.names.Call(pack.Key{Kind: t.kind, ID: pack.ID(said)})
	}
	if i := slices.IndexFunc(s.words, func(w word) bool { return w.value == said }); i >= 0 {
		return s.words[i].name.In(p.Lang)
	}
	if !bare.MatchString(said) || said != fold(said) || s.meaning(said) != said {
		return quote(said, p.Lang)
	}
	return said
}

// meaning returns the value that a word stands for, or the word.
func (s termField) meaning(typed string) string {
	for _, w := range s.words {
		if strings.EqualFold(w.value, typed) || w.name.Is(typed) {
			return w.value
		}
	}
	return typed
}

// idOf makes an id of an inner line's name.
func idOf(v reflect.Value) string {
	id := []rune(strings.Map(func(r rune) rune {
		if r <= 0xFFFF && (unicode.IsLetter(r) || unicode.IsDigit(r)) {
			return r
		}
		return '-'
	}, text.Fold(v.FieldByName("Name").Interface().(text.Name).In(text.EN))))
	return string(id[:min(len(id), pack.MaxID)])
}
