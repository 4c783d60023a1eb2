// Package bulk brings in many entries at once, from a spreadsheet's rows or a pasted page of cards,
// and writes them out as rows. A row that is wrong is left out, and the others go in.
package bulk

import (
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"

	"shinpan/combat/pack"
	"shinpan/commands/content/form"
	"shinpan/internal/fileformat/cardpage"
	"shinpan/internal/fileformat/spreadsheet"
	"shinpan/internal/text"
	"shinpan/store/library"
)

// Batch is entries as they were written, for one game.
type Batch struct {
	Game *form.Game
	// Notes tells of the sheets, columns and lines that were passed over.
	Notes []text.Text
	rows  []row
}

// A row is one entry to be.
type row struct {
	// Problem holds where the row is.
	pack.Problem
	kind pack.Kind
	name string
	// card is for a card, and cells for a character.
	card  form.RowCard
	cells []cell
}

type cell struct{ heading, value string }

// Read reads a spreadsheet for one of some games. It returns nil with no problems for a file that is none.
func Read(name string, data []byte, games []*form.Game, shelves *library.Library) (*Batch, pack.Problems) {
	sheets, problems := spreadsheet.Read(data, isHeadings(games))
	if problems != nil {
		return nil, problems
	}
	if sheets == nil && !slices.Contains([]string{".csv", ".tsv"}, strings.ToLower(path.Ext(name))) {
		return nil, nil
	}
	if !slices.ContainsFunc(sheets, func(sheet spreadsheet.Sheet) bool { return sheet.Headings != nil }) {
		if _, problems := pack.ReadText(data); sheets == nil && problems != nil {
			return nil, problems
		}
		return nil, pack.Problems{{Why: msgNoHeadings}}
	}
	b := &Batch{Game: gameOf(name, sheets, games)}
	if b.Game == nil {
		return nil, pack.Problems{{Why: msgWhichGame}}
	}
	for _, sheet := range sheets {
		switch {
		case sheet.Headings == nil:
			b.Notes = append(b.Notes, msgSheetSkipped.With(pack.Quote(sheet.Name)))
		case holdsCharacters(b.Game, sheet.Headings):
			b.addCharacters(sheet, name, shelves.Scratch(b.Game.Info.Format.System))
		default:
			b.addCards(sheet, name)
		}
	}
	if b.rows == nil {
		return nil, pack.Problems{{Why: msgNoRows}}
	}
	return b, nil
}

// gameOf returns the only game that the headings fit or that the file names, or nil.
func gameOf(name string, sheets []spreadsheet.Sheet, games []*form.Game) *form.Game {
	if len(games) == 1 {
		return games[0]
	}
	fitting := slices.DeleteFunc(slices.Clone(games), func(game *form.Game) bool {
		named := wordsFor(game.Info.Name, string(game.Info.Format.System))
		return !slices.ContainsFunc(sheets, func(sheet spreadsheet.Sheet) bool {
			return holdsCharacters(game, sheet.Headings) || named.within(name+sheet.Name+sheet.Title)
		})
	})
	if len(fitting) != 1 {
		return nil
	}
	return fitting[0]
}

// packLike matches the start of JSON or XML, and a line that only a pack would have.
var packLike = regexp.MustCompile(`\A\s*[{\[<]|(?im)^[\s　"'-]*(?:system|skills|characters|encounters|items|weapons|shields|enemies|id)["'\s]*[:：]`)

// ReadPage reads a page of cards of one kind. It returns nil with no problems for a text that is none.
func ReadPage(data []byte, games []*form.Game, kind pack.Kind) (*Batch, pack.Problems) {
	page, _ := pack.ReadText(data) // whoever reads it next says why it is no text
	if page == "" || packLike.MatchString(text.Fold(page)) {
		return nil, nil
	}
	b := &Batch{Game: games[0]}
	if !slices.ContainsFunc(CardKinds(b.Game), func(section pack.Section) bool { return section.Kind == kind }) {
		kind = pack.Skills
	}
	for _, card := range cardpage.Split(page, nil) {
		if card.Name == "" || card.Text == "" {
			b.Notes = append(b.Notes, pack.Problem{Line: card.Line, Why: msgNoCard.With(pack.Quote(card.Name + card.Text))}.Text())
		} else {
			b.rows = append(b.rows, row{Problem: pack.Problem{Line: card.Line}, kind: kind, name: card.Name, card: form.RowCard{Text: card.Text}})
		}
	}
	switch {
	case b.rows == nil:
		return nil, pack.Problems{{Why: msgNothing}}
	case len(b.rows) > spreadsheet.MaxRows:
		return nil, pack.Problems{{Why: msgManyCards.With(text.Int(spreadsheet.MaxRows))}}
	case len(games) > 1:
		return nil, pack.Problems{{Why: msgWhichGame}}
	}
	return b, nil
}

