package pack

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"shinpan/internal/text"
)

// Limits on what an entry holds.
const (
	MaxID     = 32
	MaxName   = 32
	MaxText   = 500
	MaxNumber = 9999
)

// Fault is something wrong with an entry.
type Fault struct {
	// Path leads from the entry to the field: keys, and list indexes from 0.
	Path []string
	Why  text.Text
	// Playable marks a fault that an earlier version let pass. A stored entry still plays with it.
	Playable bool
}

// Ref is a place where an entry names another.
type Ref struct {
	Path []string
	Kind Kind
	ID   ID
}

// Findings is what checking an entry turned up.
type Findings struct {
	Faults []Fault
	Refs   []Ref
}

// Checker takes an entry's reports about one of its fields.
type Checker struct {
	// Catalog is where the entry's references lead, for checks that span entries.
	Catalog  Catalog
	path     []string
	findings *Findings
}

// Inspect checks an entry. It lists the references without following them.
func Inspect(entry Entry, catalog Catalog) Findings {
	c := Checker{Catalog: catalog, findings: &Findings{}}
	head := entry.Heading()
	c.At("id").ID(head.ID)
	c.At("name").Name(head.Name)
	c.At("text").Text(head.Text)
	entry.Check(c)
	return *c.findings
}

// At returns the checker of a field.
func (c Checker) At(field string) Checker {
	c.path = append(c.path[:len(c.path):len(c.path)], field)
	return c
}

// Item returns the checker of a list's item.
func (c Checker) Item(index int) Checker { return c.At(strconv.Itoa(index)) }

// Fail reports a fault here. why names the cause and the way out.
func (c Checker) Fail(why *text.Message, args ...text.Text) {
	c.findings.Faults = append(c.findings.Faults, Fault{Path: c.path, Why: why.With(args...)})
}

// Ref reports that this field names another entry, which must exist.
func (c Checker) Ref(kind Kind, id ID) {
	c.findings.Refs = append(c.findings.Refs, Ref{c.path, kind, id})
}

// Refs reports a list of references, none of which may repeat.
func (c Checker) Refs(kind Kind, ids []ID) {
	seen := map[ID]bool{}
	for i, id := range ids {
		if seen[id] {
			c.Item(i).Fail(faultListedTwice, text.Literal(id))
		}
		seen[id] = true
		c.Item(i).Ref(kind, id)
	}
}

// Range requires a number from low to high.
func (c Checker) Range(n, low, high int) {
	if n < low || n > high {
		c.Fail(faultOutOfRange, text.Int(n), text.Int(low), text.Int(high))
	}
}

// Count requires a list of low to high items.
func (c Checker) Count(n, low, high int) {
	if n < low || n > high {
		c.Fail(faultWrongCount, text.Int(n), text.Int(low), text.Int(high))
	}
}

// ID requires an id that fits in commands and buttons.
func (c Checker) ID(id ID) {
	odd := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '-' && r != '_' }
	if id == "" || text.Length(string(id)) > MaxID || strings.ContainsFunc(string(id), odd) {
		c.Fail(faultBadID, text.Int(MaxID))
	}
}

// Name requires a name of one short line.
func (c Checker) Name(name text.Name) {
	switch longest := max(utf8.RuneCountInString(name.JA), utf8.RuneCountInString(name.EN)); {
	case strings.TrimSpace(name.JA+name.EN) == "":
		c.Fail(faultNoName)
	case longest > MaxName:
		c.Fail(faultTooLong, text.Int(longest), text.Int(MaxName))
	case strings.ContainsFunc(name.JA+name.EN, unicode.IsControl):
		c.Fail(faultOneLine)
	case !text.Visible(name.In(text.JA)) || !text.Visible(name.In(text.EN)):
		c.findings.Faults = append(c.findings.Faults, Fault{Path: c.path, Why: faultInvisible, Playable: true})
	}
}

// Text requires a description within the limit. It may be empty.
func (c Checker) Text(words text.Name) {
	if longest := max(utf8.RuneCountInString(words.JA), utf8.RuneCountInString(words.EN)); longest > MaxText {
		c.Fail(faultTooLong, text.Int(longest), text.Int(MaxText))
	}
}

// ValueError is what an UnmarshalText returns, so that the cause reads in either language.
type ValueError struct{ Why text.Text }

func (e *ValueError) Error() string { return text.Plain(e.Why, text.EN) }

var (
	faultListedTwice = text.New("「{1}」が2回書かれています。片方を消してください。", "“{1}” is listed twice. Remove one.")
	faultOutOfRange  = text.New("{1} は範囲外です。{2}〜{3} の数にしてください。", "{1} is out of range. Use a number from {2} to {3}.")
	faultWrongCount  = text.New("{1} 個あります。{2}〜{3} 個にしてください。", "There {1|is|are} {1}. Give {2} to {3}.")
	faultBadID       = text.New("id は、文字・数字・「-」「_」だけを使って 1〜{1} 文字で書いてください。", "Write an id of 1 to {1} letters, digits, “-” and “_”.")
	faultNoName      = text.New("名前がありません。名前を書いてください。", "The name is missing. Give one.")
	faultTooLong     = text.New("{1} 文字あります。{2} 文字以内にしてください。", "This has {1} characters. Shorten it to {2}.")
	faultInvisible   = text.New("名前に見える文字がありません。文字か絵文字を入れてください。", "The name has nothing that can be seen. Give it a letter or an emoji.")
	faultOneLine     = text.New("名前に改行やタブは使えません。1行で書いてください。", "A name cannot hold line breaks or tabs. Write it on one line.")
)
