package senretsu

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"shinpan/combat/pack"
	"shinpan/combat/senretsu"
	"shinpan/commands/content/form"
	"shinpan/commands/content/notation"
	"shinpan/internal/chat"
	"shinpan/internal/text"
	"shinpan/store/library"
)

// encounterPages gives a new encounter one page, which holds its first enemy too.
func encounterPages(d *form.Editor, e *senretsu.Encounter) []form.Page {
	if len(e.Enemies) == 0 {
		return []form.Page{{ID: form.Main, Title: titleFirst, Open: func() form.Form {
			f := enemyForm(d, e, 0)
			inputs := slices.DeleteFunc(f.Inputs, func(input form.Input) bool { return input.Name == "items" })
			f.Inputs = append([]form.Input{d.Name(hintEncounter)}, inputs...)
			return f
		}}}
	}
	all := []form.Page{{ID: form.Main, Title: titleLineUp, Open: func() form.Form {
		return form.Form{Inputs: []form.Input{d.Name(hintEncounter), lineUp(d, e)}}
	}}}
	for i, group := range e.Enemies {
		all = append(all, form.Page{ID: fmt.Sprint("enemy", i+1), Title: groupTitle(d, e, group), Open: func() form.Form { return enemyForm(d, e, i) }})
	}
	last := len(e.Enemies)
	all = append(all, form.Page{ID: fmt.Sprint("enemy", last+1), Lasting: "add", Title: titleAdd, Vacant: true, Open: func() form.Form { return enemyForm(d, e, last) }})
	return append(all, d.SettingsPage(senretsu.Game{}.Info().Rules, &e.Party, &e.HouseRules))
}

// groupTitle tells an enemy's groups apart by their lines.
func groupTitle(d *form.Editor, e *senretsu.Encounter, group senretsu.Group) text.Text {
	elsewhere := slices.ContainsFunc(e.Enemies, func(other senretsu.Group) bool { return other.Enemy == group.Enemy && other != group })
	return text.Aside(enemyOf(d, group).Name, text.When(elsewhere, wordLine.With(text.Int(max(group.Line, 1)))))
}

// enemyOf returns a copy of a group's enemy, or a new one if that is gone.
func enemyOf(d *form.Editor, group senretsu.Group) *senretsu.Enemy {
	if enemy, _, ok := pack.Get[*senretsu.Enemy](d.Catalog(), group.Enemy); ok {
		return form.Clone(enemy)
	}
	return &senretsu.Enemy{Head: pack.Head{Name: text.Named(d.Call(pack.Key{Kind: senretsu.Enemies, ID: group.Enemy}))}, Profile: usualEnemy}
}

func writeGroup(d *form.Editor, name string, group senretsu.Group) string {
	return d.Codec.Counted(name, max(group.Count, 1)) + ": " + d.Codec.Write(placeTerms, &placement{Line: max(group.Line, 1)})
}

// readGroup reads "Wolf×3: line 2" but for which enemy the name means.
func readGroup(d *form.Editor, typed string) (text.Name, senretsu.Group, error) {
	typed, count, err := notation.CutCount(typed)
	if err != nil {
		return text.Name{}, senretsu.Group{}, err
	}
	if count == 0 {
		return text.Name{}, senretsu.Group{}, pack.Invalid(faultNone)
	}
	var place placement
	_, err = d.Codec.ReadLine(placeTerms, typed, &place)
	return place.Name, senretsu.Group{Line: place.Line, Count: max(count, 1)}, err
}

