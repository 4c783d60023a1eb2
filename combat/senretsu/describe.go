package senretsu

import (
	"cmp"
	"maps"
	"slices"

	"shinpan/combat/pack"
	"shinpan/combat/senretsu/effects"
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

func (w Weapon) summary() text.Text {
	return text.List(AmountOf(WordHit, w.Hit), w.Category.Name().OrNil(), w.Element.Text())
}

// Text words the element, or is nil for none.
func (e Element) Text() text.Text { return text.When(e != "", effects.TermElement.With(e.Name())) }

// Describe implements pack.Entry.
func (s *Shield) Describe(catalog pack.Catalog) text.Text {
	if s.IsCard() {
		return review(s, catalog)
	}
	return text.Lines(ChangeOf(WordDamageTaken, -s.Protect), describeSkills(catalog, s.Skills), s.Text.OrNil())
}

// Describe implements pack.Entry.
func (i *Item) Describe(catalog pack.Catalog) text.Text {
	if i.IsCard() {
		return review(i, catalog)
	}
	return reviewFields(i, i.compile(), catalog)
}

// Describe implements pack.Entry.
func (s *Skill) Describe(catalog pack.Catalog) text.Text {
	if s.IsCard() {
		return review(s, catalog)
	}
	return reviewFields(s, s.compile(s.costItem(catalog)), catalog)
}

// given is AmountOf, but says nothing of 0.
func given(word text.Text, n int) text.Text { return text.When(n != 0, AmountOf(word, n)) }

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
			note = entry.with(gearOf(entry, catalog)).summary()
		case *Shield:
			note = ChangeOf(WordDamageTaken, -cmp.Or(gearOf(entry, catalog).Protect, entry.Protect))
		}
		return text.When(id != "", text.Pair(slot, text.Aside(nameIn(catalog, kind, id), note)))
	}
	return text.Lines(
		text.List(AmountOf(HP.Name(), p.HP), AmountOf(Speed.Name(), p.Speed), given(Strength.Name(), p.Strength),
			given(Dexterity.Name(), p.Dexterity), given(Mastery.Name(), p.Mastery), given(Mana.Name(), p.Mana), given(Faith.Name(), p.Faith),
			skill.OwnStats(p.Stats)),
		gear(wordMain, Weapons, p.Main), gear(wordSub, Weapons, p.Sub), gear(wordShield, Shields, p.Shield),
		text.When(p.Proficient.Category != "", text.Pair(WordProficient, text.Aside(p.Proficient.Category.Name(), p.Proficient.Range.Name()))),
		text.List(Names(p.Statuses), text.Labelled(WordWeak, Names(p.Weak)), text.Labelled(WordResist, Names(p.Resist))),
		text.Labelled(WordItems, text.ListOf(slices.Sorted(maps.Keys(p.Items)), func(id pack.ID) text.Text {
			return WordTimes.With(nameIn(catalog, Items, id), text.Int(p.Items[id]))
		})),
		describeSkills(catalog, p.Skills))
}

func describeSkills(catalog pack.Catalog, ids []pack.ID) text.Text {
	var lines []text.Text
	for _, id := range ids {
		if s, scope, ok := pack.Get[*Skill](catalog, id); ok {
			lines = append(lines, text.Pair(WordSkill.With(s.Name), s.Describe(scope)))
		}
	}
	return text.Lines(lines...)
}

// Describe implements pack.Entry.
func (e *Encounter) Describe(catalog pack.Catalog) text.Text {
	lines := []text.Text{e.Text.OrNil()}
	for line := 1; line <= Lines; line++ {
		lines = append(lines, text.Labelled(LineName(line), text.ListOf(e.Enemies, func(group Group) text.Text {
			return text.When(group.line() == line, WordTimes.With(nameIn(catalog, Enemies, group.Enemy), text.Int(group.count())))
		})))
	}
	lines = append(lines, text.Labelled(wordParty, text.ListOf(e.Party, func(id pack.ID) text.Text { return nameIn(catalog, pack.Characters, id) })))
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
	WordHit         = text.New("命中率", "hit")
	WordDamageTaken = text.New("被ダメージ", "damage taken")
	wordCost        = text.New("コスト", "cost")
	wordMain        = text.New("主装備", "Main")
	wordSub         = text.New("副装備", "Sub")
	wordShield      = text.New("盾", "Shield")
	WordProficient  = text.New("習熟武器", "Proficient")
	WordItems       = text.New("消耗品", "Items")
	wordParty       = text.New("想定パーティ", "Made for")
	WordSkill       = text.New("《{1}》", "“{1}”")
	WordTimes       = text.New("{1}×{2}", "{1} ×{2}")
	wordStop        = text.New("。", ". ")
)
