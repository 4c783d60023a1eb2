package charsheet

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"

	"shinpan/combat/dice/bcdice"
	"shinpan/combat/dice/palette"
	"shinpan/combat/pack"
	"shinpan/internal/text"
)

var (
	// attackStart matches a folded line that is meant as an attack, secret or not.
	attackStart = regexp.MustCompile(`^(s?)(?:attack|atk|at)? ?[\d(+*/ )-]+@`)
	// attackInside is one behind a repeat or other words.
	attackInside = regexp.MustCompile(`\ss?(?:attack|atk|at)[\d(]\S*@\S+`)
	attackWord   = regexp.MustCompile(`^s?(?:attack|atk|at)\S*@`)
)

// lookUp finds a variable, or else a field's present value.
func (r *Reading) lookUp(key string) (string, bool) {
	if value, ok := r.variables[key]; ok {
		return value, true
	}
	if i, ok := r.labels[key]; ok {
		return cmp.Or(r.Stats[i].Value, r.Stats[i].Max), true
	}
	if i := slices.IndexFunc(r.NoteFields, func(note Stat) bool { return palette.Key(note.Label) == key }); i >= 0 {
		return strings.Join(strings.Fields(r.NoteFields[i].Value), " "), true
	}
	return r.Name, slices.Contains(palette.NameKeys, key)
}

// KeptPalette returns the palette as a character with these stats keeps it. A field that it refers
// to, and that is no stat, becomes a variable. A variable that only repeats a stat gives way to the
// stat, whose value may change.
func (r *Reading) KeptPalette(stats []pack.SheetNumber) string {
	kept := strings.TrimSpace(lineEnds.Replace(r.Palette))
	defined := maps.Clone(r.left)
	for _, stat := range stats {
		for _, label := range stat.Labels() {
			key := palette.Key(label)
			if n, err := pack.ParseInt(r.variables[key]); err == nil && n == stat.Value {
				kept = palette.Undefine(kept, key)
			}
			defined[key] = true
		}
	}
	for line := range strings.Lines(kept) {
		_, _ = palette.Expand(line, func(key string) (string, bool) { // a faulty line is refused when it is rolled
			value, ok := r.lookUp(key)
			if _, isVariable := r.variables[key]; ok && !isVariable && !defined[key] && !slices.Contains(palette.NameKeys, key) {
				kept, defined[key] = kept+"\n//"+key+"="+strings.Join(strings.Fields(value), " "), true
			}
			return value, ok
		})
	}
	if text.Length(kept) > pack.MaxPalette {
		kept = text.Clip(kept, pack.MaxPalette)
		kept = kept[:max(strings.LastIndex(kept, "\n"), 0)]
		r.Skip(msgPaletteCut.With(text.Int(pack.MaxPalette)))
	}
	if lines := len(palette.Parse(kept).Lines); lines > 0 {
		r.Understand(msgPaletteKept.With(text.Int(lines)))
	}
	return kept
}

// AddPalette puts a character's own palette before the sheet's lines, less those for a skill that it has.
func (s *Sheet) AddPalette(own string) {
	written := slices.DeleteFunc(palette.Parse(s.Palette).Lines, func(line string) bool {
		_, comment, _ := strings.Cut(line, " ")
		name, _ := palette.CutName(comment)
		return strings.Contains(own, name)
	})
	s.Palette = strings.TrimSpace(own + "\n" + strings.Join(written, "\n"))
}

// maxAttacks is how many attack lines are read. Later ones are only kept in the palette.
const maxAttacks = 100

// Attack is an Irisbane attack in a palette.
type Attack struct {
	bcdice.Attack
	// Comment is what follows the attack on its line, which is usually its name.
	Comment string
}

// Attacks takes the attack lines out of the palette, with their variables filled in.
func (r *Reading) Attacks() []Attack {
	var attacks []Attack
	var others []string
	for i, line := range r.messages {
		line = text.Clip(line, bcdice.MaxLength)
		filled, why := palette.Expand(line, r.lookUp)
		found := attackStart.FindStringSubmatch(text.Fold(filled))
		if found == nil && !attackWord.MatchString(text.Fold(line)) || i-len(others) >= maxAttacks {
			if others = append(others, line); attackInside.MatchString(text.Fold(filled)) && !IsRules(attackInside.ReplaceAllString(text.Fold(filled), "")) {
				r.Skip(text.Aside(pack.Quote(line), msgNoSkill))
			}
			continue
		}
		if found != nil && found[1] != "" {
			filled = string([]rune(filled)[1:])
		}
		r.evidence++
		attack, comment, err := bcdice.Split(filled, bcdice.ParseAttack)
		if err != nil {
			r.Skip(text.Aside(pack.Quote(line), cmp.Or(why, pack.Cause(err))))
			continue
		}
		attacks = append(attacks, Attack{attack, comment})
	}
	r.messages = others
	return attacks
}

var (
	msgPaletteKept = text.New("チャットパレット {1} 行（`/palette show`）", "{1} {1|line|lines} of chat palette (`/palette show`)")
	msgNoSkill     = text.New("行が攻撃判定で始まらないので、スキルにはしていません", "no skill, since the line does not start with the attack")
	msgPaletteCut  = text.New("チャットパレットの {1} 文字より後", "the chat palette past {1} characters")
)
