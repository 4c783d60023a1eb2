package charsheet

import (
	"cmp"
	"regexp"

	"shinpan/combat/dice/bcdice"
	"shinpan/combat/pack"
	"shinpan/internal/text"
)

// These stop variables that refer to each other for ever. The count is about Udonarium's.
const (
	maxSubstitutions = 128
	maxExpanded      = 2000 // bytes
)

var (
	definition = regexp.MustCompile(`^[/／]{2}([^=＝]+)[=＝](.*)$`)
	reference  = regexp.MustCompile(`[{｛]([^{}｛｝]+)[}｝]`)
	// attackStart matches a folded line that is meant as an attack, secret or not.
	attackStart = regexp.MustCompile(`^(s?)(?:attack|atk|at)? ?[\d(+*/ )-]+@`)
	attackWord  = regexp.MustCompile(`^s?(?:attack|atk|at)\S*@`)
)

// lookUp finds a variable, or else a stat's present value.
func (r *Reading) lookUp(name string) (string, bool) {
	name = text.Fold(name)
	if value, ok := r.variables[name]; ok {
		return value, true
	}
	i, ok := r.labels[name]
	if !ok {
		return "", false
	}
	return cmp.Or(r.Stats[i].Value, r.Stats[i].Max), true
}

// expand fills in each {name}, as text. It says why if it cannot.
func (r *Reading) expand(line string) (string, text.Text) {
	for range maxSubstitutions {
		at := reference.FindStringSubmatchIndex(line)
		if at == nil {
			return line, nil
		}
		value, ok := r.lookUp(line[at[2]:at[3]])
		if !ok {
			return line, msgNoVariable.With(pack.Quote(line[at[2]:at[3]]))
		}
		if len(line)+len(value) > maxExpanded {
			break
		}
		line = line[:at[0]] + value + line[at[1]:]
	}
	return line, msgEndless
}

// maxAttacks is how many attack lines are read. Later ones are reported as skipped.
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
		filled, why := r.expand(line)
		found := attackStart.FindStringSubmatch(text.Fold(filled))
		if found == nil && !attackWord.MatchString(text.Fold(line)) || i-len(others) >= maxAttacks {
			others = append(others, line)
			continue
		}
		if found != nil && found[1] != "" {
			filled = string([]rune(filled)[1:])
		}
		attack, comment, err := bcdice.Split(filled, bcdice.ParseAttack)
		if why = cmp.Or(why, pack.Cause(err)); why != nil {
			r.Skip(text.Aside(pack.Quote(line), why))
			continue
		}
		attacks = append(attacks, Attack{attack, comment})
	}
	r.messages = others
	return attacks
}

var (
	msgNoVariable = text.New("「{1}」の値がありません", "“{1}” has no value")
	msgEndless    = text.New("長すぎるか、変数が循環しています", "it is too long, or its variables never end")
)
