package form

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"shinpan/combat/card"
	"shinpan/combat/pack"
	"shinpan/commands/content/notation"
	"shinpan/internal/chat"
	"shinpan/internal/cond"
	"shinpan/internal/fileformat/cardpage"
	"shinpan/internal/text"
	"shinpan/store/library"
)

// These bound the work that one input can ask for.
const (
	maxLines = 60
	maxTried = 5 * maxLines
)

// EachLine calls read with each line that is not blank, without any bullet, and gathers its errors.
func EachLine(typed string, read func(line string) error) error {
	var lines []cardpage.Card
	for i, line := range strings.Split(pack.Unfence(typed), "\n") {
		if line = strings.TrimSpace(strings.TrimPrefix(strings.TrimLeft(line, " 　・•"), "- ")); line != "" {
			lines = append(lines, cardpage.Card{Line: i + 1, Text: line})
		}
	}
	return eachCard(lines, read)
}

// eachCard calls read with each card as "name: text", and gathers its errors.
func eachCard(cards []cardpage.Card, read func(line string) error) error {
	if len(cards) > maxLines {
		return pack.Invalid(faultManyLines.With(text.Int(maxLines)))
	}
	var faults []text.Text
	for _, card := range cards {
		line := card.Text
		if card.Name != "" && card.Text != "" {
			line = ": " + line
		}
		if err := read(card.Name + line); err != nil && len(faults) < maxFaults {
			faults = append(faults, pack.Problem{Line: card.Line, Why: pack.Cause(err)}.Text())
		}
	}
	if faults != nil {
		return pack.Invalid(text.Lines(faults...))
	}
	return nil
}

// split finds the cards in a list. A line of the notation, or a name that exists, is one by itself.
func (d *Editor) split(list List, spelled []string, typed string) []cardpage.Card {
	tried := 0
	return cardpage.Split(typed, func(line string) bool {
		if tried++; slices.Contains(spelled, line) || tried > maxTried {
			return tried <= maxTried
		}
		if list.Counted {
			line, _, _ = notation.CutCount(line) // pick reports a bad count
		}
		return slices.ContainsFunc(list.Parts, func(part ListedKind) bool {
			if d.Named(part.Kind, notation.Unquote(line)) != nil || part.Grammar == nil {
				return true
			}
			section, _ := d.Section(part.Kind)
			entry := section.New()
			entry.Heading().ID = "x"
			if defines, err := d.Codec.ReadLine(part.Grammar, line, entry); !defines || err != nil {
				return false
			}
			_, body, _, named := notation.CutLine(line)
			return !isProse(cond.Either(named, body, line)) && d.Check(entry) == nil
		})
	})
}

// ListedKind is a kind of entry that a list can hold. Without a grammar, it can only be named.
type ListedKind struct {
	Kind    pack.Kind
	Grammar *notation.Grammar
	// Fits, if set, says why a card is not of this kind, or returns nil.
	Fits func(name text.Name, said string, reading *card.Reading) error
}

// fits is Part.Fits for an entry that is given as a card.
func (d *Editor) fits(part ListedKind, entry pack.Entry) error {
	if written := writtenIn(entry); part.Fits != nil && written.IsCard() {
		return part.Fits(entry.Heading().Name, written.Wording(), d.reading(cardEntryOf(entry, part.Grammar)))
	}
	return nil
}

// Pick is one line of a list. Count is -1 where there is none.
type Pick struct {
	pack.Key
	Count int
}

// Refs is an input for a list of ids.
func (d *Editor) Refs(field chat.Field, part ListedKind, into *[]pack.ID) Input {
	picks := make([]Pick, len(*into))
	for i, id := range *into {
		picks[i] = Pick{pack.Key{Kind: part.Kind, ID: id}, -1}
	}
	return d.List(field, List{Parts: []ListedKind{part}, Picks: picks}, func(picks []Pick) error {
		*into = nil
		for _, pick := range picks {
			if !slices.Contains(*into, pick.ID) {
				*into = append(*into, pick.ID)
			}
		}
		return nil
	})
}

// List is parts, one a line. A line names a part that exists, or spells one out.
type List struct {
	Parts []ListedKind
	Picks []Pick
	// Counted lets a line have a count, as in "potion×2".
	Counted bool
}

