package wording

import (
	"cmp"

	"shinpan/combat/phrase"
	"shinpan/combat/skill"
	"shinpan/internal/cond"
)

// fields adds the ways to name a number that a card reads or changes.
func fields(g *skill.Grammar) {
	const named = "{name}(カウンター|トークン|)(の(数|個数|枚数|本数|値|点数)|)"
	plain := func(m match) *skill.Field {
		return &skill.Field{Who: m.Who("who"), Stat: skill.Stat(cmp.Or(m.Flag("stat"), string(skill.Counter))), Name: m.Name("name"), About: m.About("about")}
	}
	// own is a stat of the piece that a filter is testing.
	skill.Rule(g, "own", "(現在の|残りの|残り|新しい|(変動|変更)後の|){stat}(の値|の現在値|)|番号{=position}|"+named, func(m match) *skill.Formula {
		field := plain(m)
		if field.Who = skill.The(skill.Each); m.Is("position") {
			field.Stat = skill.Position
		}
		return cond.Either(g.Game.Stat(field.Stat).Nature == skill.OfCheck, nil, read(g.Game, field))
	})
	skill.Rule(g, "field", "((現在の|その時点の|(変動|変更)後の|){who}(の|が持つ|の持つ|が持っている|に(付与されて|与えられて|置かれて|乗って|付いて|溜まって|残って)(いる|いた)|にある|が(受けて|残して|所持して)(いる|いた))|その{=it}|)(現在の|現在|新しい|(変動|変更)後の|残りの|残り|残っている|残っていた|残した|残った|余った|余っている|未使用の|所持している|持っている|受けている|蓄積した|)({stat}(の(値|現在値|点数)|)|"+named+")|({stat}|{name}) of {who}",
		func(m match) *skill.Field {
			field := plain(m)
			ofCheck := g.Game.Stat(field.Stat).Nature == skill.OfCheck
			switch pronoun := m.Is("it") || field.Who != nil && field.Who.Role == skill.It && field.Who.Said.Noun == ""; {
			case ofCheck && pronoun:
				field.Who, field.About = nil, &skill.Reference{This: true}
			case ofCheck && field.Who != nil:
				field.Who, field.About = nil, &skill.Reference{Actor: field.Who, Check: true}
			case m.Is("it") && field.Stat == skill.Position:
				return nil
			case m.Is("it"):
				field.Who = skill.The(skill.It)
			}
			return field
		})
	skill.Rule(g, "field", "({about:check}|{about:weapon})(の|における|での|時の|で振る|に使う|による|で)(ダイスの|){stat}(の(合計|値)|)|{stat} of {about:check}", func(m match) *skill.Field {
		field := plain(m)
		return cond.Either(g.Game.Stat(field.Stat).Nature == skill.OfCheck && (field.About.Check || !field.About.This), field, nil)
	})
	skill.Rule(g, "field", "{who}(が|の|が行う){stat}", func(m match) *skill.Field {
		field := plain(m)
		return cond.Either(g.Game.Stat(field.Stat).Nature == skill.Price || field.Stat == "escape_bonus" || g.Game.Stat(field.Stat).ID == "next_rhythm" || g.Game.Stat(field.Stat).ID == "initial_rhythm", field, nil)
	})
	skill.Rule(g, "field", "{about:damage}(の(値|量|点数)|)", func(m match) *skill.Field {
		return &skill.Field{Stat: cond.Either(m.About("about").Taken, skill.DamageTaken, skill.DamageDealt), About: m.About("about")}
	})
	skill.Rule(g, "field", "({who}(が|の)|)((受ける|受けた){=taken}|与える|行う|(使用する|使う|){skills}(による|の|で行う))({life}(の|)|)回復(量|の量|効果|)|{skills}による{who}の{life}の回復量{=taken}|{who}が({skills}(で|によって)|)回復する{life}(の量|){=taken}|({who}の|(その|この){=this}|)回復量|({who}の{=taken}|(その|この){=this}|){life}の回復量|healing (given|taken{=taken}) of {who}|that healing{=this}",
		func(m match) *skill.Field {
			about := &skill.Reference{This: m.Is("this"), Taken: m.Is("taken"), If: bySkill(m)}
			*cond.Either(about.Taken, &about.Subject, &about.Actor) = m.Who("who")
			return &skill.Field{Stat: cond.Either(about.Taken, skill.HealTaken, skill.HealGiven), About: about}
		})
	skill.Rule(g, "field", "({who}(が|の)|)(次に{=next}|)(使用する|使う|)(すべての|)({kind}(の|)(スキル|)|(アクト|行動型|)スキル|アクト)(1つ|)(の|が|で|に|による|によって|の使用に|のコストとして|を(使用する|使う)((際|とき|ため)(の|に)|のに|(際|とき)(に|)、))"+
		"({stat}(の|)(消費|消費量|コスト)|消費{stat}|(消費する|必要な|支払う|かかる){stat}|コスト(の{stat}|（{stat}）|))|(act|) skill cost in {stat} of {who}|({who}の|){stat}の消費(量|)",
		func(m match) *skill.Field {
			field := &skill.Field{Who: m.Who("who"), Stat: skill.SkillCost, Word: skill.Word(cmp.Or(m.Flag("stat"), string(g.Game.Currency)))}
			if m.Has("kind") || m.Is("next") {
				field.About = &skill.Reference{If: m.If("kind"), Next: m.Is("next")}
			}
			return cond.Either(field.Word == "", nil, field)
		})
	skill.Means(g, "field", "~それ|これ", &skill.Field{Stat: skill.DamageTaken, About: &skill.Reference{This: true, Vague: true}})
	skill.Rule(g, "more", "{and}{field}", func(m match) *skill.Field { return m.Field("field") })
	skill.Rule(g, "fields", "{field}{field:more}*", func(m match) *[]*skill.Field {
		all := phrase.All[skill.Field](m.Match, "field")
		return &all
	})
}

// read returns the formula for a field, or nil if it cannot be read as a number.
func read(g *skill.Game, field *skill.Field) *skill.Formula {
	switch info := g.Stat(field.Stat); {
	case info.Nature == skill.OfCheck && ofAnotherCheck(field.About):
		return nil
	case info.Nature == skill.OfCheck && info.Fact != "":
		return skill.Known(info.Fact)
	case info.Nature == skill.OfCheck || info.Nature == skill.OfEvent || info.Nature == skill.Price:
		return nil
	}
	formula := skill.Reads(field.Stat, field.Who)
	if field.Name != nil {
		formula.Name = field.Name.Text
	}
	return formula
}

// ofAnotherCheck is whether a reference names parties, and so may not be the check at hand, of which alone numbers are read.
func ofAnotherCheck(about *skill.Reference) bool {
	return about != nil && (about.Subject != nil || about.Actor != nil && (about.Actor.Role.IsGroup() || about.Actor.Role == skill.Boss || about.Actor.Where != nil))
}
