package main

import (
	"path/filepath"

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
	shelf   *library.Shelf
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
	if c.shelf == nil {
		return nil, nil
	}
	var lines []text.Text
	for _, entry := range c.shelf.Own().Entries {
		for _, card := range c.shelf.Cards(entry) {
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
func checkFile(shelves *library.Library, forms []*form.Game, file string, lang text.Lang) (checked, pack.Problems) {
	data, problems := library.ReadFile(file)
	if problems != nil {
		return checked{}, problems
	}
	var s *charsheet.Sheet
	var zipped *packzip.Zip
	batch, problems := bulk.Read(filepath.Base(file), data, forms, shelves)
	if batch == nil && problems == nil {
		zipped, problems = packzip.Read(data)
	}
	if batch == nil && zipped == nil && problems == nil {
		if s, problems = charsheet.Read(data); s == nil && problems == nil {
			batch, problems = bulk.ReadPage(data, forms, pack.Skills)
		}
	}
	switch {
	case problems != nil:
		return checked{}, problems
	case batch != nil:
		return checkBatch(shelves, batch, lang)
	case s != nil:
		return checkSheet(shelves, form.FromSheet(s, forms, lang), lang)
	}
	p, problems := shelves.ShareFile(file, data)
	if problems != nil {
		return checked{}, problems
	}
	shelf := shelves.Scratch(p.System)
	for _, entry := range p.Entries {
		shelf.Put(entry)
	}
	return checked{text.Aside(text.Literal(p.System), pack.Count(p, shelf.Format)), shelf}, nil
}

func checkSheet(shelves *library.Library, read form.Import, lang text.Lang) (checked, pack.Problems) {
	shelf := shelves.Scratch(read.Game.Info.Format.System)
	character, why := read.Shelve(shelf, lang, library.NewID())
	if why != nil {
		return checked{}, pack.Problems{{Why: text.Lines(why, read.Report)}}
	}
	return checked{text.Lines(text.Aside(shelf.Title(character), read.Game.Info.Name), read.Game.Describe(character, shelf.Catalog()), read.Report), shelf}, nil
}

func checkBatch(shelves *library.Library, batch *bulk.Batch, lang text.Lang) (checked, pack.Problems) {
	shelf := shelves.Scratch(batch.Game.Info.Format.System)
	_, problems := batch.Shelve(shelf, lang)
	own := shelf.Own()
	summary := text.Lines(text.Aside(text.Literal(own.System), pack.Count(own, shelf.Format)), text.Lines(batch.Notes...))
	return checked{summary, shelf}, append(problems, shelves.Add(own)...)
}