// Shelve puts the entries on a shelf, each in the place of the member's entry of its name, if there
// is one. It returns those that went in, and what is wrong with the others.
func (b *Batch) Shelve(shelf *library.Shelf, lang text.Lang) (keys []pack.Key, problems pack.Problems) {
	order := func(r row) int {
		return slices.IndexFunc(shelf.Format.Sections, func(section pack.Section) bool { return section.Kind == r.kind })
	}
	seen, namesakes := map[string]bool{}, map[string]int{}
	for _, r := range slices.SortedStableFunc(slices.Values(b.rows), func(a, b row) int { return order(a) - order(b) }) {
		whole := fmt.Sprint(r.kind, r.name, r.card, r.cells)
		if seen[whole] {
			continue
		}
		seen[whole] = true
		// A book may well have two cards of one name.
		name := string(r.kind) + text.Fold(r.name)
		if namesakes[name]++; namesakes[name] > 1 && r.name != "" {
			r.name = library.Numbered(r.name, namesakes[name])
		}
		trial := shelf.Trial()
		d := b.editor(trial, lang, r)
		if r.Why = b.fill(d, r); r.Why != nil {
			r.Field, r.Why = strings.TrimSpace(r.Field+" "+text.Plain(pack.Quote(r.name), lang)), oneLine(r.Why)
			problems = append(problems, r.Problem)
			continue
		}
		shelf.Adopt(trial)
		keys = append(keys, pack.KeyOf(d.Entry))
	}
	return keys, problems
}

func (b *Batch) editor(shelf *library.Shelf, lang text.Lang, r row) *form.Editor {
	if old := shelf.Called(r.kind, r.name); shelf.CanChange(old) && shelf.Call(old).Is(r.name) {
		return form.NewEditor(shelf, lang, old.Entry, old.Heading().ID)
	}
	section, _ := shelf.Section(r.kind)
	d := form.NewEditor(shelf, lang, b.Game.New(section), library.NewID())
	d.Entry.Heading().Name = d.Codec.Recall(r.name)
	return d
}

func (b *Batch) fill(d *form.Editor, r row) text.Text {
	if r.Why != nil {
		return r.Why
	}
	if r.cells == nil {
		return b.Game.SubmitCard(d, r.card)
	}
	var f form.Form
	values := form.Values{}
	for _, column := range b.Game.Columns(d)[1:] {
		f.Inputs = append(f.Inputs, column.Input)
		for _, c := range r.cells {
			if typed, fills := fills(column, c); fills {
				if column.Listed {
					typed = d.Lines(typed)
				}
				values[column.Name] = strings.TrimSpace(values[column.Name] + "\n" + typed)
			}
		}
	}
	return d.Submit(f, values)
}

func oneLine(t text.Text) text.Text {
	said := text.Freeze(t)
	return text.Name{JA: strings.ReplaceAll(said.JA, "\n", " "), EN: strings.ReplaceAll(said.EN, "\n", " ")}
}

var msgWhichGame = text.New("どのゲームのカードか分かりません。「ゲーム」（`game:`）を選んで、もう一度読み込んでください。", "It is not clear which game the cards are for. Choose the game (`game:`, or `--game`), and import them again.")

var (
	msgNoHeadings = text.New(
		"見出しの行が見つかりません。カードの表には「名前」と「効果」、キャラクターの表には「名前」と「HP」か「命運」の見出しを付けてください。`/pack template` でひな形を受け取れます。",
		"No row of headings was found. Cards need the headings Name and Effect, and characters Name and HP or Fate. `/pack template` gives a sheet to fill in.")
	msgNothing = text.New(
		"読めるものがありません。カードは `《名前》` か `名前:` で始め、表には「名前」と「効果」の見出しを付け、パックは `system:` の行で始めてください。",
		"Nothing here can be read. Start each card with `《name》` or `name:`, give rows the headings Name and Effect, or start a pack with a `system:` line.")
	msgManyCards    = text.New("カードが多すぎます。一度に読めるのは {1} 枚までです。", "There are too many cards. Import {1} at most at a time.")
	msgNoRows       = text.New("見出しの下に何も書かれていません。1行に1件ずつ書いてください。", "There is nothing under the headings. Write one entry a row.")
	msgSheetSkipped = text.New("シート「{1}」は、見出しの行がないので読んでいません。", "The sheet “{1}” has no row of headings, and was not read.")
	msgNoCard       = text.New("「{1}」は、名前か本文がないので読んでいません。", "“{1}” lacks a name or a text, and was not read.")
)
