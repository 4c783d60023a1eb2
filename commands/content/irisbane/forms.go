// Package irisbane is how Irisbane's avengers, skills and encounters are made without a pack file.
package irisbane

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"shinpan/combat/irisbane"
	"shinpan/combat/pack"
	"shinpan/commands/content/form"
	"shinpan/commands/content/notation"
	"shinpan/internal/chat"
	"shinpan/internal/fileformat/cardpage"
	"shinpan/internal/text"
)

// What a new entry's numbers start from. They are ours, and near those of the samples.
const (
	usualFate       = 20
	usualBarrier    = 3
	usualRhythm     = 5
	usualBossFate   = 60
	usualDomainFate = 6
	cells           = 6
)

// Game is Irisbane's forms.
var Game = &form.Game{
	Info: irisbane.Game{}.Info(),
	Blank: []pack.Entry{
		&irisbane.Character{Fate: usualFate, Barrier: usualBarrier, Rhythm: usualRhythm},
		&irisbane.Encounter{Boss: irisbane.Boss{Fate: usualBossFate}},
	},
	Pages:     pages,
	Legend:    []form.TermGroup{{Name: labelSkill, Grammar: skillTerms}, {Name: labelEffect, Grammar: effectTerms}},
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

var skills = form.ListedKind{Kind: pack.Skills, Grammar: skillTerms}

func pages(d *form.Editor) []form.Page {
	switch entry := d.Entry.(type) {
	case *irisbane.Character:
		return []form.Page{characterPage(d, entry), d.TextPage(), statsPage(&entry.Stats)}
	case *irisbane.Encounter:
		all := []form.Page{bossPage(d, entry)}
		for cell := 1; cell <= cells; cell++ {
			all = append(all, domainPage(d, entry, cell))
		}
		return append(all, d.SettingsPage(irisbane.Game{}.Info().Rules, &entry.Party, &entry.HouseRules), statsPage(&entry.Boss.Stats))
	}
	return []form.Page{d.PartPage(skills, hintSkillName, hintSkill)}
}

func statsPage(into *map[string]int) form.Page {
	return form.Page{ID: "stats", Title: form.LabelOwnStats, Open: func() form.Form {
		return form.Form{Inputs: []form.Input{form.OwnStats(into).At()}}
	}}
}

func number(name string, label text.Text, into *int) form.Input {
	return form.Number(chat.Field{Name: name, Label: label, Required: true}, into)
}

func characterPage(d *form.Editor, c *irisbane.Character) form.Page {
	return form.Page{ID: form.Main, Title: titleAvenger, Open: func() form.Form {
		return form.Form{Inputs: []form.Input{
			d.Name(hintAvenger),
			number("fate", nameFate, &c.Fate),
			number("barrier", nameBarrier, &c.Barrier),
			number("rhythm", nameRhythm, &c.Rhythm),
			d.Refs(chat.Field{Name: "skills", Label: labelSkills, Help: form.HelpCards, Hint: hintSkills}, skills, &c.Skills),
		}}
	}}
}

func bossPage(d *form.Editor, e *irisbane.Encounter) form.Page {
	return form.Page{ID: form.Main, Title: titleBoss, Open: func() form.Form {
		return form.Form{Inputs: []form.Input{
			d.Name(hintEncounter),
			d.Words(chat.Field{Name: "boss", Label: labelBoss, Hint: hintBoss, Required: true}, &e.Boss.Name).At("boss.name"),
			bossFate(&e.Boss).At("boss.fate", "boss.fate_per_avenger"),
			form.Number(chat.Field{Name: "face", Label: labelFace, Hint: hintFace}, &e.Boss.Face).At("boss.face"),
			d.Refs(chat.Field{Name: "skills", Label: labelSkills, Help: form.HelpCards, Hint: hintBossSkills, Required: true}, skills, &e.Boss.Skills).At("boss.skills"),
		}}
	}}
}

// bossFate is a number, or "30+40" for a boss that grows with the party.
func bossFate(boss *irisbane.Boss) form.Input {
	written := strconv.Itoa(boss.Fate)
	if boss.FatePerAvenger != 0 {
		written += "+" + strconv.Itoa(boss.FatePerAvenger)
	}
	field := chat.Field{Name: "fate", Label: labelBossFate, Required: true}
	return form.NewInput(field, written, func(typed string) (err error) {
		fate, further, grows := strings.Cut(text.Fold(typed), "+")
		boss.FatePerAvenger = 0
		if boss.Fate, err = pack.ParseInt(fate); err == nil && grows {
			boss.FatePerAvenger, err = pack.ParseInt(further)
		}
		return err
	})
}

func domainPage(d *form.Editor, e *irisbane.Encounter, cell int) form.Page {
	page := form.Page{ID: fmt.Sprint("cell", cell), Title: titleEmptyCell.With(text.Int(cell))}
	at := slices.IndexFunc(e.Domains, func(domain irisbane.Domain) bool { return domain.Cell == cell })
	domain := irisbane.Domain{Cell: cell, Fate: usualDomainFate}
	others, label := slices.Clone(e.Domains), text.Text(labelDomain)
	if page.Vacant = at < 0; page.Vacant {
		at = len(slices.DeleteFunc(slices.Clone(others), func(other irisbane.Domain) bool { return other.Cell > cell }))
	} else {
		domain, others, label = e.Domains[at], slices.Delete(others, at, at+1), labelDomainOrNone
		page.Title = titleCell.With(text.Int(cell), domain.Name)
	}
	page.Open = func() form.Form {
		inputs := []form.Input{
			d.Words(chat.Field{Name: "name", Label: label, Hint: hintDomain, Required: page.Vacant}, &domain.Name),
			number("fate", nameFate, &domain.Fate),
			power(d, chat.Field{Name: "basic", Label: labelBasic, Help: helpPower, Hint: hintBasic}, &domain, &domain.Basic),
			power(d, chat.Field{Name: "constant", Label: labelConstant, Hint: hintConstant}, &domain, &domain.Constant),
			power(d, chat.Field{Name: "on_vanish", Label: labelVanish, Hint: hintVanish}, &domain, &domain.OnVanish),
		}
		for i, input := range inputs {
			inputs[i] = input.At(fmt.Sprintf("domains.%d.%s", at, input.Name))
		}
		return form.Form{Inputs: inputs, Done: func() error {
			if e.Domains = others; page.Vacant || domain.Name.OrNil() != nil {
				e.Domains = slices.Insert(others, at, domain)
			}
			return nil
		}}
	}
	return page
}

func power(d *form.Editor, field chat.Field, domain *irisbane.Domain, into **irisbane.Power) form.Input {
	var written string
	if field.Paragraph = true; *into != nil {
		written = d.WriteLine(powerTerms, *into, -1)
	}
	return form.NewInput(field, written, func(typed string) error {
		old := *into
		if *into = nil; typed == "" {
			return nil
		}
		if *into = (&irisbane.Power{}); old != nil {
			(*into).Written = old.Written
		}
		holder := func() pack.Entry { return alone(*d.Entry.(*irisbane.Encounter), *domain, *into) }
		defines, err := d.DefineLine(form.CardEntry{Part: *into, Grammar: powerTerms, Holder: holder}, oneCard(typed))
		if err == nil && !defines {
			return pack.Invalid(faultNameAndEffect, field.Hint)
		}
		return err
	})
}

// alone returns the encounter with only one effect of one domain, so that this can be read and checked.
func alone(e irisbane.Encounter, domain irisbane.Domain, power *irisbane.Power) pack.Entry {
	stand := irisbane.Domain{Cell: domain.Cell, Name: nameFate, Fate: 1}
	for from, to := range map[**irisbane.Power]**irisbane.Power{&domain.Basic: &stand.Basic, &domain.Constant: &stand.Constant, &domain.OnVanish: &stand.OnVanish} {
		if *from == power {
			*to = power
		}
	}
	e.Domains = []irisbane.Domain{stand}
	return &e
}

// oneCard writes what was typed for a domain's effect as "name: text".
func oneCard(typed string) string {
	cards := cardpage.Split(typed, nil)
	if len(cards) != 1 || cards[0].Name == "" || !strings.ContainsAny(typed, "。【") {
		return notation.OneLine(typed)
	}
	return cards[0].Name + ": " + cards[0].Text
}

var (
	nameFate    = text.Name{JA: "命運", EN: "Fate"}
	nameBarrier = text.Name{JA: "障壁", EN: "Barrier"}
	nameRhythm  = text.Name{JA: "律動", EN: "Rhythm"}

	titleAvenger   = text.New("能力値とスキル", "Stats and skills")
	titleBoss      = text.New("掌握者", "Boss")
	titleEmptyCell = text.New("セル{1}の領域", "Domain in cell {1}")
	titleCell      = text.New("{1} {2}", "{1} {2}")

	labelSkill        = text.New("スキル", "Skill")
	labelEffect       = text.New("効果", "Effect")
	labelSkills       = text.New("スキル（1行に1つ。「名前: 内容」）", "Skills, one a line (name: what it does)")
	labelBoss         = text.New("掌握者の名前", "The boss’s name")
	labelBossFate     = text.New("掌握者の命運（30+40 なら2人目から1人につき+40）", "Boss’s fate (30+40: +40 per extra avenger)")
	labelFace         = text.New("掌握者の目", "The boss’s face")
	labelDomain       = text.New("領域の名前", "The domain’s name")
	labelDomainOrNone = text.New("領域の名前（空にすると取り除きます）", "The domain’s name (clear it to remove it)")
	labelBasic        = text.New("基本効果（使われるまで秘密）", "Basic effect (secret until it applies)")
	labelConstant     = text.New("常時効果（最初から公開）", "Constant effect (public from the start)")
	labelVanish       = text.New("消滅時効果（使われるまで秘密）", "On-vanish effect (secret until it applies)")

	helpPower = text.New("「名前: 効果」の形で。3@4<=4 は、攻撃力3・判定数4・目標値4の攻撃判定です。", "Write “name: effect”. 3@4<=4 is an attack of power 3, with 4 dice, at 4 or less.")

	hintAvenger    = text.New("例：葵", "e.g. Aoi")
	hintSkills     = text.New("一閃: コスト2 3@4<=4\n手当て: コスト1 回復3\n受け流し: 防御 軽減2\n威圧: コスト1 # GMに任せる効果", "Slash: cost 2 3@4<=4\nParry: defense reduce 2\nGlare: cost 1 # text for the GM to apply")
	hintSkillName  = text.New("例：一閃", "e.g. Slash")
	hintSkill      = text.New("例：コスト2 3@4<=4 / 回復1", "e.g. cost 2 3@4<=4 / heal 1")
	hintEncounter  = text.New("エンカウンターの名前。例：崩れた礼拝堂", "The encounter’s name, e.g. The Ruined Chapel")
	hintBoss       = text.New("例：司祭", "e.g. The Priest")
	hintFace       = text.New("1〜6。空欄なら戦闘開始時に振ります。", "1 to 6. If empty, it is rolled as the battle starts.")
	hintBossSkills = text.New("鞭打つ影: 3@4<=4\n弔いの鐘: 2@3<=4 全員に\n呪縛: ダメージ2 / 律動-1", "Lash: 3@4<=4\nToll: 2@3<=4 to all\nBind: damage 2 / rhythm -1")
	hintDomain     = text.New("例：鐘楼", "e.g. Belfry")
	hintBasic      = text.New("例：落ちる鐘: 2@3<=4", "e.g. Falling Bell: 2@3<=4")
	hintConstant   = text.New("例：祈りの加護: 攻撃力+1 掌握者に", "e.g. Blessing: power +1 to boss")
	hintVanish     = text.New("例：砕ける硝子: ダメージ2", "e.g. Shattered Glass: damage 2")

	faultNameAndEffect = text.New("`名前: 効果` の形で書いてください。", "Write `name: effect`.")
)
