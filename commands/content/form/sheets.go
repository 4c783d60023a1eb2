package form

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"shinpan/combat/card"
	"shinpan/combat/pack"
	"shinpan/commands/content/notation"
	"shinpan/internal/fileformat/cardpage"
	"shinpan/internal/fileformat/charsheet"
	"shinpan/internal/text"
	"shinpan/store/library"
)

// GameSection names the game in the memo of a sheet that we wrote.
const GameSection = "game"

// SheetGame returns the game that a sheet names or plainly is for, or nil where that is in doubt.
func SheetGame(s *charsheet.Sheet, games []*Game) *Game {
	if len(games) == 1 {
		return games[0]
	}
	var best *Game
	most, next := 0, 0
	for _, game := range games {
		r := s.Begin()
		if string(game.Info.Format.System) == text.Fold(cmp.Or(r.Section(GameSection), s.System)) {
			return game
		}
		game.FromSheet(r, notation.NewCodec(text.JA, nil))
		if next = max(next, min(most, r.Evidence())); r.Evidence() > most {
			best, most = game, r.Evidence()
		}
	}
	// A template leaves a few of another game's stats behind.
	if next > 0 && most < max(2*next, next+2) {
		return nil
	}
	return best
}

// Import is another tool's sheet, turned into a character's first page.
type Import struct {
	Game   *Game
	Values Values
	sheet  *charsheet.Sheet
	lang   text.Lang
}

// Import reads a sheet for the game.
func (g *Game) Import(s *charsheet.Sheet, lang text.Lang) Import {
	i := Import{Game: g, sheet: s, lang: lang}
	_, i.Values = i.read()
	return i
}

func (i Import) read() (*charsheet.Reading, Values) {
	r := i.sheet.Begin()
	values := i.Game.FromSheet(r, notation.NewCodec(i.lang, nil))
	if r.Section(packSection) != "" {
		values.dropParts()
	}
	name := strings.Join(strings.FieldsFunc(pack.Tidy(r.Name), func(r rune) bool { return r < ' ' }), " ")
	values["name"] = text.Clip(cmp.Or(name, text.Plain(wordNameless, i.lang)), pack.MaxName)
	if values["name"] != name {
		r.Assume(text.Words(LabelName, text.Literal(values["name"])))
	}
	return r, values
}

// Shelve makes the character under an id, as Editor.Submit does. The report says what was understood,
// assumed and skipped.
func (i Import) Shelve(shelf *library.Shelf, id pack.ID) (made pack.Entry, report, why text.Text) {
	r, values := i.read()
	before := shelf.Trial()
	section, _ := shelf.Section(pack.Characters)
	start := i.Game.New(section)
	if source := r.Section(packSection); source != "" {
		if start, why = shelvePack(shelf, source); why != nil {
			return nil, r.Report(), why
		}
		r.Understand(msgPackInMemo)
	}
	d := NewEditor(shelf, i.lang, start, id)
	if d.Entry.Heading().Text = text.Named(text.Clip(r.Notes, pack.MaxText)); d.Entry.Heading().Text.JA != r.Notes {
		r.Skip(msgLongMemo.With(text.Int(pack.MaxText)))
	}
	if why = d.Submit(i.Game.Pages(d)[0].Open(), values); why != nil {
		return nil, r.Report(), why
	}
	// What follows never fails an import: whatever does not fit is left out, and reported.
	made = Clone(d.Entry)
	extras := pack.ExtrasOf(made)
	*extras.Stats = r.OwnStats(card.MaxStats)
	cards := r.Cards()
	for name, n := range *extras.Stats {
		extras.Numbers = append(extras.Numbers, pack.SheetNumber{Name: text.Named(name), Value: n})
	}
	*extras.Palette = pack.Palette(r.KeptPalette(extras.Numbers))
	shelf.Put(made)
	// A sheet that we wrote has its skills already, and its memo is only a description.
	if r.Section(GameSection) != "" {
		cards = nil
	}
	for n, c := range cards {
		if n == maxLines {
			r.Skip(msgManyCards.With(text.Int(maxLines)))
			break
		}
		made = addCard(shelf, before, made, c, r)
	}
	return made, r.Report(), nil
}

