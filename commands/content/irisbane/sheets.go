package irisbane

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"shinpan/combat/dice/palette"
	"shinpan/combat/irisbane"
	"shinpan/combat/pack"
	"shinpan/commands/content/form"
	"shinpan/commands/content/notation"
	"shinpan/internal/fileformat/cardpage"
	"shinpan/internal/fileformat/charsheet"
	"shinpan/internal/text"
)

// usualCost is for a palette's attack that states none.
const usualCost = 1

// A gauge with a round top from here on may be a slider.
const (
	fatePadding   = 50
	rhythmPadding = 10
)

var statedCost = regexp.MustCompile(`(?i)[(（\[［]?(?:消費律動|律動消費|コスト|消費|律動|cost|rhythm)[\s　]*[:：]?[\s　]*([\d０-９]+)[)）\]］]?`)

var enclosed = regexp.MustCompile(`^[(（\[［]([^(（\[［]+)[)）\]］]$`)

func fromSheet(r *charsheet.Reading, codec *notation.Codec) form.Values {
	values := form.Values{
		"fate":    strconv.Itoa(r.Pool(nameFate, usualFate, fatePadding)),
		"barrier": strconv.Itoa(r.Number(nameBarrier, usualBarrier)),
		"rhythm":  strconv.Itoa(r.Pool(nameRhythm, usualRhythm, rhythmPadding)),
	}
	r.Leave("バースト", "bursts", "目", "face", "セル", "cell")
	var lines []string
	var names []text.Name
	kept := r.Field("skills", labelSkill)
	for line := range strings.Lines(kept) {
		var skill irisbane.Skill
		_, _ = codec.ReadLine(skillTerms, line, &skill) // the form says what is wrong with it
		lines, names = append(lines, strings.TrimSpace(line)), append(names, skill.Name)
	}
	// The palette of a sheet that we wrote adds no skill, since it may hold any saved roll.
	if r.Section(form.GameSection) != "" {
		values["skills"] = kept
		return values
	}
	for _, attack := range r.Attacks() {
		skill, stated := skillOf(attack)
		line := codec.WriteLine(skillTerms, skill, -1)
		switch {
		case slices.Contains(names, skill.Name) || slices.Contains(lines, line):
		case len(lines) >= irisbane.MaxSkills:
			r.Skip(text.Aside(skill.Name, msgTooMany.With(text.Int(irisbane.MaxSkills))))
		default:
			lines = append(lines, line)
			r.Understand(text.Aside(skill.Name, text.Literal(attack.String())))
			if !stated {
				r.Assume(msgCostOf.With(skill.Name, text.Int(usualCost)))
			}
			if notes := skill.Text.JA; charsheet.IsRules(notes) {
				r.Offer(cardpage.Card{Name: skill.Name.JA, Text: fmt.Sprintf("コスト：%d\n%sの攻撃判定を行う。%s", skill.Cost, attack, notes)})
			}
		}
	}
	values["skills"] = strings.Join(lines, "\n")
	return values
}

// skillOf makes a skill of an attack line, and reports whether the line stated its cost.
func skillOf(attack charsheet.Attack) (skill *irisbane.Skill, stated bool) {
	formula := irisbane.Formula(attack.Attack)
	skill = &irisbane.Skill{Cost: usualCost, Effects: []irisbane.Effect{{Attack: &formula}}}
	name := attack.Comment
	if found := statedCost.FindAllStringSubmatchIndex(name, -1); found != nil {
		at := found[len(found)-1]
		if cost, err := pack.ParseInt(name[at[2]:at[3]]); err == nil {
			skill.Cost, stated, name = cost, true, name[:at[0]]+name[at[1]:]
		}
	}
	name, notes := palette.CutName(name)
	skill.Text = text.Named(pack.Tidy(notes))
	name = pack.Tidy(strings.Trim(strings.Join(strings.Fields(name), " "), " 【】《》“”"))
	if inside := enclosed.FindStringSubmatch(name); inside != nil {
		name = inside[1]
	}
	skill.Name = text.Named(text.Clip(cmp.Or(name, attack.String()), pack.MaxName))
	return skill, stated
}

func toSheet(d *form.Editor, values form.Values) *charsheet.Sheet {
	lang := d.Codec.Lang
	var lines []string
	for _, id := range d.Entry.(*irisbane.Character).Skills {
		skill, _, _ := pack.Get[*irisbane.Skill](d.Catalog(), id)
		for _, effect := range skill.Effects {
			if effect.Attack != nil {
				lines = append(lines, fmt.Sprint("AT", effect.Attack, " ", text.Plain(msgCosting.With(skill.Name, text.Int(skill.Cost)), lang)))
			}
		}
	}
	return &charsheet.Sheet{
		System: "Irisbane",
		Memo:   charsheet.Section("skills", values["skills"]),
		Stats: []charsheet.Stat{
			{Label: nameFate.In(lang), Value: values["fate"], Max: values["fate"]},
			{Label: nameRhythm.In(lang), Value: values["rhythm"], Max: values["rhythm"]},
			{Label: nameBarrier.In(lang), Value: values["barrier"]},
		},
		Palette: strings.Join(lines, "\n"),
	}
}

var (
	msgCosting = text.New("《{1}》（コスト{2}）", "“{1}” (cost {2})")
	msgCostOf  = text.New("{1}のコスト {2}", "cost {2} for {1}")
	msgTooMany = text.New("スキルは {1} 個まで", "an avenger has {1} skills at most")
)
