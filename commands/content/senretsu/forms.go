// Package senretsu is how the battle-line game's characters, enemies, gear and encounters are made
// without a pack file.
package senretsu

import (
	"maps"
	"regexp"
	"slices"

	"shinpan/combat/card"
	"shinpan/combat/pack"
	"shinpan/combat/senretsu"
	"shinpan/commands/content/form"
	"shinpan/internal/chat"
	"shinpan/internal/text"
)

// What new entries start from. The numbers are ours, and pay for the skills in the hints.
var (
	usualPC    = senretsu.Profile{HP: 50, Speed: 5, Mastery: 2, Mana: 2}
	usualEnemy = senretsu.Profile{HP: 30, Speed: 3, Mastery: 1, Mana: 1}
)

const usualHit = 4

// Game is the battle-line game's forms.
var Game = &form.Game{
	Info: senretsu.Game{}.Info(),
	Blank: []pack.Entry{
		&senretsu.Character{Profile: usualPC}, &senretsu.Enemy{Profile: usualEnemy}, &senretsu.Weapon{Hit: usualHit},
	},
	Pages: pages,
	Legend: []form.TermGroup{
		{Name: wordStats, Grammar: statTerms}, {Name: wordWeapon, Grammar: weaponTerms}, {Name: wordShield, Grammar: shieldTerms},
		{Name: wordSkill, Grammar: skillTerms}, {Name: wordEffect, Grammar: effectTerms},
	},
	Advice:    advice,
	Tables:    tables,
	Columns:   columns,
	Template:  template,
	SetLives:  setLives,
	Examples:  lessons,
	Menus:     menus,
	Stage:     stage,
	StagePack: stagePack,
	FromSheet: fromSheet,
	ToSheet:   toSheet,
}

func pages(d *form.Editor) []form.Page {
	switch entry := d.Entry.(type) {
	case *senretsu.Character:
		return profilePages(d, hintPC, &entry.Profile)
	case *senretsu.Enemy:
		return profilePages(d, hintEnemy, &entry.Profile)
	case *senretsu.Encounter:
		return encounterPages(d, entry)
	case *senretsu.Weapon:
		return []form.Page{d.PartPage(weaponPart, hintWeaponName, hintWeapon)}
	case *senretsu.Shield:
		return []form.Page{d.PartPage(form.ListedKind{Grammar: shieldTerms}, hintShieldName, hintShield)}
	case *senretsu.Item:
		return []form.Page{d.PartPage(form.ListedKind{Grammar: itemTerms}, hintItemName, hintItem)}
	}
	return []form.Page{d.PartPage(form.ListedKind{Grammar: skillTerms}, hintSkillName, hintSkill)}
}

func profilePages(d *form.Editor, name text.Text, p *senretsu.Profile) []form.Page {
	return []form.Page{{ID: form.Main, Title: titleProfile, Open: func() form.Form {
		return form.Form{Inputs: []form.Input{d.Name(name), stats(d, p), gear(d, p, true), items(d, p), skills(d, p)}}
	}}, d.TextPage()}
}

func stats(d *form.Editor, p *senretsu.Profile) form.Input {
	return d.Stats(chat.Field{Name: "stats", Label: labelStats, Help: helpStats, Hint: hintStats, Paragraph: true, Required: true}, statTerms, p, &p.Stats).At()
}

func skills(d *form.Editor, p *senretsu.Profile) form.Input {
	return d.Refs(chat.Field{Name: "skills", Label: labelSkills, Help: form.HelpCards, Hint: hintSkills}, form.ListedKind{Kind: pack.Skills, Grammar: skillTerms}, &p.Skills)
}

// A card is a weapon if it gives a hit. Among gear, one that does not is a shield only if it looks like one.
var (
	weaponPart = form.ListedKind{Kind: senretsu.Weapons, Grammar: weaponTerms, Fits: func(_ text.Name, _ string, reading *card.Reading) error {
		if reading.Gear.Hit == nil {
			return pack.Invalid(faultNoHit)
		}
		return nil
	}}
	shieldPart = form.ListedKind{Kind: senretsu.Shields, Grammar: shieldTerms, Fits: func(name text.Name, said string, reading *card.Reading) error {
		if reading.Gear.Protect == 0 && !shieldLike.MatchString(name.JA+said) {
			return pack.Invalid(faultNoHit)
		}
		return nil
	}}
	shieldLike = regexp.MustCompile(`盾|楯|シールド|バックラー|受ける|攻撃対象とする|防御|回避|(?i:shield)`)
)

// gear lists the main weapon, then a sub weapon or a shield.
func gear(d *form.Editor, p *senretsu.Profile, required bool) form.Input {
	list := form.List{Parts: []form.ListedKind{weaponPart, shieldPart}}
	for _, key := range []pack.Key{{Kind: senretsu.Weapons, ID: p.Main}, {Kind: senretsu.Weapons, ID: p.Sub}, {Kind: senretsu.Shields, ID: p.Shield}} {
		if key.ID != "" {
			list.Picks = append(list.Picks, form.Pick{Key: key, Count: -1})
		}
	}
	return d.List(chat.Field{Name: "gear", Label: labelGear, Help: helpGear, Hint: hintGear, Required: required}, list, func(picks []form.Pick) error {
		p.Main, p.Sub, p.Shield = "", "", ""
		for _, pick := range picks {
			switch {
			case pick.Kind == senretsu.Shields:
				p.Shield = pick.ID
			case p.Main == "":
				p.Main = pick.ID
			default:
				p.Sub = pick.ID
			}
		}
		if p.Main == "" || len(picks) > 2 {
			return pack.Invalid(faultGear)
		}
		return nil
	}).At("main", "sub", "shield")
}

