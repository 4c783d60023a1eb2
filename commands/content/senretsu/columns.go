package senretsu

import (
	"shinpan/combat/pack"
	"shinpan/combat/senretsu"
	"shinpan/commands/content/form"
	"shinpan/internal/chat"
	"shinpan/internal/text"
)

var tables = []form.SheetKind{
	{Kind: pack.Characters, Life: senretsu.HP.Name(), Words: []string{"キャラクター", "pc", "character"}},
	{Kind: senretsu.Enemies, Life: senretsu.HP.Name(), Words: []string{"エネミー", "敵", "モンスター", "魔物", "ボス", "enem", "monster", "boss"}},
}

func columns(d *form.Editor) []form.Column {
	p := profileOf(d.Entry)
	if p == nil {
		return nil
	}
	stat := func(stat senretsu.Stat, into *int, also ...string) form.Column {
		return form.NumberColumn(string(stat), stat.Name(), into, also...)
	}
	traits := d.Terms(chat.Field{Name: "traits"}, traitTerms, p).At("proficient", "weak", "resist", "statuses")
	all := []form.Column{
		d.NameColumn(),
		stat(senretsu.HP, &p.HP, "最大HP"), stat(senretsu.Speed, &p.Speed), stat(senretsu.Strength, &p.Strength),
		stat(senretsu.Dexterity, &p.Dexterity, "器用度"), stat(senretsu.Mastery, &p.Mastery, "熟練度"),
		stat(senretsu.Mana, &p.Mana), stat(senretsu.Faith, &p.Faith),
		form.OwnStats(&p.Stats).Column(form.LabelOwnStats, "stats"),
		traits.Column(wordTraits).WithTerms(map[string]string{
			"習熟": "習熟:", "習熟武器": "習熟:", "proficient": "習熟:", "proficiency": "習熟:",
			"弱点": "弱点:", "weak": "弱点:", "weakness": "弱点:", "耐性": "耐性:", "resist": "耐性:", "resistance": "耐性:",
		}, "近接", "遠隔", "melee", "ranged"),
		gear(d, p, true).ListColumn(wordGear, "武器", "主装備", "主武器", "副装備", "サブ武器", "盾", "weapon", "main", "sub", "shield"),
		items(d, p).ListColumn(wordItems, "アイテム", "所持品", "item"),
		skills(d, p).ListColumn(wordSkill),
		d.TextColumn(),
	}
	if character, ok := d.Entry.(*senretsu.Character); ok {
		return append(all, form.PaletteColumn(&character.Palette))
	}
	return all
}

var wordTraits = text.New("特徴", "Traits")

var template = []form.ExampleSheet{
	{Name: text.Name{JA: "カード", EN: "cards"}, Rows: text.Name{
		JA: `名前,種別,タイミング,コスト,制限,効果,説明
踏み込み,行動型,,,,増強3,
癒やしの灯,行動型,,マナ1,,回復8,
旅の剣,武器,,,,命中4 カテゴリ:剣,
鋭い牙,武器,,,,命中5,
木の盾,盾,,,,軽減1,
薬草,消耗品,,,,回復10,`,
		EN: `Name,Kind,Timing,Cost,Limit,Effect,Description
Lunge,active,,,,boost 3,
Healing Light,active,,mana 1,,heal 8,
Travel Sword,weapon,,,,hit 4 category sword,
Sharp Fang,weapon,,,,hit 5,
Wooden Shield,shield,,,,protect 1,
Herb,item,,,,heal 10,`,
	}},
	{Name: text.Name{JA: "キャラクター", EN: "characters"}, Rows: text.Name{
		JA: "名前,HP,行動値,筋力,器用,熟練,マナ,信仰,習熟,装備,消耗品,スキル,説明\nトウマ,50,6,3,,2,2,,剣 近接,旅の剣、木の盾,薬草×2,踏み込み、癒やしの灯,",
		EN: "Name,HP,Speed,Strength,Dexterity,Mastery,Mana,Faith,Proficiency,Gear,Items,Skills,Description\n" +
			`Toma,50,6,3,,2,2,,sword melee,"Travel Sword, Wooden Shield",Herb×2,"Lunge, Healing Light",`,
	}},
	{Name: text.Name{JA: "エネミー", EN: "enemies"}, Rows: text.Name{
		JA: "エネミー名,HP,行動値,熟練,マナ,弱点,耐性,装備,スキル,説明\n山犬,25,7,1,,炎,,鋭い牙,踏み込み,",
		EN: "Enemy name,HP,Speed,Mastery,Mana,Weak,Resist,Gear,Skills,Description\nWild Dog,25,7,1,,fire,,Sharp Fang,Lunge,",
	}},
}
