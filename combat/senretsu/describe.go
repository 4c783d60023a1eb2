package senretsu

import (
	"maps"
	"slices"

	"shinpan/combat/pack"
	"shinpan/combat/skill"
	"shinpan/internal/text"
)

// Describe implements pack.Entry.
func (w *Weapon) Describe(catalog pack.Catalog) text.Text {
	if w.IsCard() {
		return review(w, catalog)
	}
	return text.Lines(w.summary(), w.Text.OrNil())
}

func (w *Weapon) summary() text.Text {
	return text.List(amountOf(wordHit, w.Hit), w.Category.Name().OrNil(), w.Element.describe())
}

func (e Element) describe() text.Text { return text.When(e != "", wordElement.With(e.Name())) }

// Describe implements pack.Entry.
func (s *Shield) Describe(catalog pack.Catalog) text.Text {
	if s.IsCard() {
		return review(s, catalog)
	}
	return text.Lines(changeOf(wordDamageTaken, -s.Protect), describeSkills(catalog, s.Skills), s.Text.OrNil())
}

// Describe implements pack.Entry.
func (i *Item) Describe(catalog pack.Catalog) text.Text {
	if i.IsCard() {
		return review(i, catalog)
	}
	return i.summary()
}

func (i *Item) summary() text.Text {
	return text.Join(wordStop, listOf(i.Effects, Change.describe), i.Text.OrNil())
}

// Describe implements pack.Entry.
func (s *Skill) Describe(catalog pack.Catalog) text.Text {
	if s.IsCard() {
		return review(s, catalog)
	}
	return s.describe(nameIn(catalog, Items, s.Cost.Item))
}

// describe takes the name of the item that the skill costs, if it costs one.
func (s *Skill) describe(item text.Text) text.Text {
	terms := text.List(s.Type.Name(), s.Timing.Name(), labelled(wordTarget, s.Target.Name().OrNil()),
		labelled(wordCost, s.Cost.describe(item)), s.If.describe(),
		text.When(s.PerRound > 1, wordPerRound.With(text.Int(s.PerRound))),
		text.When(s.PerBattle > 0, wordPerBattle.With(text.Int(s.PerBattle))))
	return text.Aside(s.summary(), terms)
}

func (s *Skill) summary() text.Text {
	return text.Join(wordStop, listOf(s.Effects, Effect.describe), s.Text.OrNil())
}

func (c Cost) describe(item text.Text) text.Text {
	return text.List(given(HP.Name(), c.HP), given(Mana.Name(), c.Mana), given(Score.Name(), c.Score),
		given(Faith.Name(), c.Faith), text.When(c.Item != "", item))
}

// given is amountOf, but says nothing of 0.
func given(word text.Text, n int) text.Text { return text.When(n != 0, amountOf(word, n)) }

func (e Effect) describe() text.Text {
	return e.qualify(text.List(e.Modifiers.describe(), e.deeds(), e.Summon.describe(), text.When(e.Manual, wordManual)))
}

func (m Modifiers) describe() text.Text {
	return text.List(text.When(m.Cover, wordCover), given(wordBoost, m.Boost), given(wordFrenzy, m.Frenzy), given(wordAim, m.Aim),
		given(Guarding.Name(), m.Guard), given(Evading.Name(), m.Evade), changeOf(wordRoll, m.Roll),
		changeOf(wordDamageTaken, -m.Protect), text.When(m.Splash > 0, wordSplashTo.With(text.Int(m.Splash))),
		text.When(m.Critical, wordCritical), text.When(m.Counter, wordCounter), m.Element.describe())
}

func (c Change) describe() text.Text { return c.qualify(c.deeds()) }

