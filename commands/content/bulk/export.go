package bulk

import (
	"slices"

	"shinpan/combat/pack"
	"shinpan/commands/content/form"
	"shinpan/internal/fileformat/spreadsheet"
	"shinpan/internal/text"
	"shinpan/store/library"
)

// Export lays entries out in a sheet of cards, and one for each kind of character. It leaves out
// the sheets that would be empty, and the encounters that no sheet can hold.
func Export(game *form.Game, shelf *library.Shelf, entries []pack.Entry, lang text.Lang) []spreadsheet.Sheet {
	sheets := []spreadsheet.Sheet{{Name: text.Plain(wordCards, lang), Headings: said(lang, form.LabelName, wordKind, wordEffect, wordNote)}}
	for _, table := range game.Tables {
		section, _ := shelf.Section(table.Kind)
		sheet := spreadsheet.Sheet{Name: text.Plain(section.Name, lang)}
		for _, column := range game.Columns(form.NewEditor(shelf, lang, game.New(section), "")) {
			sheet.Headings = append(sheet.Headings, text.Plain(column.Label, lang))
		}
		sheet.Headings = slices.Insert(sheet.Headings, 1, text.Plain(wordKind, lang))
		sheets = append(sheets, sheet)
	}
	for _, entry := range entries {
		section, _ := shelf.Section(entry.Kind())
		d := form.NewEditor(shelf, lang, entry, entry.Heading().ID)
		cells := []string{d.Call(pack.KeyOf(entry)), text.Plain(section.Name, lang)}
		at := 1 + slices.IndexFunc(game.Tables, func(table form.SheetKind) bool { return table.Kind == entry.Kind() })
		switch {
		case at > 0:
			for _, column := range game.Columns(d)[1:] {
				cells = append(cells, column.Value)
			}
		case entry.Kind() == pack.Encounters:
			continue
		default:
			card := game.CardOf(d)
			cells = append(cells, card.Text, card.Note)
		}
		sheets[at].Rows = append(sheets[at].Rows, spreadsheet.Row{Cells: cells})
	}
	return slices.DeleteFunc(sheets, func(sheet spreadsheet.Sheet) bool { return sheet.Rows == nil })
}

func said(lang text.Lang, words ...text.Text) []string {
	plain := make([]string, len(words))
	for i, word := range words {
		plain[i] = text.Plain(word, lang)
	}
	return plain
}

// Template returns a game's sheets with a few rows that show how to fill them in.
func Template(game *form.Game, lang text.Lang) []spreadsheet.Sheet {
	var sheets []spreadsheet.Sheet
	for _, example := range game.Template {
		read, _ := spreadsheet.Read([]byte(example.Rows.In(lang)), isHeadings([]*form.Game{game})) // a test imports every template
		read[0].Name = example.Name.In(lang)
		sheets = append(sheets, read[0])
	}
	return sheets
}

var (
	wordCards  = text.New("カード", "cards")
	wordKind   = text.New("種別", "Kind")
	wordEffect = text.New("効果", "Effect")
	wordNote   = text.New("説明", "Description")
)
