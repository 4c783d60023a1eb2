package form

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"shinpan/combat"
	"shinpan/combat/pack"
	"shinpan/commands/content/notation"
	"shinpan/internal/chat"
	"shinpan/internal/text"
)

// At says which pack fields the input sets, where that is not just the field of its own name.
func (b Input) At(paths ...string) Input {
	b.Paths = paths
	return b
}

// NewInput returns an input that opens with value.
func NewInput(field chat.Field, value string, read func(typed string) error) Input {
	field.Value = value
	return Input{Field: field, Read: read, Paths: []string{field.Name}}
}

// Words is an input for a name or a description.
func (d *Editor) Words(field chat.Field, into *text.Name) Input {
	return NewInput(field, d.Codec.Show(*into), func(typed string) error {
		*into = d.Codec.Recall(typed)
		return nil
	})
}

// Name is the input for the entry's name.
func (d *Editor) Name(example text.Text) Input {
	return d.Words(chat.Field{Name: "name", Label: LabelName, Hint: example, Required: true}, &d.Entry.Heading().Name)
}

// Text is the input for the entry's description.
func (d *Editor) Text(hint text.Text) Input {
	return d.Words(chat.Field{Name: "text", Label: labelText, Hint: hint, Paragraph: true}, &d.Entry.Heading().Text)
}

// Number is an input for a whole number. One that is not required is empty for 0.
func Number(field chat.Field, into *int) Input {
	value := strconv.Itoa(*into)
	if *into == 0 && !field.Required {
		value = ""
	}
	return NewInput(field, value, func(typed string) (err error) {
		if *into = 0; typed != "" {
			*into, err = pack.ParseInt(typed)
		}
		return err
	})
}

// Terms is an input for the fields of into that a grammar covers.
func (d *Editor) Terms(field chat.Field, g *notation.Grammar, into any) Input {
	return NewInput(field, d.Codec.Write(g, into), func(typed string) error { return d.Codec.Read(g, typed, into) })
}

// PartPage is the one page of a skill or the like: its name, what it does and its description.
func (d *Editor) PartPage(part ListedKind, name, terms text.Text) Page {
	section, _ := d.Section(d.Entry.Kind())
	return Page{ID: Main, Title: section.Name, Open: func() Form {
		into, written := cardEntryOf(d.Entry, part.Grammar), d.Codec.Write(part.Grammar, d.Entry)
		if card := writtenIn(d.Entry); card.IsCard() {
			written = d.Codec.Show(card.Card)
		}
		input := NewInput(chat.Field{Name: "effects", Label: labelTerms, Help: helpPart, Hint: terms, Paragraph: true}, written, func(typed string) error {
			return cmp.Or(d.Define(into, typed, cmp.Or(d.terms, typed)), d.fits(part, d.Entry))
		})
		return Form{Inputs: []Input{d.Name(name), input.At(), d.Text(hintPartText)}}
	}}
}

// TextPage is a page for the entry's description.
func (d *Editor) TextPage() Page {
	return Page{ID: "text", Title: labelText, Open: func() Form { return Form{Inputs: []Input{d.Text(nil)}} }}
}

// SettingsPage is a page for an encounter's description, party and house rules.
func (d *Editor) SettingsPage(known []*combat.Rule, party *[]pack.ID, rules *combat.Rules) Page {
	return Page{ID: "settings", Title: titleSettings, Open: func() Form {
		return Form{Inputs: []Input{
			d.Text(nil),
			d.Refs(chat.Field{Name: "party", Label: labelParty, Hint: hintParty}, ListedKind{Kind: pack.Characters}, party),
			d.houseRules(known, rules),
		}}
	}}
}

func (d *Editor) houseRules(known []*combat.Rule, into *combat.Rules) Input {
	var lines, names []string
	for _, rule := range known {
		names = append(names, rule.Name.In(d.Codec.Lang))
		if _, set := (*into)[rule.ID]; set {
			lines = append(lines, text.Plain(rule.Describe(*into), d.Codec.Lang))
		}
	}
	field := chat.Field{Name: "house_rules", Label: labelRules, Hint: Example(known[0].Describe(nil)), Paragraph: true}
	return NewInput(field, strings.Join(lines, "\n"), func(typed string) error {
		*into = combat.Rules{}
		return EachLine(typed, func(line string) error {
			name, value, _ := strings.Cut(text.Fold(line), ":")
			i := slices.IndexFunc(known, func(rule *combat.Rule) bool { return rule.Name.Is(name) || string(rule.ID) == text.Fold(name) })
			if i < 0 {
				return pack.Invalid(faultNoSuch.With(wordRule, pack.Quote(name)), pack.Hint(name, names))
			}
			setting, ok := known[i].Parse(value)
			if !ok {
				return pack.Invalid(known[i].Allowed())
			}
			(*into)[known[i].ID] = setting.ID
			return nil
		})
	})
}

// Example words a hint.
func Example(t text.Text) text.Text { return msgExample.With(t) }

// LabelName is the label of a name.
var LabelName = text.New("名前", "Name")

var (
	labelText     = text.New("説明", "Description")
	labelTerms    = text.New("内容", "What it does")
	labelParty    = text.New("想定するキャラクター（1行に1人）", "Characters it is made for, one a line")
	labelRules    = text.New("この戦闘だけのハウスルール（1行に1つ）", "House rules for this battle, one a line")
	titleSettings = text.New("説明とルール", "Text and rules")
	hintParty     = text.New("空欄でもかまいません。", "You can leave this empty.")
	hintPartText  = text.New("フレーバーやメモ。空欄でもかまいません。", "Flavor or notes. You can leave this empty.")
	wordRule      = text.New("ハウスルール", "house rule")
	msgExample    = text.New("例：{1}", "e.g. {1}")
)
