package form

import (
	"cmp"
	"slices"
	"strings"

	"shinpan/combat/pack"
	"shinpan/commands/content/notation"
	"shinpan/internal/fileformat/charsheet"
	"shinpan/internal/text"
	"shinpan/store/library"
)

// Import is another tool's sheet, turned into a character's first page.
type Import struct {
	Game   *Game
	Values Values
	// Report says what was understood, assumed and skipped.
	Report text.Text
	notes  string
}

// FromSheet reads a sheet for whichever of the games understands most of it.
func FromSheet(s *charsheet.Sheet, games []*Game, lang text.Lang) Import {
	type attempt struct {
		Import
		reading *charsheet.Reading
	}
	var attempts []attempt
	for _, game := range games {
		r := s.Begin()
		attempts = append(attempts, attempt{Import{Game: game, Values: game.FromSheet(r, notation.NewCodec(lang, nil))}, r})
	}
	best := slices.MaxFunc(attempts, func(a, b attempt) int { return a.reading.Score() - b.reading.Score() })
	r, name := best.reading, strings.Join(strings.FieldsFunc(pack.Tidy(s.Name), func(r rune) bool { return r < ' ' }), " ")
	best.Values["name"] = text.Clip(cmp.Or(name, text.Plain(wordNameless, lang)), pack.MaxName)
	if best.Values["name"] != name {
		r.Assume(text.Words(LabelName, text.Literal(best.Values["name"])))
	}
	if best.notes = text.Clip(r.Notes, pack.MaxText); best.notes != r.Notes {
		r.Skip(msgLongMemo.With(text.Int(pack.MaxText)))
	}
	best.Report = r.Report()
	return best.Import
}

// Shelve makes the character under an id, as Editor.Submit does.
func (i Import) Shelve(shelf *library.Shelf, lang text.Lang, id pack.ID) (pack.Entry, text.Text) {
	section, _ := shelf.Section(pack.Characters)
	d := NewEditor(shelf, lang, i.Game.New(section), id)
	d.Entry.Heading().Text = text.Named(i.notes)
	return d.Entry, d.Submit(i.Game.Pages(d)[0].Open(), i.Values)
}

// Sheet writes a character for another tool.
func (g *Game) Sheet(shelf *library.Shelf, lang text.Lang, character pack.Entry) *charsheet.Sheet {
	head := character.Heading()
	d := NewEditor(shelf, lang, character, head.ID)
	s := g.ToSheet(d, g.Pages(d)[0].Open().Values())
	s.Name, s.Memo = head.Name.In(lang), strings.TrimSpace(head.Text.In(lang)+s.Memo)
	return s
}

var (
	wordNameless = text.New("名無し", "Nameless")
	msgLongMemo  = text.New("メモの {1} 文字より後", "the memo past {1} characters")
)
