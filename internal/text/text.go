// Package text holds words in Japanese and English until a reader is known.
//
// A Text flattens to spans, and only a Message's own template can mark a span as bold or code.
// What users typed therefore never becomes markup, whichever way it is shown.
package text

import (
	"bytes"
	"strconv"
	"strings"
	"sync"
)

// Lang is a language that the bot speaks.
type Lang string

const (
	JA Lang = "ja"
	EN Lang = "en"
)

// Langs lists the languages, the default first.
var Langs = []Lang{JA, EN}

// Text is anything that can be said in either language. A nil Text says nothing.
type Text interface {
	write(w *writer)
}

// Span is a run of text in one style.
type Span struct {
	Text string `json:"text"`
	Bold bool   `json:"bold,omitempty"`
	Code bool   `json:"code,omitempty"`
	// User is the id of the person that this span names.
	User string `json:"user,omitempty"`
}

type writer struct {
	lang  Lang
	style Span
	run   bytes.Buffer
	spans []Span
	// quoting is set within Quoted.
	quoting bool
}

func (w *writer) put(t Text) {
	if t != nil {
		t.write(w)
	}
}

func (w *writer) restyle(style Span) {
	if style != w.style {
		w.flush()
		w.style = style
	}
}

func (w *writer) flush() {
	if w.run.Len() > 0 {
		span := w.style
		span.Text = w.run.String()
		w.spans = append(w.spans, span)
		w.run.Reset()
	}
}

// writers lends writers, whose buffers have grown already.
var writers = sync.Pool{New: func() any { return new(writer) }}

// withSpans lends the spans of t to use.
func withSpans(t Text, lang Lang, use func([]Span)) {
	w := writers.Get().(*writer)
	w.lang = lang
	w.put(t)
	w.flush()
	use(w.spans)
	clear(w.spans)
	w.spans = w.spans[:0]
	writers.Put(w)
}

// Spans flattens t for a reader of lang.
func Spans(t Text, lang Lang) (spans []Span) {
	withSpans(t, lang, func(lent []Span) { spans = append(spans, lent...) })
	return spans
}

// Flatten returns t as a reader of lang sees it, for keeping: it is quick to say again, and holds on
// to nothing that t was made of.
func Flatten(t Text, lang Lang) Text { return When(t != nil, flat(Spans(t, lang))) }

type flat []Span

func (f flat) write(w *writer) {
	outer := w.style
	for _, span := range f {
		w.restyle(Span{Bold: span.Bold, Code: span.Code, User: span.User})
		w.run.WriteString(span.Text)
	}
	w.restyle(outer)
}

// Plain returns what a reader of lang sees, without styles.
func Plain(t Text, lang Lang) (plain string) {
	withSpans(t, lang, func(spans []Span) {
		if len(spans) == 1 {
			plain = spans[0].Text
			return
		}
		var b strings.Builder
		b.Grow(size(spans))
		for _, span := range spans {
			b.WriteString(span.Text)
		}
		plain = b.String()
	})
	return plain
}

func size(spans []Span) (bytes int) {
	for _, span := range spans {
		bytes += len(span.Text)
	}
	return bytes
}

// Literal is shown as it stands, in both languages.
type Literal string

func (l Literal) write(w *writer) { w.words(string(l)) }

// Int is a number.
type Int int

func (n Int) write(w *writer) { w.run.WriteString(strconv.Itoa(int(n))) }

// Signed is a number that always shows its sign.
type Signed int

func (n Signed) write(w *writer) {
	if n >= 0 {
		w.run.WriteByte('+')
	}
	Int(n).write(w)
}

// Mention names a person. Whether it pings is up to the message that carries it.
type Mention struct{ ID, Name string }

func (m Mention) write(w *writer) {
	outer := w.style
	w.restyle(Span{User: m.ID})
	w.run.WriteString("@" + m.Name)
	w.restyle(outer)
}

type joined struct {
	separator Text
	items     []Text
}

func (j joined) write(w *writer) {
	for i, item := range j.items {
		if i > 0 {
			w.put(j.separator)
		}
		item.write(w)
	}
}

// Join puts separator between the items that are not nil. With none, it returns nil.
func Join(separator Text, items ...Text) Text {
	kept := make([]Text, 0, len(items))
	for _, item := range items {
		if item != nil {
			kept = append(kept, item)
		}
	}
	if len(kept) == 0 {
		return nil
	}
	return joined{separator, kept}
}

var (
	comma  = New("、", ", ")
	bullet = New("・{1}", "• {1}")
	bold   = New("**{1}**", "**{1}**")
	code   = New("`{1}`", "`{1}`")
	aside  = New("{1}（{2}）", "{1} ({2})")
	pair   = New("{1}：{2}", "{1}: {2}")
)

// Lines puts each item on its own line.
func Lines(items ...Text) Text { return Join(Literal("\n"), items...) }

// Words puts spaces between the items.
func Words(items ...Text) Text { return Join(Literal(" "), items...) }

// List puts the language's comma between the items.
func List(items ...Text) Text { return Join(comma, items...) }

// When returns t if it applies, and otherwise nothing.
func When(applies bool, t Text) Text {
	if applies {
		return t
	}
	return nil
}

// Bullet marks t as an item of a list.
func Bullet(t Text) Text { return bullet.With(t) }

// Bold stresses t.
func Bold(t Text) Text { return bold.With(t) }

// Code shows t as something to type.
func Code(t Text) Text { return code.With(t) }

// Aside follows t with a note in parentheses, if there is one.
func Aside(t, note Text) Text {
	if note == nil {
		return t
	}
	return aside.With(t, note)
}

// Labelled is Pair, but says nothing when there is no value.
func Labelled(label, value Text) Text { return When(value != nil, Pair(label, value)) }

// ListOf is a List of the words for some items.
func ListOf[T any](items []T, word func(T) Text) Text {
	words := make([]Text, len(items))
	for i, item := range items {
		words[i] = word(item)
	}
	return List(words...)
}

// Pair follows a label with a colon and its value, if there is one.
func Pair(label, value Text) Text {
	if value == nil {
		return label
	}
	return pair.With(label, value)
}

// Ints lists numbers the way dice are shown: 1,4,5.
func Ints(numbers []int) Text {
	parts := make([]string, len(numbers))
	for i, n := range numbers {
		parts[i] = strconv.Itoa(n)
	}
	return Literal(strings.Join(parts, ","))
}
