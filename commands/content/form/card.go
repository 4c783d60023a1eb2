package form

import (
	"strings"

	"shinpan/combat/pack"
	"shinpan/internal/text"
)

// Card is what a skill or the like does, as a spreadsheet's row has it.
type Card struct {
	// Header holds the columns that join the text, such as its timing and cost.
	Header []Term
	Text   string
	// Note is the description. Noted is false where there is no column for it.
	Note  string
	Noted bool
}

// Term is one item of a card's header. It may have no label.
type Term struct{ Label, Value string }

// terms writes the card in the short notation, where a timing or a limit needs no label.
func (c Card) terms() string {
	var said []string
	for _, term := range c.Header {
		if _, err := pack.ParseInt(term.Value); term.Label == "タイミング" || term.Label == "制限" || term.Label == "コスト" && err != nil {
			term.Label = ""
		}
		said = append(said, term.Label+" "+term.Value)
	}
	return strings.TrimSpace(strings.Join(said, " ") + " " + c.Text)
}

// SubmitCard is Submit for the editor’s skill or the like.
func (g *Game) SubmitCard(d *Editor, card Card) text.Text {
	values := Values{"effects": card.terms()}
	if card.Noted {
		values["text"] = card.Note
	}
	return d.Submit(g.Pages(d)[0].Open(), values)
}

// CardOf returns the editor’s skill or the like as a row.
func (g *Game) CardOf(d *Editor) Card {
	values := g.Pages(d)[0].Open().Values()
	return Card{Text: values["effects"], Note: values["text"]}
}