// lineUp lists the encounter's enemies by name, for moving, adding and removing them.
func lineUp(d *form.Editor, e *senretsu.Encounter) form.Input {
	var lines []string
	before, called := e.Enemies, map[string]pack.ID{}
	for _, group := range before {
		// A name means the encounter's own enemy first. A second enemy of that name is numbered.
		name := enemyOf(d, group).Name.In(d.Codec.Lang)
		for n, plain := 2, name; cmp.Or(called[name], group.Enemy) != group.Enemy; n++ {
			name = library.Numbered(plain, n)
		}
		called[name] = group.Enemy
		lines = append(lines, writeGroup(d, name, group))
	}
	field := chat.Field{Name: "enemies", Label: labelLineUp, Hint: hintPlace, Paragraph: true, Required: true}
	return form.NewInput(field, strings.Join(lines, "\n"), func(typed string) error {
		e.Enemies = nil
		return form.EachLine(typed, func(line string) error {
			name, group, err := readGroup(d, line)
			if group.Enemy = called[name.In(d.Codec.Lang)]; err == nil && group.Enemy == "" {
				group.Enemy, err = d.Resolve(senretsu.Enemies, name.In(d.Codec.Lang))
			}
			e.Enemies = append(e.Enemies, group)
			return err
		})
	})
}

// enemyForm edits the encounter's group at an index along with its enemy, or adds one at the end.
func enemyForm(d *form.Editor, e *senretsu.Encounter, at int) form.Form {
	var group senretsu.Group
	var written string
	if at < len(e.Enemies) {
		group = e.Enemies[at]
	}
	enemy, before := enemyOf(d, group), group.Enemy
	if at < len(e.Enemies) {
		written = writeGroup(d, d.Codec.Show(enemy.Name), group)
	}
	place := form.NewInput(chat.Field{Name: "enemy", Label: labelPlace, Help: helpPlace, Hint: hintPlace, Required: true}, written, func(typed string) (err error) {
		enemy.Name, group, err = readGroup(d, typed)
		return err
	})
	inputs := []form.Input{stats(d, &enemy.Profile), gear(d, &enemy.Profile, false), items(d, &enemy.Profile), skills(d, &enemy.Profile)}
	for i := range inputs {
		inputs[i].Of = senretsu.Enemies
	}
	return form.Form{Inputs: append([]form.Input{place.At("enemies")}, inputs...), Done: func() error {
		untouched := d.Codec.Write(statTerms, &enemy.Profile) == d.Codec.Write(statTerms, &usualEnemy) && enemy.Skills == nil && enemy.Items == nil
		switch known := d.Named(senretsu.Enemies, enemy.Name.In(d.Codec.Lang)); {
		case enemy.Main != "":
			group.Enemy = d.Keep(enemy)
			// An enemy that stands in several lines is still one enemy.
			for i, other := range e.Enemies {
				if other.Enemy == before {
					e.Enemies[i].Enemy = group.Enemy
				}
			}
		case known != nil && untouched:
			group.Enemy = known.Heading().ID
		default:
			return pack.Invalid(text.Pair(text.Bold(wordGear), faultGear))
		}
		e.Enemies = slices.Replace(e.Enemies, at, min(at+1, len(e.Enemies)), group)
		return nil
	}}
}

var (
	titleFirst  = text.New("最初のエネミー", "First enemy")
	titleLineUp = text.New("名前と配置", "Name and lines")
	titleAdd    = text.New("エネミー", "Enemy")

	wordLine = text.New("戦列{1}", "line {1}")

	labelLineUp = text.New("エネミーの配置（1行に1種類。行を消すと外れます）", "Enemies, one kind a line")
	labelPlace  = text.New("エネミーの名前・数・戦列", "The enemy’s name, number and line")

	helpPlace = text.New("「狼3体 戦列1」のように。すでにあるエネミーなら、ほかの欄はそのままでかまいません。", "As in “Wolf x3 line 1”. For an enemy that exists, leave the other fields alone.")

	hintEncounter = text.New("エンカウンターの名前。例：峠の待ち伏せ", "The encounter’s name, e.g. Ambush at the Pass")
	hintPlace     = text.New("例：狼×3 戦列1", "e.g. Wolf x3 line 1")

	faultNone = text.New("数は 1 以上にしてください。外すときは「名前と配置」でその行を消します。", "Give at least 1. To remove an enemy, delete its line under “Name and lines”.")
)