func items(d *form.Editor, p *senretsu.Profile) form.Input {
	list := form.List{Parts: []form.ListedKind{{Kind: senretsu.Items, Grammar: itemTerms}}, Counted: true}
	for _, id := range slices.Sorted(maps.Keys(p.Items)) {
		list.Picks = append(list.Picks, form.Pick{Key: pack.Key{Kind: senretsu.Items, ID: id}, Count: p.Items[id]})
	}
	return d.List(chat.Field{Name: "items", Label: labelItems, Hint: hintItems}, list, func(picks []form.Pick) error {
		p.Items = map[pack.ID]int{}
		for _, pick := range picks {
			if pick.Count < 0 {
				pick.Count = 1
			}
			p.Items[pick.ID] += pick.Count
		}
		if len(picks) == 0 {
			p.Items = nil
		}
		return nil
	})
}

var (
	wordStats  = text.New("能力値", "Stats")
	wordWeapon = text.New("武器", "Weapon")
	wordShield = text.New("盾", "Shield")
	wordSkill  = text.New("スキル", "Skill")
	wordEffect = text.New("効果", "Effect")
	wordGear   = text.New("装備", "Gear")
	wordItems  = text.New("消耗品", "Items")

	titleProfile = text.New("能力値と装備", "Stats and gear")
	labelStats   = text.New("能力値（「マナ2」「習熟:剣 近接」「弱点:炎」も書けます）", "Stats (also mana 2, weak fire and so on)")
	labelGear    = text.New("装備（1行目に主武器、2行目にサブ武器か盾）", "Gear (main weapon, then sub weapon or shield)")
	labelItems   = text.New("消耗品（1行に1つ）", "Items, one a line")
	labelSkills  = text.New("スキル（1行に1つ。「名前: 内容」）", "Skills, one a line (name: what it does)")

	helpStats = text.New("行動型のスキルは熟練を1使います。筋力・器用は「習熟:剣 近接」と同じカテゴリの武器でダメージに足されます。", "Active skills spend 1 mastery. Strength or dexterity adds damage with a proficient weapon.")
	helpGear  = text.New("武器は「長剣: 命中4 カテゴリ:剣」、盾は「丸盾: 軽減2」。ブックにあるものは名前だけで使えます。", "As in “Sword: hit 4 category sword” or “Buckler: protect 2”, or a name from the book.")

	hintPC         = text.New("例：カイ", "e.g. Kai")
	hintEnemy      = text.New("例：狼", "e.g. Wolf")
	hintStats      = text.New("例：HP60 行動値6 筋力3 熟練2 マナ2 習熟:剣 近接", "e.g. HP 60 speed 6 strength 3 mastery 2 mana 2 proficient sword melee")
	hintGear       = text.New("長剣: 命中4 カテゴリ:剣\n丸盾: 軽減2", "Longsword: hit 4 category sword\nBuckler: protect 2")
	hintItems      = text.New("傷薬×2: 回復10\n毒消し: 毒を治す", "Potion x2: heal 10\nAntidote: cure poison")
	hintSkills     = text.New("輝く刃: 行動型 攻撃時 増強3\n鉄壁: 防御時 防御2\n祈り: 行動型 消費マナ1 回復8\n挑発: 行動型 # GMに任せる効果", "Edge: active on attack boost 3\nWall: on defense guard 2\nTaunt: active # text for the GM to apply")
	hintWeaponName = text.New("例：炎の弓", "e.g. Fire Bow")
	hintWeapon     = text.New("例：命中6 カテゴリ:弓 炎属性", "e.g. hit 6 category bow element fire")
	hintShieldName = text.New("例：丸盾", "e.g. Buckler")
	hintShield     = text.New("例：軽減2", "e.g. protect 2")
	hintItemName   = text.New("例：万能薬", "e.g. Elixir")
	hintItem       = text.New("例：回復10 / 毒を治す", "e.g. heal 10 / cure poison")
	hintSkillName  = text.New("例：矢の雨", "e.g. Volley")
	hintSkill      = text.New("例：行動型 攻撃時 消費マナ2 波及1", "e.g. active on attack cost mana 2 splash 1")

	faultNoHit = text.New("命中がありません。武器には `命中4` のように命中を、盾には `軽減2` のように軽減を書いてください。", "The hit is missing. Give a weapon its hit, as in `hit 4`, or a shield its protection, as in `protect 2`.")
	faultGear  = text.New("主武器を1行書いてください（例：`爪: 命中4`）。ほかに書けるのは、サブ武器か盾のどちらか1つです。", "Give a main weapon, as in `Claw: hit 4`. One sub weapon or one shield can follow it.")
)