// addCard gives the character a skill from its text. It takes the place of a palette's attack of the
// same name only if all of it is understood.
func addCard(shelf, before *library.Shelf, character pack.Entry, c cardpage.Card, r *charsheet.Reading) pack.Entry {
	trial, name := shelf.Trial(), text.Clip(c.Name, pack.MaxName)
	skills := slices.Clone(*pack.ExtrasOf(character).Skills)
	at := slices.IndexFunc(skills, func(id pack.ID) bool {
		return shelf.Record(pack.Key{Kind: pack.Skills, ID: id}).Heading().Name.Is(name)
	})
	section, _ := shelf.Section(pack.Skills)
	skill := section.New()
	*skill.Heading() = pack.Head{ID: library.NewID(), Name: text.Named(name)}
	writtenIn(skill).Card = text.Named(c.Text)
	changed := Clone(character)
	if at >= 0 {
		skills[at] = skill.Heading().ID
	} else {
		skills = append(skills, skill.Heading().ID)
	}
	*pack.ExtrasOf(changed).Skills = skills
	trial.Put(skill)
	trial.Put(changed)
	if flaws := trial.Flaws(); flaws != nil {
		r.Skip(text.Aside(msgCardOf.With(text.Literal(name)), text.Aside(flaws[0].Why, pack.FieldName(flaws[0].Path))))
		return character
	}
	automatic := trial.Cards(skill)[0].Reading().Automatic()
	switch {
	case at >= 0 && !automatic:
		r.Doubt(msgAttackOnly.With(text.Literal(name)))
		return character
	case automatic:
		r.Understand(msgCardOf.With(text.Literal(name)))
	default:
		r.Doubt(msgAssisted.With(text.Literal(name)))
	}
	if at >= 0 {
		// The attack goes, unless it was one that the member had before.
		if old := (pack.Key{Kind: pack.Skills, ID: (*pack.ExtrasOf(character).Skills)[at]}); before.Record(old) == nil {
			trial.Remove(old)
		}
	}
	shelf.Adopt(trial)
	return changed
}

// Sheet writes a character for another tool. Its parts are spelled out in the memo, or else, if
// that would not bring them whole to an empty shelf, put there as a pack.
func (g *Game) Sheet(shelf, empty *library.Shelf, lang text.Lang, character pack.Entry) *charsheet.Sheet {
	head, extras := character.Heading(), pack.ExtrasOf(character)
	d := NewEditor(shelf, lang, character, head.ID)
	write := func(values Values, packed string) *charsheet.Sheet {
		s := g.ToSheet(d, values)
		s.Name = head.Name.In(lang)
		s.Memo = strings.TrimSpace(head.Text.In(lang) + charsheet.Section(GameSection, string(g.Info.Format.System)) + s.Memo + charsheet.Section(packSection, packed))
		for _, name := range slices.Sorted(maps.Keys(*extras.Stats)) {
			s.Stats = append(s.Stats, charsheet.Stat{Label: name, Value: strconv.Itoa((*extras.Stats)[name])})
		}
		s.AddPalette(string(*extras.Palette))
		return s
	}
	values := g.Pages(d)[0].Open().Values()
	s := write(values, "")
	if again, _, why := g.Import(s, lang).Shelve(empty, head.ID); why == nil && slices.Equal(spelledOut(empty, again, lang), spelledOut(shelf, d.Entry, lang)) {
		return s
	}
	values.dropParts()
	return write(values, writePack(shelf, d.Entry))
}

// dropParts leaves out the fields of a character's first page that list its parts.
func (v Values) dropParts() {
	for _, field := range []string{"gear", "items", "skills"} {
		delete(v, field)
	}
}

var (
	wordNameless  = text.New("名無し", "Nameless")
	msgLongMemo   = text.New("メモの {1} 文字より後", "the memo past {1} characters")
	msgPackInMemo = text.New("メモのスキルと装備", "skills and gear from the memo")
	msgManyCards  = text.New("{1} 枚より後のカード", "the cards past {1}")
	msgCardOf     = text.New("《{1}》の文", "the text of “{1}”")
	msgAssisted   = text.New("《{1}》（読めない部分があり、補助カードになります）", "“{1}” (assisted, since some of it was not understood)")
	msgAttackOnly = text.New("《{1}》（攻撃判定だけを行います。ほかの文はGMが処理します）", "“{1}” (only its attack is rolled; the rest of its text is for the GM)")
)
