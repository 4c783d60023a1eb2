package bulk

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"shinpan/combat/pack"
	"shinpan/commands/content/form"
	"shinpan/internal/fileformat/spreadsheet"
	"shinpan/internal/text"
	"shinpan/store/library"
)

// blank matches what people write in a cell that has nothing to say.
var blank = regexp.MustCompile(`^(?:[-ー―—‐/]*|なし|無し|none|n/a)$`)

func valueAt(r spreadsheet.Row, column int) string {
	if column < 0 || blank.MatchString(text.Fold(r.Cell(column))) {
		return ""
	}
	return wholeWithPoint.ReplaceAllString(r.Cell(column), "$1")
}

// wholeWithPoint matches a whole number from a cell that shows decimals.
var wholeWithPoint = regexp.MustCompile(`^([-+]?\d+)\.00?$`)

var nameMarks = regexp.MustCompile(`^[《【≪]([^《》【】]+)[》】≫]$`)

func rowAt(sheet spreadsheet.Sheet, r spreadsheet.Row, kind pack.Kind) row {
	name := strings.NewReplacer("\n", " ", "\t", " ").Replace(r.Cell(nameColumn(sheet.Headings)))
	at := row{Problem: pack.Problem{Line: r.Line, Field: sheet.Name}, kind: kind, name: nameMarks.ReplaceAllString(name, "$1")}
	// Cells past the last heading most often come of a comma that was not quoted.
	if len(r.Cells) > len(sheet.Headings) && sheet.Name == "" {
		at.Why = msgExtraCells
	}
	return at
}

// clues lists what may say which kind a whole sheet holds, the surest first.
func clues(sheet spreadsheet.Sheet, file string) []string {
	return []string{sheet.Headings[nameColumn(sheet.Headings)], sheet.Name, sheet.Title, file}
}

// pickKind returns the one kind that the surest clue names, or else the first.
func pickKind(kinds []pack.Kind, words []words, clues ...string) pack.Kind {
	for _, clue := range clues {
		var named []pack.Kind
		for i, kind := range kinds {
			if words[i].within(clue) {
				named = append(named, kind)
			}
		}
		if len(named) == 1 {
			return named[0]
		}
	}
	return kinds[0]
}

func (b *Batch) addCards(sheet spreadsheet.Sheet, file string) {
	kinds, named := []pack.Kind{pack.Skills}, []words{wordsOf("スキル|skill")}
	for _, section := range CardKinds(b.Game) {
		if section.Kind != pack.Skills {
			kinds, named = append(kinds, section.Kind), append(named, kindWordsOf(section))
		}
	}
	usual, name := pickKind(kinds, named, clues(sheet, file)...), nameColumn(sheet.Headings)
	headings := slices.Clone(sheet.Headings)
	headings[name] = ""
	// A sheet with no column of effects has them in its descriptions.
	if note := noteWords.find(headings); cardWords.find(headings) < 0 && note >= 0 {
		headings[note] = cardWords[0]
	}
	for _, r := range sheet.Rows {
		at := rowAt(sheet, r, usual)
		for i, heading := range headings {
			value := valueAt(r, i)
			switch kind := slices.IndexFunc(named, func(w words) bool { return w.has(value) }); {
			case noteWords.has(heading):
				at.card.Note, at.card.Noted = strings.TrimSpace(at.card.Note+"\n"+value), true
			case value == "":
			case cardWords.has(heading):
				at.card.Text = strings.TrimSpace(at.card.Text + "\n" + value)
			case kindWords.has(heading) && kind >= 0:
				at.kind = kinds[kind]
			case kindWords.has(heading):
				at.card.Header = append(at.card.Header, form.HeaderField{Value: value})
			case labelOf(heading) != "":
				at.card.Header = append(at.card.Header, form.HeaderField{Label: labelOf(heading), Value: value})
			}
		}
		slices.SortStableFunc(at.card.Header, func(a, b form.HeaderField) int { return headerOrder(a.Label) - headerOrder(b.Label) })
		b.rows = append(b.rows, at)
	}
	b.skipColumns(sheet, func(heading string) bool {
		return noteWords.has(heading) || cardWords.has(heading) || kindWords.has(heading) || labelOf(heading) != ""
	})
}