// List is an input for a list. Each part is spelled out so that it can be changed there and then.
func (d *Editor) List(field chat.Field, list List, set func([]Pick) error) Input {
	field.Paragraph = true
	var spelled, named []string
	for _, pick := range list.Picks {
		name := d.Codec.Counted(d.Call(pick.Key), pick.Count)
		spelled, named = append(spelled, cmp.Or(d.spell(list, pick), name)), append(named, name)
	}
	if text.Length(strings.Join(spelled, "\n")) > chat.MaxFieldValue*3/4 {
		spelled = named
	}
	input := NewInput(field, strings.Join(spelled, "\n"), func(typed string) error {
		var picks []Pick
		// The lines that were left alone keep their parts, whatever the others are changed to.
		spare := list
		spare.Picks = nil
		for i, pick := range list.Picks {
			if !slices.Contains(strings.Split(typed, "\n"), spelled[i]) {
				spare.Picks = append(spare.Picks, pick)
			}
		}
		err := eachCard(d.split(list, spelled, typed), func(line string) error {
			if i := slices.Index(spelled, line); i >= 0 {
				picks = append(picks, list.Picks[i])
				return nil
			}
			pick, err := d.pick(&spare, line)
			picks = append(picks, pick)
			return err
		})
		if err != nil {
			return err
		}
		return set(picks)
	})
	input.named = strings.Join(named, "\n")
	return input
}

// spell returns a part's line, or "" if the line would not read back as that very part.
func (d *Editor) spell(list List, pick Pick) string {
	entry, _ := d.Catalog().Find(pick.Kind, pick.ID)
	part := list.Parts[slices.IndexFunc(list.Parts, func(p ListedKind) bool { return p.Kind == pick.Kind })]
	if entry == nil || part.Grammar == nil {
		return ""
	}
	if again, _ := d.define(list, d.WriteLine(part.Grammar, entry, -1)); again != nil {
		again.Heading().ID = pick.ID
		if inherit(again, entry); pack.Same(again, entry) {
			return d.WriteLine(part.Grammar, entry, pick.Count)
		}
	}
	return ""
}

// inherit gives a part that was read from a line what no line says of the part that it replaces.
func inherit(part, old pack.Entry) {
	if written := writtenIn(part); written.IsCard() {
		setCard(part, written.Card, *writtenIn(old))
	}
	for i, kept := range pack.Portraits(old) {
		*pack.Portraits(part)[i].Portrait = *kept.Portrait
	}
}

// define reads a line as the first kind of part that it fits. It returns nil for a bare name.
func (d *Editor) define(list List, line string) (_ pack.Entry, err error) {
	var asCard pack.Entry
	for _, part := range list.Parts {
		if part.Grammar == nil {
			continue
		}
		section, _ := d.Section(part.Kind)
		entry := section.New()
		entry.Heading().ID = library.NewID()
		defines, failure := d.DefineLine(cardEntryOf(entry, part.Grammar), line)
		switch failure = cmp.Or(failure, d.fits(part, entry)); {
		case errors.Is(failure, notation.ErrMissing):
			return nil, failure
		case failure != nil || !defines:
			err = cmp.Or(err, failure)
		case !writtenIn(entry).IsCard():
			return entry, nil
		case asCard == nil:
			asCard = entry
		}
	}
	if asCard != nil {
		return asCard, nil
	}
	return nil, err
}

// pick reads a line that was changed or added. A part with the name of one of the list's takes its place.
func (d *Editor) pick(list *List, line string) (pick Pick, err error) {
	if pick.Count = -1; list.Counted {
		if line, pick.Count, err = notation.CutCount(line); err != nil {
			return pick, err
		}
	}
	name := notation.Unquote(line)
	for _, part := range list.Parts {
		if entry := cmp.Or(d.claim(list, part.Kind, name), d.Named(part.Kind, name)); entry != nil {
			return Pick{pack.KeyOf(entry), pick.Count}, nil
		}
	}
	entry, err := d.define(*list, line)
	if err != nil {
		return pick, err
	}
	if entry == nil {
		_, err = d.Resolve(list.Parts[0].Kind, name)
		if list.Parts[0].Grammar != nil {
			err = pack.Invalid(pack.Cause(err), msgToDefine)
		}
		return pick, err
	}
	head := entry.Heading()
	if flaws := d.Check(entry); flaws != nil {
		return pick, pack.Invalid(text.Aside(flaws[0].Why, pack.FieldName(flaws[0].Path)))
	}
	if old := d.claim(list, entry.Kind(), head.Name.In(d.Codec.Lang)); old != nil {
		head.ID = old.Heading().ID
		inherit(entry, old)
	}
	return Pick{pack.Key{Kind: entry.Kind(), ID: d.Keep(entry)}, pick.Count}, nil
}

// claim takes the part of a name out of the list's picks, and returns it or nil.
func (d *Editor) claim(list *List, kind pack.Kind, name string) pack.Entry {
	for i, pick := range list.Picks {
		if entry, _ := d.Catalog().Find(kind, pick.ID); entry != nil && pick.Kind == kind && entry.Heading().Name.Is(name) {
			list.Picks = slices.Delete(list.Picks, i, i+1)
			return entry
		}
	}
	return nil
}

var (
	faultManyLines = text.New("行が多すぎます。{1} 行までにしてください。", "There are too many lines. Keep to {1}.")
	msgToDefine    = text.New("新しく作るなら、`名前: 内容` の形で書いてください。", "To make a new one, write `name: what it does`.")
)
