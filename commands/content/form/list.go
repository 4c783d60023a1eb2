package form

import (
	"cmp"
	"errors"
	"reflect"
	"slices"
	"strings"

	"shinpan/combat/pack"
	"shinpan/commands/content/notation"
	"shinpan/internal/chat"
	"shinpan/internal/text"
	"shinpan/store/library"
)

// maxLines bounds the work that one input can ask for.
const maxLines = 60

// EachLine calls read with each line that is not blank, without any bullet, and gathers its errors.
func EachLine(typed string, read func(line string) error) error {
	lines := strings.Split(pack.Unfence(typed), "\n")
	var faults []text.Text
	count := 0
	for i, line := range lines {
		line = strings.TrimSpace(strings.TrimPrefix(strings.TrimLeft(line, " 　・•"), "- "))
		if line == "" || len(faults) == maxFaults {
			continue
		}
		if count++; count > maxLines {
			return pack.Invalid(msgManyLines.With(text.Int(maxLines)))
		}
		if err := read(line); err != nil {
			faults = append(faults, pack.Problem{Line: i + 1, Why: pack.Cause(err)}.Text())
		}
	}
	if faults != nil {
		return pack.Invalid(text.Lines(faults...))
	}
	return nil
}

// Part is a kind of entry that a list can hold. Without a grammar, it can only be named.
type Part struct {
	Kind    pack.Kind
	Grammar *notation.Grammar
}

// Pick is one line of a list. Count is -1 where there is none.
type Pick struct {
	pack.Key
	Count int
}

// Refs is an input for a list of ids.
func (d *Editor) Refs(field chat.Field, part Part, into *[]pack.ID) Input {
	picks := make([]Pick, len(*into))
	for i, id := range *into {
		picks[i] = Pick{pack.Key{Kind: part.Kind, ID: id}, -1}
	}
	return d.List(field, List{Parts: []Part{part}, Picks: picks}, func(picks []Pick) error {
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
	Parts []Part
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
		err := EachLine(typed, func(line string) error {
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
	part := list.Parts[slices.IndexFunc(list.Parts, func(p Part) bool { return p.Kind == pick.Kind })]
	if entry == nil || part.Grammar == nil {
		return ""
	}
	if again, _ := d.define(list, d.Codec.WriteLine(part.Grammar, entry, -1)); again != nil {
		if again.Heading().ID = pick.ID; reflect.DeepEqual(again, entry) {
			return d.Codec.WriteLine(part.Grammar, entry, pick.Count)
		}
	}
	return ""
}

// define reads a line as the first kind of part that it fits. It returns nil for a bare name.
func (d *Editor) define(list List, line string) (entry pack.Entry, err error) {
	for _, part := range list.Parts {
		if part.Grammar == nil {
			continue
		}
		section, _ := d.Section(part.Kind)
		entry = section.New()
		defines, failure := d.Codec.ReadLine(part.Grammar, line, entry)
		if failure == nil && defines {
			return entry, nil
		}
		if errors.Is(failure, notation.ErrMissing) {
			return nil, failure
		}
		err = cmp.Or(err, failure)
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
	head.ID = library.NewID()
	if flaws := d.Check(entry); flaws != nil {
		return pick, pack.Invalid(text.Aside(flaws[0].Why, pack.FieldName(flaws[0].Path)))
	}
	if old := d.claim(list, entry.Kind(), head.Name.In(d.Codec.Lang)); old != nil {
		head.ID = old.Heading().ID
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
	msgManyLines = text.New("行が多すぎます。{1} 行までにしてください。", "There are too many lines. Keep to {1}.")
	msgToDefine  = text.New("新しく作るなら、`名前: 内容` の形で書いてください。", "To make a new one, write `name: what it does`.")
)
