package form

import (
	"shinpan/combat/pack"
	"shinpan/internal/text"
	"shinpan/store/library"
)

// Lesson is an example of what can be typed for a skill or the like.
type Lesson struct {
	Kind  pack.Kind
	Typed text.Name
}

// Lessons shows each example with what the bot makes of it, so that the two cannot disagree.
func (g *Game) Lessons(scratch *library.Shelf, lang text.Lang) text.Text {
	var lines []text.Text
	var kind pack.Kind
	for _, lesson := range g.Examples {
		section, _ := scratch.Section(lesson.Kind)
		if lesson.Kind != kind {
			kind, lines = lesson.Kind, append(lines, text.Bold(section.Name))
		}
		d := NewEditor(scratch.Trial(), lang, g.New(section), "lesson")
		d.Entry.Heading().Name = text.Freeze(wordExample)
		meaning := g.SubmitCard(d, RowCard{Text: lesson.Typed.In(lang)})
		if meaning == nil {
			meaning = d.Entry.Describe(d.Catalog())
		}
		lines = append(lines, msgMeans.With(text.Code(lesson.Typed), meaning))
	}
	return text.Lines(lines...)
}

var (
	wordExample = text.New("例", "Example")
	msgMeans    = text.New("{1}\n　→ {2}", "{1}\n  → {2}")

	// HelpCards stands beside the fields that take a list of cards.
	HelpCards = text.New("本の文をそのまま、何枚でも貼れます。ブックにあるものは名前だけで使えます。例は /library notation で。", "Paste cards as the book words them, or name one from the book. Examples: /library notation")
	helpPart  = text.New("本の文をそのまま貼れます。読めない部分があっても保存できます。例は /library notation で。", "Paste the card as the book words it. It saves even if some is not understood. See /library notation")
)
