package form

import (
	"slices"
	"strconv"
	"strings"

	"shinpan/combat"
	"shinpan/combat/pack"
	"shinpan/commands/content/notation"
	"shinpan/internal/chat"
	"shinpan/internal/fileformat/charsheet"
	"shinpan/internal/text"
	"shinpan/store/library"
)

// Game is a game's forms.
type Game struct {
	Info combat.Info
	// Blank holds the entries that new ones start from, where those are not empty.
	Blank []pack.Entry
	// Pages lists the forms of the desk's entry. The first is enough to make one.
	Pages func(d *Desk) []Page
	// Legend documents the notation.
	Legend []Topic
	// FromSheet returns a character's first page as it would be typed, but for the name.
	FromSheet func(r *charsheet.Reading, pen *notation.Pen) Values
	// ToSheet writes the desk's character, whose first page holds values, but for its name and text.
	ToSheet func(d *Desk, values Values) *charsheet.Sheet
}

// Topic is the terms for one thing.
type Topic struct {
	Name    text.Text
	Grammar *notation.Grammar
}

// New returns what a new entry of a section starts from.
func (g *Game) New(section pack.Section) pack.Entry {
	if i := slices.IndexFunc(g.Blank, func(e pack.Entry) bool { return e.Kind() == section.Kind }); i >= 0 {
		return g.Blank[i]
	}
	return section.New()
}

// Values is a form's fields by name.
type Values map[string]string

// Main is the id of the page that makes an entry.
const Main = "main"

// Page is one of an entry's forms.
type Page struct {
	// ID has 9 characters at most, to fit in a token.
	ID    string
	Title text.Text
	// Vacant marks a page that adds something, such as an empty cell's.
	Vacant bool
	Open   func() Form
}

// Form is a page's boxes, bound to the desk's entry.
type Form struct {
	Boxes []Box
	// Done, if set, runs once every box has been read.
	Done func() error
}

// Box is one field.
type Box struct {
	chat.Field
	// Read takes what was typed. It is not called for a box that was left as it was, so what a box
	// cannot show is never lost. Its error is a *pack.ValueError.
	Read func(typed string) error
	// Paths lists the pack fields that the box sets, such as "boss.fate", for placing faults. A box
	// with none takes the faults that no other has.
	Paths []string
	// Of is the kind of entry that Paths lead into, if not the desk's.
	Of pack.Kind
}

// Fields returns the form's fields, holding draft's values where it has any.
func (f Form) Fields(draft Values) []chat.Field {
	fields := make([]chat.Field, len(f.Boxes))
	for i, box := range f.Boxes {
		fields[i] = box.Field
		if typed, ok := draft[box.Name]; ok {
			fields[i].Value = typed
		}
		fields[i].Value = text.Clip(fields[i].Value, chat.MaxFieldValue)
	}
	return fields
}

// Values returns what the form opens with.
func (f Form) Values() Values {
	values := Values{}
	for _, field := range f.Fields(nil) {
		values[field.Name] = field.Value
	}
	return values
}

func clean(typed string) string {
	return strings.TrimSpace(strings.NewReplacer("\r\n", "\n", "\r", "\n", "\uFEFF", "", "\u200B", "").Replace(typed))
}

// Changed lists the boxes whose values differ from what the form opens with.
func (f Form) Changed(values Values) []Box {
	opening := f.Values()
	return slices.DeleteFunc(slices.Clone(f.Boxes), func(box Box) bool {
		typed, given := values[box.Name]
		return !given || clean(typed) == clean(opening[box.Name])
	})
}

// Submit reads a form into the desk's entry and shelves it. If it returns what is wrong instead,
// box by box, the shelf must be thrown away.
func (d *Desk) Submit(f Form, values Values) text.Text {
	var faults []text.Text
	for _, box := range f.Changed(values) {
		typed := clean(values[box.Name])
		if text.Length(typed) > chat.MaxFieldValue {
			faults = append(faults, box.fault(msgLongBox.With(text.Int(chat.MaxFieldValue))))
		} else if err := box.Read(typed); err != nil {
			faults = append(faults, box.fault(pack.Cause(err)))
		}
	}
	if faults != nil {
		return text.Lines(faults...)
	}
	if f.Done != nil {
		if err := f.Done(); err != nil {
			return pack.Cause(err)
		}
	}
	d.Put(d.Entry)
	for _, flaw := range d.Flaws() {
		faults = append(faults, d.place(f, flaw))
	}
	return text.Lines(faults[:min(len(faults), maxFaults)]...)
}

// maxFaults is as many as someone can fix at one go.
const maxFaults = 6

// fault heads a cause with the box's label, short of any advice in it.
func (b Box) fault(why text.Text) text.Text {
	short := func(lang text.Lang) string {
		label := text.Plain(b.Label, lang)
		return strings.TrimSpace(label[:strings.IndexAny(label+",", "（(,")])
	}
	return text.Lines(text.Bold(text.Name{JA: short(text.JA), EN: short(text.EN)}), why)
}

// place words a flaw under the box that it came from.
func (d *Desk) place(f Form, flaw library.Flaw) text.Text {
	var rest *Box
	for _, box := range f.Boxes {
		if box.Of != flaw.Entry.Kind() && (box.Of != "" || flaw.Entry != d.Entry) {
			continue
		}
		if box.Paths == nil {
			rest = &box
		}
		for _, path := range box.Paths {
			if steps := strings.Split(path, "."); len(steps) <= len(flaw.Path) && slices.Equal(steps, flaw.Path[:len(steps)]) {
				return box.fault(flaw.Why)
			}
		}
	}
	if rest != nil {
		return rest.fault(within(flaw.Path, flaw.Why))
	}
	return d.Explain(flaw)
}

// within follows a cause with the innermost field that it is about.
func within(path []string, why text.Text) text.Text {
	for _, step := range slices.Backward(path) {
		if _, err := strconv.Atoi(step); err != nil && step != "effects" {
			return text.Aside(why, text.Literal(step))
		}
	}
	return why
}

var msgLongBox = text.New("長すぎます。{1} 文字以内にしてください。", "This is too long. Keep it within {1} characters.")
