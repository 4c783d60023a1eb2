package main

import (
	"fmt"
	"path/filepath"

	"shinpan/combat"
	"shinpan/combat/pack"
	"shinpan/commands/content/bulk"
	"shinpan/commands/content/form"
	"shinpan/internal/fileformat/charsheet"
	"shinpan/internal/fileformat/packzip"
	"shinpan/internal/text"
	"shinpan/store/library"
)

// checked is what a file holds. It is zero for one that could not be read.
type checked struct {
	summary text.Text
	shelves []*library.Shelf
}

// checkedCard is a card as --json prints it.
type checkedCard struct {
	Name     string   `json:"name"`
	Reading  string   `json:"reading"`
	Says     string   `json:"says"`
	Unread   []string `json:"unread"`
	Warnings []string `json:"warnings,omitempty"`
}

// cards reads back each card of the file, for programs and for people.
func (c checked) cards(lang text.Lang) (listed []checkedCard, reviews text.Text) {
	var lines []text.Text
	for _, shelf := range c.shelves {
		some, review := readBack(shelf, lang)
		listed, lines = append(listed, some...), append(lines, review)
	}
	return listed, text.Lines(lines...)
}

func readBack(shelf *library.Shelf, lang text.Lang) (listed []checkedCard, reviews text.Text) {
	var lines []text.Text
	for _, entry := range shelf.Own().Entries {
		lines = append(lines, text.Labelled(entry.Heading().Name, combat.WarningsOf(entry, nil)))
		for _, card := range shelf.Cards(entry) {
			reading := card.Reading()
			one := checkedCard{Name: card.Setting.Name.In(lang), Reading: "assisted", Says: text.Plain(card.Reader.Says(reading), lang), Unread: []string{}}
			if reading.Automatic() {
				one.Reading = "automatic"
			}
			for _, unread := range reading.Unread {
				one.Unread = append(one.Unread, unread.Words)
			}
			for _, warning := range card.Warnings() {
				one.Warnings = append(one.Warnings, text.Plain(warning, lang))
			}
			listed, lines = append(listed, one), append(lines, text.Pair(card.Setting.Name, card.Reader.Review(reading, card.Owners...)))
		}
	}
	return listed, text.Lines(lines...)
}

// checkFile says what a file holds, and what is wrong with it.
func checkFile(shelves *library.Library, forms []*form.Game, file string, decoder *pack.Decoder, lang text.Lang) (checked, pack.Problems) {
	data, problems := library.ReadFile(file)
	if problems != nil {
		return checked{}, problems
	}
	decoded, problems := decoder.Decode(data)
	if problems != nil {
		return checked{}, problems
	}
	var s *charsheet.File
	var zipped *packzip.Zip
	batch, problems := bulk.Read(filepath.Base(file), decoded, forms, shelves)
	if batch == nil && problems == nil {
		zipped, problems = packzip.Read(data)
	}
	if batch == nil && zipped == nil && problems == nil {
		if s, problems = charsheet.Read(data, decoder); s == nil && problems == nil {
			batch, problems = bulk.ReadPage(decoded, forms, pack.Skills)
		}
	}
	switch {
	case problems != nil:
		return checked{}, problems
	case batch != nil:
		return checkBatch(shelves, batch, lang)
	case s != nil:
		return checkSheets(shelves, forms, s, lang)
	}
	p, problems := shelves.ShareFile(file, data, decoder)
	if problems != nil {
		return checked{}, problems
	}
	shelf := shelves.Scratch(p.System)
	for _, entry := range p.Entries {
		shelf.Put(entry)
	}
	return checked{text.Aside(text.Literal(p.System), pack.Count(p, shelf.Format)), []*library.Shelf{shelf}}, nil
}

// checkSheets checks each character as an import would take it, on a shelf of its own.
func checkSheets(shelves *library.Library, forms []*form.Game, file *charsheet.File, lang text.Lang) (all checked, problems pack.Problems) {
	for i, sheet := range file.Sheets {
		shelf, summary, why := checkSheet(shelves, forms, sheet, lang)
		if why == nil {
			all = checked{text.Lines(all.summary, summary), append(all.shelves, shelf)}
			continue
		}
		problem := pack.Problem{Why: why}
		if len(file.Sheets) > 1 {
			problem.Field = fmt.Sprintf("%d. %s", i+1, text.Plain(pack.Quote(sheet.Name), lang))
		}
		problems = append(problems, problem)
	}
	return all, problems
}

func checkSheet(shelves *library.Library, forms []*form.Game, sheet *charsheet.Sheet, lang text.Lang) (shelf *library.Shelf, summary, why text.Text) {
	game := form.SheetGame(sheet, forms)
	if game == nil {
		return nil, nil, checkWhichGame
	}
	shelf = shelves.Scratch(game.Info.Format.System)
	character, report, why := game.Import(sheet, lang).Shelve(shelf, library.NewID())
	if why != nil {
		return nil, nil, text.Lines(why, report)
	}
	return shelf, text.Lines(text.Aside(shelf.Title(character), game.Info.Name), game.Describe(character, shelf.Catalog()), report), nil
}

func checkBatch(shelves *library.Library, batch *bulk.Batch, lang text.Lang) (checked, pack.Problems) {
	shelf := shelves.Scratch(batch.Game.Info.Format.System)
	_, problems := batch.Shelve(shelf, lang)
	own := shelf.Own()
	summary := text.Lines(text.Aside(text.Literal(own.System), pack.Count(own, shelf.Format)), text.Lines(batch.Notes...))
	return checked{summary, []*library.Shelf{shelf}}, append(problems, shelves.Add(own)...)
}

var checkWhichGame = text.New("どのゲームのキャラクターか分かりません。`--game` で指定してください。", "It is not clear which game the character is for. Give it with `--game`.")
