package form

import (
	"slices"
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
	// Pages lists the forms of the editor’s entry. The first is enough to make one.
	Pages func(d *Editor) []Page
	// Legend documents the notation.
	Legend   []TermGroup
	Examples []Lesson
	// Stage adds to the pack of a stage what is tried on it, or for its twin nothing.
	Stage func(stage *pack.Pack, tried Tried)
	// StagePack is that pack, as YAML. Its one encounter has its party.
	StagePack string
	// Menus settle what a card's words mean.
	Menus Menus
	// Tables lists the kinds of character that spreadsheets hold, and Columns lays out the editor’s.
	Tables  []SheetKind
	Columns func(d *Editor) []Column
	// Template is the spreadsheet that people start from.
	Template []ExampleSheet
	// SetLives passes each life of the enemies in the editor’s encounter through change.
	SetLives func(d *Editor, change func(what text.Text, life int) int)
	// Advice, if set, warns of what in a sound entry will not work as its author expects.
	Advice func(entry pack.Entry, scope pack.Catalog) text.Text
	// FromSheet returns a character's first page as it would be typed, but for the name.
	FromSheet func(r *charsheet.Reading, codec *notation.Codec) Values
	// ToSheet writes the editor’s character, whose first page holds values, but for its name and text.
	ToSheet func(d *Editor, values Values) *charsheet.Sheet
}

// TermGroup is the terms for one thing.
type TermGroup struct {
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

// Describe spells an entry out for its author, with any advice.
func (g *Game) Describe(entry pack.Entry, scope pack.Catalog) text.Text {
	if g.Advice == nil {
		return entry.Describe(scope)
	}
	return text.Lines(entry.Describe(scope), g.Advice(entry, scope))
}

// Values is a form's fields by name.
type Values map[string]string

// Main is the id of the page that makes an entry.
const Main = "main"

// Page is one of an entry's forms.
type Page struct {
	// ID has 9 characters at most, to fit in a token.
	ID string
	// Lasting, if set, names the page in its form's token, where ID may come to mean another page.
	Lasting string
	Title   text.Text
	// Vacant marks a page that adds something, such as an empty cell's.
	Vacant bool
	Open   func() Form
}

// Form is a page's inputs, bound to the editor’s entry.
type Form struct {
	Inputs []Input
	// Done, if set, runs once every input has been read.
	Done func() error
}

// Input is one field.
type Input struct {
	chat.Field
	// Read takes what was typed. It is not called for an input that was left as it was, so what an input
	// cannot show is never lost. Its error is a *pack.ValueError.
	Read func(typed string) error
	// Paths lists the pack fields that the input sets, such as "boss.fate", for placing faults. An input
	// with none takes the faults that no other has.
	Paths []string
	// Of is the kind of entry that Paths lead into, if not the editor’s.
	Of pack.Kind
	// named is a list's value with no part spelled out.
	named string
}

// Fields returns the form's fields, holding draft's values where it has any.
func (f Form) Fields(draft Values) []chat.Field {
	fields := make([]chat.Field, len(f.Inputs))
	for i, input := range f.Inputs {
		fields[i] = input.Field
		if typed, ok := draft[input.Name]; ok {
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

// Changed lists the inputs whose values differ from what the form opens with.
func (f Form) Changed(values Values) []Input {
	opening := f.Values()
	return slices.DeleteFunc(slices.Clone(f.Inputs), func(input Input) bool {
		typed, given := values[input.Name]
		return !given || clean(typed) == clean(opening[input.Name])
	})
}

// Submit reads a form into the editor’s entry and shelves it. If it returns what is wrong instead,
// input by input, the shelf must be thrown away.
func (d *Editor) Submit(f Form, values Values) text.Text {
	var faults []text.Text
	for _, input := range f.Changed(values) {
		typed := clean(values[input.Name])
		if text.Length(typed) > chat.MaxFieldValue {
			faults = append(faults, input.fault(msgLongBox.With(text.Int(chat.MaxFieldValue))))
		} else if err := input.Read(typed); err != nil {
			faults = append(faults, input.fault(pack.Cause(err)))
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

// fault heads a cause with the input's label, short of any advice in it.
func (b Input) fault(why text.Text) text.Text {
	short := func(lang text.Lang) string {
		label := text.Plain(b.Label, lang)
		return strings.TrimSpace(label[:strings.IndexAny(label+",", "（(,")])
	}
	return text.Pair(text.Bold(text.Name{JA: short(text.JA), EN: short(text.EN)}), why)
}

// place words a flaw under the input that it came from.
func (d *Editor) place(f Form, flaw library.Flaw) text.Text {
	var rest *Input
	for _, input := range f.Inputs {
		if input.Of != flaw.Entry.Kind() && (input.Of != "" || flaw.Entry != d.Entry) {
			continue
		}
		if input.Paths == nil {
			rest = &input
		}
		for _, path := range input.Paths {
			if steps := strings.Split(path, "."); len(steps) <= len(flaw.Path) && slices.Equal(steps, flaw.Path[:len(steps)]) {
				return input.fault(flaw.Why)
			}
		}
	}
	if rest != nil {
		return rest.fault(text.Aside(flaw.Why, pack.FieldName(flaw.Path)))
	}
	return d.Explain(flaw)
}

var msgLongBox = text.New("長すぎます。{1} 文字以内にしてください。", "This is too long. Keep it within {1} characters.")
