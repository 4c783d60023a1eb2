package form

import (
	"cmp"
	"errors"
	"reflect"
	"slices"
	"strings"

	"shinpan/combat/card"
	"shinpan/combat/pack"
	"shinpan/commands/content/notation"
	"shinpan/internal/text"
)

// writtenIn returns the card of a skill or the like, which may be empty.
func writtenIn(part any) *card.Written {
	return reflect.ValueOf(part).Elem().FieldByName("Written").Addr().Interface().(*card.Written)
}

// setCard gives a part a card's text, and keeps what was settled of the words that are still there.
func setCard(part any, said text.Name, old card.Written) {
	if said != old.Card {
		old.Card, old.Kept = said, nil
		old.Settled = slices.DeleteFunc(slices.Clone(old.Settled), func(fix card.Fix) bool { return !strings.Contains(old.Wording(), fix.Words) })
	}
	*writtenIn(part) = old
}

// isProse is whether something is worded as a book would, and not in the short notation.
func isProse(typed string) bool { return strings.ContainsAny(typed, "。【") }

// CardEntry is where a skill or the like is read into.
type CardEntry struct {
	// Part points to it, and Grammar is its short notation.
	Part    any
	Grammar *notation.Grammar
	// Holder returns the entry that holds the part as it is now. It is the part, unless that is a domain's effect.
	Holder func() pack.Entry
}

func cardEntryOf(entry pack.Entry, g *notation.Grammar) CardEntry {
	return CardEntry{entry, g, func() pack.Entry { return entry }}
}

// reading returns what the part's card says.
func (d *Editor) reading(into CardEntry) *card.Reading {
	for _, c := range d.Cards(into.Holder()) {
		if c.Written == writtenIn(into.Part) {
			return c.Reading()
		}
	}
	return &card.Reading{Unread: []card.Unread{{}}}
}

// Define reads what a part does. Prose that the bot understands is a card, the short notation is
// stored in the pack's own fields, and anything else is a card that needs people. terms is the same
// text as the notation would have it.
func (d *Editor) Define(into CardEntry, typed, terms string) error {
	old := *writtenIn(into.Part)
	asCard := func() bool {
		d.Codec.Clear(into.Grammar, into.Part)
		setCard(into.Part, d.Codec.Recall(typed), old)
		return typed != "" && d.reading(into).Automatic()
	}
	if isProse(typed) && asCard() {
		return nil
	}
	*writtenIn(into.Part) = card.Written{}
	err := d.Codec.Read(into.Grammar, terms, into.Part)
	if typed == "" || err == nil && d.Check(into.Holder()) == nil {
		return err
	}
	if asCard() || isProse(typed) {
		return nil
	}
	if errors.Is(err, notation.ErrWording) {
		d.slips[typed] = cmp.Or(d.slips[typed], pack.Cause(err))
		return nil
	}
	// These are the notation's own terms, so its refusal says most.
	*writtenIn(into.Part) = card.Written{}
	return d.Codec.Read(into.Grammar, terms, into.Part)
}

// Slips says where the notation stumbled in each line that was kept as a card for that, or is nil.
func (d *Editor) Slips() text.Text {
	var lines []text.Text
	for _, part := range d.WithParts(d.Record(pack.KeyOf(d.Entry))) {
		for _, c := range d.Cards(part.Entry) {
			if slip := d.slips[c.Written.Wording()]; slip != nil && !c.Reading().Automatic() {
				lines = append(lines, text.Pair(msgSlip.With(c.Setting.Name), slip))
			}
		}
	}
	return text.Lines(lines[:min(len(lines), maxFaults)]...)
}

var msgSlip = text.New("📝 《{1}》は補助カードとして保存しました", "📝 “{1}” is saved as an assisted card")

// DefineLine is Define for a name, what it does and a description. It reports false for a name alone.
func (d *Editor) DefineLine(into CardEntry, line string) (defines bool, err error) {
	name, body, note, named := notation.CutLine(line)
	if !named || !isProse(body) && !strings.Contains(body, "\n") {
		// The notation also finds a name that has no colon.
		defines, err = d.Codec.ReadLine(into.Grammar, line, into.Part)
		if !named || err == nil && d.Check(into.Holder()) == nil {
			return defines, err
		}
	}
	part := reflect.ValueOf(into.Part).Elem()
	part.FieldByName("Name").Set(reflect.ValueOf(d.Codec.Recall(name)))
	part.FieldByName("Text").Set(reflect.ValueOf(d.Codec.Recall(note)))
	return true, d.Define(into, body, body)
}

// WriteLine spells a part out on one line, with a count unless that is negative.
func (d *Editor) WriteLine(g *notation.Grammar, part any, count int) string {
	if written := writtenIn(part); written.IsCard() {
		return d.Codec.WriteCard(part, written.Card, count)
	}
	return d.Codec.WriteLine(g, part, count)
}

// RowCard is what a skill or the like does, as a spreadsheet's row has it.
type RowCard struct {
	// Header holds the columns that join the text, such as its timing and cost.
	Header []HeaderField
	Text   string
	// Note is the description. Noted is false where there is no column for it.
	Note  string
	Noted bool
}

// HeaderField is one item of a card's header. It may have no label.
type HeaderField struct{ Label, Value string }

// whole writes the card as a book would, under a header line.
func (c RowCard) whole() string {
	var said []string
	for _, term := range c.Header {
		said = append(said, strings.TrimPrefix(term.Label+"："+term.Value, "："))
	}
	return strings.TrimSpace(strings.Join(said, "／") + "\n" + c.Text)
}

// terms writes the card in the short notation, where a timing or a limit needs no label.
func (c RowCard) terms() string {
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
func (g *Game) SubmitCard(d *Editor, card RowCard) text.Text {
	values := Values{"effects": card.whole()}
	if card.Noted {
		values["text"] = card.Note
	}
	d.terms = card.terms()
	return d.Submit(g.Pages(d)[0].Open(), values)
}

// CardOf returns the editor’s skill or the like as a row.
func (g *Game) CardOf(d *Editor) RowCard {
	values := g.Pages(d)[0].Open().Values()
	return RowCard{Text: values["effects"], Note: values["text"]}
}
