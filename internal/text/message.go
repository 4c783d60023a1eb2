package text

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// Message is one of the bot's own sentences, in both languages.
//
// In a template, {1} is the first argument, {1|die|dice} picks a word by whether that argument
// is 1, **this** is bold and `this` is code.
type Message struct{ ja, en []part }

type part struct {
	literal     string
	bold, code  bool // toggles
	arg         int  // from 1; 0 for none
	one, plural string
}

var markup = regexp.MustCompile("\\*\\*|`|\\{([1-9])(?:\\|([^|}]*)\\|([^|}]+))?\\}")

// New declares a message. It panics if the languages use different arguments, so that a
// package-level declaration fails every test of its package.
func New(ja, en string) *Message {
	m := &Message{ja: parse(ja), en: parse(en)}
	if ja == "" || en == "" || !slices.Equal(argsOf(m.ja), argsOf(m.en)) {
		panic(fmt.Sprintf("text: the languages disagree: %q, %q", ja, en))
	}
	return m
}

func parse(template string) []part {
	var parts []part
	for {
		at := markup.FindStringSubmatchIndex(template)
		if at == nil {
			return append(parts, part{literal: template})
		}
		found := template[at[0]:at[1]]
		p := part{literal: template[:at[0]], bold: found == "**", code: found == "`"}
		if strings.HasPrefix(found, "{") {
			p.arg = int(found[1] - '0')
		}
		if at[4] >= 0 {
			p.one, p.plural = template[at[4]:at[5]], template[at[6]:at[7]]
		}
		parts = append(parts, p)
		template = template[at[1]:]
	}
}

func argsOf(parts []part) []int {
	args := make([]int, len(parts))
	for i, p := range parts {
		args[i] = p.arg
	}
	slices.Sort(args)
	return slices.Compact(args)
}

// With fills the message's arguments.
func (m *Message) With(args ...Text) Text { return &phrase{m, args} }

func (m *Message) write(w *writer) { (&phrase{message: m}).write(w) }

type phrase struct {
	message *Message
	args    []Text
}

// Missing stands where a message was given too few arguments. Tests look for it.
const Missing = "\uFFFD?"

func (p *phrase) write(w *writer) {
	parts := p.message.ja
	if w.lang == EN {
		parts = p.message.en
	}
	outer := w.style
	var inner Span
	for _, part := range parts {
		w.run.WriteString(part.literal)
		switch {
		case part.bold || part.code:
			inner.Bold, inner.Code = inner.Bold != part.bold, inner.Code != part.code
			w.restyle(Span{Bold: outer.Bold || inner.Bold, Code: outer.Code || inner.Code})
		case part.arg == 0:
		case part.arg > len(p.args):
			w.run.WriteString(Missing)
		case part.plural == "":
			w.put(p.args[part.arg-1])
		case p.args[part.arg-1] == Int(1):
			w.run.WriteString(part.one)
		default:
			w.run.WriteString(part.plural)
		}
	}
	w.restyle(outer)
}