func (c Change) deeds() text.Text {
	plusDice := func(n int) text.Text {
		if c.Dice > 0 {
			return wordPlusDice.With(text.Int(c.Dice), text.Int(n))
		}
		return text.Int(n)
	}
	return text.List(text.When(c.Damage > 0, wordDamage.With(plusDice(c.Damage))),
		text.When(c.Cure != "", wordCure.With(c.Cure.Name())), text.When(c.Heal > 0, wordHeal.With(plusDice(c.Heal))),
		text.When(c.Inflict != "", wordInflict.With(c.Inflict.Name())),
		changeOf(Speed.Name(), c.Speed), changeOf(Mastery.Name(), c.Mastery), changeOf(Mana.Name(), c.Mana),
		text.When(c.Score > 0, wordOnDowning.With(changeOf(Score.Name(), c.Score))), changeOf(Score.Name(), min(c.Score, 0)),
		changeOf(Faith.Name(), c.Faith), text.When(c.Move > 0, wordMove.With(lineName(c.Move))),
		text.When(c.Topple, wordTopple), text.When(c.ExtraTurn, ExtraTurn.Name()))
}

func (c Change) qualify(deeds text.Text) text.Text {
	return text.Aside(deeds, text.List(text.When(!c.aimed(), c.To.Name()), text.When(c.Per != "", wordPer.With(c.Per.Name())), c.If.describe()))
}

func (cond *Condition) describe() text.Text {
	if cond == nil {
		return nil
	}
	var parts []text.Text
	if cond.AtLeast != nil {
		parts = append(parts, wordAtLeast.With(cond.Stat.Name(), text.Int(*cond.AtLeast)))
	}
	if cond.AtMost != nil {
		parts = append(parts, wordAtMost.With(cond.Stat.Name(), text.Int(*cond.AtMost)))
	}
	parts = append(parts, text.When(cond.Status != "", wordUserHas.With(cond.Status.Name())),
		text.When(cond.TargetStatus != "", wordTargetHas.With(cond.TargetStatus.Name())))
	return wordIf.With(text.Join(wordAnd, parts...))
}

func (m *Minion) describe() text.Text {
	if m == nil {
		return nil
	}
	return text.Aside(wordSummon.With(m.Name), labelled(m.timing().Name(), listOf(m.Effects, Change.describe)))
}

// Describe implements pack.Entry.
func (c *Character) Describe(catalog pack.Catalog) text.Text {
	return text.Lines(c.Text.OrNil(), c.describe(catalog))
}

// Describe implements pack.Entry.
func (e *Enemy) Describe(catalog pack.Catalog) text.Text {
	return text.Lines(e.Text.OrNil(), e.describe(catalog))
}

func (p *Profile) describe(catalog pack.Catalog) text.Text {
	gear := func(slot text.Text, kind pack.Kind, id pack.ID) text.Text {
		var note text.Text
		switch entry, _ := catalog.Find(kind, id); entry := entry.(type) {
		case *Weapon:
			note = entry.summary()
		case *Shield:
			note = changeOf(wordDamageTaken, -entry.Protect)
		}
		return text.When(id != "", text.Pair(slot, text.Aside(nameIn(catalog, kind, id), note)))
	}
	return text.Lines(
		text.List(amountOf(HP.Name(), p.HP), amountOf(Speed.Name(), p.Speed), given(Strength.Name(), p.Strength),
			given(Dexterity.Name(), p.Dexterity), given(Mastery.Name(), p.Mastery), given(Mana.Name(), p.Mana), given(Faith.Name(), p.Faith),
			skill.OwnStats(p.Stats)),
		gear(wordMain, Weapons, p.Main), gear(wordSub, Weapons, p.Sub), gear(wordShield, Shields, p.Shield),
		text.When(p.Proficient.Category != "", text.Pair(wordProficient, text.Aside(p.Proficient.Category.Name(), p.Proficient.Range.Name()))),
		text.List(names(p.Statuses), labelled(wordWeak, names(p.Weak)), labelled(wordResist, names(p.Resist))),
		labelled(wordItems, listOf(slices.Sorted(maps.Keys(p.Items)), func(id pack.ID) text.Text {
			return wordTimes.With(nameIn(catalog, Items, id), text.Int(p.Items[id]))
		})),
		describeSkills(catalog, p.Skills))
}

