package form

import (
	"strings"

	"shinpan/combat/pack"
	"shinpan/internal/chat"
	"shinpan/internal/text"
)

// Column is an input that a spreadsheet fills, under its label or one of some other headings.
type Column struct {
	Input
	Also []string
	// Listed lets several columns fill the input, and commas stand between its names.
	Listed bool
	// Terms maps further headings to the term that goes before each word of their cells, Bare words aside.
	Terms map[string]string
	Bare  []string
}

// WithTerms lets columns of bare words fill a column of terms.
func (c Column) WithTerms(terms map[string]string, bare ...string) Column {
	c.Terms, c.Bare = terms, bare
	return c
}

// ExampleSheet is one sheet of a template. Its rows are CSV.
type ExampleSheet struct{ Name, Rows text.Name }

// Column puts the input under a heading.
func (b Input) Column(heading text.Text, also ...string) Column {
	b.Label = heading
	return Column{Input: b, Also: also}
}

// ListColumn is Column for a list. Its parts go by their names, since cards have a sheet of their own.
func (b Input) ListColumn(heading text.Text, also ...string) Column {
	column := b.Column(heading, also...)
	column.Listed, column.Value = true, b.named
	return column
}

// NumberColumn is a column for a pack field that holds a number. An empty cell is 0.
func NumberColumn(field string, heading text.Text, into *int, also ...string) Column {
	return Number(chat.Field{Name: field}, into).Column(heading, also...)
}

// NameColumn is the first of an entry's columns.
func (d *Editor) NameColumn() Column { return d.Name(nil).Column(LabelName) }

// TextColumn is the entry's description.
func (d *Editor) TextColumn() Column {
	return d.Text(nil).Column(labelText, "メモ", "備考", "解説", "設定", "text", "note", "memo")
}

// PaletteColumn is a character's chat palette.
func PaletteColumn(into *pack.Palette) Column {
	read := func(typed string) error { return into.UnmarshalText([]byte(typed)) }
	return NewInput(chat.Field{Name: "palette"}, string(*into), read).Column(labelPalette, "パレット", "チャパレ", "palette")
}

var labelPalette = text.New("チャットパレット", "Chat palette")

// SheetKind is the sheet of one kind of character.
type SheetKind struct {
	Kind pack.Kind
	// Words are what a cell, a sheet's name or a heading calls the kind.
	Words []string
	// Life is the heading that tells such a sheet from one of cards.
	Life text.Name
}

// Lines puts each name of a cell on its own line. A line that defines a part, or names one whole, stays.
func (d *Editor) Lines(cell string) string {
	var lines []string
	for line := range strings.Lines(cell) {
		whole := strings.ContainsAny(line, ":：。\"「")
		for _, section := range d.Format.Sections {
			whole = whole || d.Named(section.Kind, strings.TrimSpace(line)) != nil
		}
		if !whole {
			line = strings.NewReplacer("、", "\n", ",", "\n", "，", "\n", "／", "\n", "/", "\n", ";", "\n", "》《", "》\n《").Replace(line)
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, "")
}