func (b *Batch) addCharacters(sheet spreadsheet.Sheet, file string, scratch *library.Shelf) {
	var columns []form.Column
	var kinds []pack.Kind
	var named []words
	for _, table := range b.Game.Tables {
		kinds, named = append(kinds, table.Kind), append(named, wordsOf(table.Words...))
		section, _ := scratch.Section(table.Kind)
		columns = append(columns, b.Game.Columns(form.NewEditor(scratch, text.JA, b.Game.New(section), ""))...)
	}
	read := func(heading string) bool {
		return kindWords.has(heading) || slices.ContainsFunc(columns, func(column form.Column) bool {
			_, ok := fills(column, cell{heading: heading})
			return ok
		})
	}
	var stats []string
	for i, heading := range sheet.Headings {
		if i != nameColumn(sheet.Headings) && !read(heading) && holdsStat(sheet, i) {
			stats = append(stats, heading)
		}
	}
	for _, r := range sheet.Rows {
		said := append([]string{valueAt(r, kindWords.find(sheet.Headings))}, clues(sheet, file)...)
		at := rowAt(sheet, r, pickKind(kinds, named, append(said, strings.Join(sheet.Headings, " "))...))
		for i, heading := range sheet.Headings {
			switch value := valueAt(r, i); {
			case slices.Contains(stats, heading) && value != "":
				n, _ := pack.ParseInt(value) // holdsStat has read it
				at.cells = append(at.cells, cell{text.Plain(form.LabelOwnStats, text.JA), fmt.Sprint(heading, ":", n)})
			case i != nameColumn(sheet.Headings):
				at.cells = append(at.cells, cell{heading, value})
			}
		}
		b.rows = append(b.rows, at)
	}
	b.skipColumns(sheet, func(heading string) bool { return read(heading) || slices.Contains(stats, heading) })
}

var (
	statName = regexp.MustCompile(`^【?\pL{1,12}】?$`)
	noStats  = wordsOf("no|id|番号|通し番号|ページ|頁|page|年齢|age|身長|体重|所持金|価格|経験点|exp")
)

// holdsStat reports whether a column has numbers alone, under a heading that could name a stat.
func holdsStat(sheet spreadsheet.Sheet, column int) bool {
	return statName.MatchString(sheet.Headings[column]) && !noStats.has(sheet.Headings[column]) && !slices.ContainsFunc(sheet.Rows, func(r spreadsheet.Row) bool {
		_, err := pack.ParseInt(valueAt(r, column))
		return err != nil && valueAt(r, column) != ""
	})
}

// fills reports whether a cell goes into a column, and as what.
func fills(column form.Column, c cell) (typed string, ok bool) {
	if lead, ok := column.Terms[plain(c.heading)]; ok {
		for word := range strings.FieldsFuncSeq(text.Fold(c.value), func(r rune) bool { return strings.ContainsRune(" \n、,/・()", r) }) {
			if slices.Contains(column.Bare, word) {
				typed += " " + word
			} else {
				typed += " " + lead + strings.TrimSuffix(word, "属性")
			}
		}
		return typed, true
	}
	return c.value, wordsFor(column.Label, column.Also...).has(c.heading)
}

// skipColumns notes the columns that hold something and are not read.
func (b *Batch) skipColumns(sheet spreadsheet.Sheet, read func(heading string) bool) {
	var skipped []text.Text
	for i := range spreadsheet.MaxColumns {
		heading := spreadsheet.Row{Cells: sheet.Headings}.Cell(i)
		filled := slices.ContainsFunc(sheet.Rows, func(r spreadsheet.Row) bool { return r.Cell(i) != "" })
		if !filled || i == nameColumn(sheet.Headings) || read(heading) {
			continue
		}
		if heading == "" {
			skipped = append(skipped, wordUnheaded.With(text.Int(i+1)))
		} else {
			skipped = append(skipped, pack.Quote(heading))
		}
	}
	if skipped != nil {
		b.Notes = append(b.Notes, text.Aside(msgColumnsSkipped.With(text.List(skipped...)), text.Named(sheet.Name).OrNil()))
	}
}

var (
	wordUnheaded      = text.New("見出しのない {1} 列目", "column {1}, which has no heading")
	msgColumnsSkipped = text.New("読んでいない列：{1}", "Columns that were not read: {1}")
	msgExtraCells     = text.New("見出しより多くのセルがあります。カンマを含む文は \" で囲むか、その列に見出しを付けてください。", "This row has more cells than there are headings. Put \" around a text that holds commas, or give the column a heading.")
)