func describeSkills(catalog pack.Catalog, ids []pack.ID) text.Text {
	var lines []text.Text
	for _, id := range ids {
		if skill, scope, ok := pack.Get[*Skill](catalog, id); ok {
			lines = append(lines, text.Pair(wordSkill.With(skill.Name), skill.Describe(scope)))
		}
	}
	return text.Lines(lines...)
}

// Describe implements pack.Entry.
func (e *Encounter) Describe(catalog pack.Catalog) text.Text {
	lines := []text.Text{e.Text.OrNil()}
	for line := 1; line <= Lines; line++ {
		lines = append(lines, labelled(lineName(line), listOf(e.Enemies, func(group Group) text.Text {
			return text.When(group.line() == line, wordTimes.With(nameIn(catalog, Enemies, group.Enemy), text.Int(group.count())))
		})))
	}
	lines = append(lines, labelled(wordParty, listOf(e.Party, func(id pack.ID) text.Text { return nameIn(catalog, pack.Characters, id) })))
	for _, rule := range houseRules {
		if _, set := e.HouseRules[rule.ID]; set {
			lines = append(lines, rule.Describe(e.HouseRules))
		}
	}
	return text.Lines(lines...)
}

// nameIn returns an entry's name, or its id if it is missing.
func nameIn(catalog pack.Catalog, kind pack.Kind, id pack.ID) text.Text {
	if entry, _ := catalog.Find(kind, id); entry != nil {
		return entry.Heading().Name
	}
	return text.Literal(id)
}

var (
	wordHit         = text.New("命中率", "hit")
	wordRoll        = text.New("出目", "roll")
	wordBoost       = text.New("増強", "boost")
	wordFrenzy      = text.New("狂力", "frenzy")
	wordAim         = text.New("正鵠", "aim")
	wordCounter     = text.New("反撃", "counter")
	wordCritical    = text.New("クリティカル", "critical")
	wordCover       = text.New("かばう", "cover")
	wordSplashTo    = text.New("波及{1}体", "splash {1}")
	wordElement     = text.New("{1}属性", "{1}")
	wordDamageTaken = text.New("被ダメージ", "damage taken")
	wordDamage      = text.New("{1}ダメージ", "{1} damage")
	wordHeal        = text.New("HP{1}回復", "heal {1}")
	wordPlusDice    = text.New("{1}D6+{2}", "{1}D6+{2}")
	wordInflict     = text.New("{1}を付与", "give {1}")
	wordCure        = text.New("{1}を回復", "cure {1}")
	wordMove        = text.New("{1}へ移動", "move to {1}")
	wordOnDowning   = text.New("倒せば{1}", "{1} if it downs the target")
	wordSummon      = text.New("ミニオン「{1}」を呼ぶ", "summon {1}")
	wordManual      = text.New("GMが処理", "applied by the GM")
	wordPer         = text.New("{1}1点ごと", "per point of {1}")
	wordIf          = text.New("{1}のとき", "if {1}")
	wordAnd         = text.New("かつ", " and ")
	wordAtLeast     = text.New("{1}{2}以上", "{1} is {2} or more")
	wordAtMost      = text.New("{1}{2}以下", "{1} is {2} or less")
	wordUserHas     = text.New("自分が{1}", "the user has {1}")
	wordTargetHas   = text.New("対象が{1}", "the target has {1}")
	wordPerRound    = text.New("1ラウンド{1}回", "{1} times a round")
	wordPerBattle   = text.New("1戦闘{1}回", "{1} {1|use|uses} a battle")
	wordTarget      = text.New("対象", "target")
	wordCost        = text.New("コスト", "cost")
	wordMain        = text.New("主装備", "Main")
	wordSub         = text.New("副装備", "Sub")
	wordShield      = text.New("盾", "Shield")
	wordProficient  = text.New("習熟武器", "Proficient")
	wordItems       = text.New("消耗品", "Items")
	wordParty       = text.New("想定パーティ", "Made for")
	wordSkill       = text.New("《{1}》", "“{1}”")
	wordTimes       = text.New("{1}×{2}", "{1} ×{2}")
	wordStop        = text.New("。", ". ")
)
