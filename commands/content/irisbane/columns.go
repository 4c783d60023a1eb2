package irisbane

import (
	"shinpan/combat/irisbane"
	"shinpan/combat/pack"
	"shinpan/commands/content/form"
	"shinpan/internal/chat"
	"shinpan/internal/text"
)

// A boss's row is an encounter, whose domains are added in its forms.
var tables = []form.SheetKind{
	{Kind: pack.Characters, Life: nameFate, Words: []string{"復讐者", "キャラクター", "pc", "avenger", "character"}},
	{Kind: pack.Encounters, Life: nameFate, Words: []string{"掌握者", "エネミー", "敵", "ボス", "エンカウンター", "boss", "enem", "encounter"}},
}

func columns(d *form.Editor) []form.Column {
	held := func(into *[]pack.ID) form.Input { return d.Refs(chat.Field{Name: "skills"}, skills, into) }
	switch entry := d.Entry.(type) {
	case *irisbane.Character:
		return []form.Column{
			d.NameColumn(),
			form.NumberColumn("fate", nameFate, &entry.Fate),
			form.NumberColumn("barrier", nameBarrier, &entry.Barrier),
			form.NumberColumn("rhythm", nameRhythm, &entry.Rhythm, "初期律動"),
			form.OwnStats(&entry.Stats).Column(form.LabelOwnStats, "stats"),
			held(&entry.Skills).ListColumn(labelSkill, "ギフト", "バースト", "gift", "burst"),
			d.TextColumn(),
			form.PaletteColumn(&entry.Palette),
		}
	case *irisbane.Encounter:
		boss := &entry.Boss
		if boss.Name.OrNil() == nil {
			boss.Name = entry.Name
		}
		return []form.Column{
			d.NameColumn(),
			d.Words(chat.Field{Name: "boss"}, &boss.Name).At("boss.name").Column(titleBoss, "掌握者名", "掌握者の名前"),
			bossFate(boss).At("boss.fate", "boss.fate_per_avenger").Column(nameFate),
			form.Number(chat.Field{Name: "face"}, &boss.Face).At("boss.face").Column(wordFace),
			form.OwnStats(&boss.Stats).At("boss.stats").Column(form.LabelOwnStats, "stats"),
			held(&boss.Skills).At("boss.skills").ListColumn(labelSkill),
			d.TextColumn(),
		}
	}
	return nil
}

var wordFace = text.New("目", "Face")

var template = []form.ExampleSheet{
	{Name: text.Name{JA: "カード", EN: "cards"}, Rows: text.Name{
		JA: `名前,タイミング,コスト,対象,制限,効果,説明
残り火の刃,アクト,2,,,3@4<=4,
息を整える,アクト,1,,,回復3,
見切り,防御,,,ラウンド1回,軽減2,
這う影,,,,,2@3<=4,`,
		EN: `Name,Timing,Cost,Target,Limit,Effect,Description
Ember Edge,act,2,,,3@4<=4,
Steady Breath,act,1,,,heal 3,
Sidestep,defense,,,1 a round,reduce 2,
Creeping Shade,,,,,2@3<=4,`,
	}},
	{Name: text.Name{JA: "復讐者", EN: "avengers"}, Rows: text.Name{
		JA: "名前,命運,障壁,律動,スキル,説明\n千景,20,3,5,残り火の刃、息を整える、見切り,",
		EN: "Name,Fate,Barrier,Rhythm,Skills,Description\nChikage,20,3,5,\"Ember Edge, Steady Breath, Sidestep\",",
	}},
	{Name: text.Name{JA: "掌握者", EN: "bosses"}, Rows: text.Name{
		JA: "名前,掌握者,命運,目,スキル,説明\n影絵の劇場,影絵師,30+30,,這う影,",
		EN: "Name,Boss,Fate,Face,Skills,Description\nThe Shadow Theater,The Puppeteer,30+30,,Creeping Shade,",
	}},
}
