package senretsu

import (
	"slices"
	"strings"

	"shinpan/combat"
	"shinpan/combat/pack"
	"shinpan/combat/senretsu/effects"
	"shinpan/combat/skill"
	"shinpan/internal/text"
)

// This file is the battle as the skill engine reads it.

var _ effects.Field = (*Battle)(nil)

// Game implements skill.World.
func (*Battle) Game() *skill.Game { return effects.Game }

// Skills implements skill.World.
func (b *Battle) Skills() *skill.State { return &b.Engine }

// PieceCount implements skill.World.
func (b *Battle) PieceCount() int { return len(b.Fighters) }

// PieceAt implements skill.World.
func (b *Battle) PieceAt(i int) skill.Piece { return b.Fighters[i] }

// Push implements skill.World.
func (b *Battle) Push(s skill.Step) { b.Steps.Push(&hosted{Step: s}) }

// Reachable implements skill.World. Between battles effects are for the party, the fallen included (S35).
func (b *Battle) Reachable(p skill.Piece) bool {
	f := p.(*Fighter)
	return b.resting(f) || b.Phase != combat.Over && f.InPlay()
}

// Value implements skill.World.
func (b *Battle) Value(p skill.Piece, stat skill.Stat, name string) int {
	switch f := p.(*Fighter); stat {
	case effects.HP:
		return f.HP.Now
	case effects.MaxHP:
		return f.HP.Max
	case effects.Speed:
		return f.Speed
	case effects.Strength:
		return f.Strength
	case effects.Dexterity:
		return f.Dexterity
	case effects.Mastery:
		return f.Mastery.Now
	case effects.MaxMastery:
		return f.Mastery.Max
	case effects.Mana:
		return f.Mana.Now
	case effects.MaxMana:
		return f.Mana.Max
	case effects.Score:
		return f.Score
	case effects.Faith:
		return f.Faith
	case effects.WeaponHit:
		return f.Weapons[0].Hit
	case effects.Minions:
		return effects.CountMinions(&b.Engine, f.ID)
	case skill.Item:
		if item := b.itemNamed(f, name); item != nil {
			return f.Stock[item.ID].Now
		}
	case skill.Items:
		count := 0
		for _, item := range b.cards(f, skill.ItemSlot) {
			count += f.Stock[item.ID].Now
		}
		return count
	}
	return 0
}

// SetValue implements skill.World. A status whose time is up comes as a stat of its own name.
func (b *Battle) SetValue(p skill.Piece, stat skill.Stat, name string, value int) {
	switch f := p.(*Fighter); stat {
	case effects.HP:
		f.HP.set(value)
	case effects.Mastery:
		f.Mastery.set(value)
	case effects.Mana:
		f.Mana.set(value)
	case effects.Score:
		f.Score = clamp(value, 0, pack.MaxNumber)
	case effects.Faith:
		f.Faith = clamp(value, -pack.MaxNumber, pack.MaxNumber)
	case skill.Item:
		if item := b.itemNamed(f, name); item != nil {
			f.setStock(item.ID, value)
		}
	case skill.Stat(effects.Toppled):
		f.Toppled = value > 0
	default:
		if status := Status(stat); f.Has(status) {
			f.setStatus(status, value > 0)
		}
	}
}

// Pays implements skill.World.
func (*Battle) Pays(skill.Piece, skill.Stat) bool { return true }

// Hides implements skill.World.
func (b *Battle) Hides(p skill.Piece, stat skill.Stat) bool {
	switch f := p.(*Fighter); stat {
	case effects.HP, effects.MaxHP:
		return b.HidesHP(f)
	case effects.Mastery, effects.MaxMastery, effects.Mana, effects.MaxMana, effects.Score, effects.Faith, skill.Item, skill.Items, skill.Own:
		return f.Side == combat.Enemies
	}
	return false
}

// Has implements skill.World.
func (b *Battle) Has(owner, p skill.Piece, word skill.Word) bool {
	f := p.(*Fighter)
	switch word {
	case skill.Ailment:
		return f.Ailments() > 0
	case skill.Acted:
		return b.HasActed(f)
	case skill.InReach:
		return owner != nil && f.Line <= b.Reach(owner.(*Fighter)) && !skill.Concealed(b, f, owner)
	case effects.Toppled:
		return f.Toppled
	case effects.Roaming:
		return b.Roaming(f)
	case effects.Shielded:
		return f.Shield != nil
	case effects.Paired:
		return len(f.Weapons) > 1
	case effects.Guarding, effects.Evading:
		return f.Stance == Stance(word)
	}
	if word, name, qualified := strings.Cut(string(word), ":"); qualified {
		return b.hasNamed(f, skill.Word(word), name)
	}
	return f.Has(Status(word))
}

func (b *Battle) hasNamed(f *Fighter, word skill.Word, name string) bool {
	switch word {
	case effects.Wielding:
		return slices.ContainsFunc(f.Weapons, func(w Gear) bool { return hasTrait(b.Card(f, w.Held), name) })
	case effects.Keeping:
		return slices.ContainsFunc(b.Minions(f), func(l skill.Lasting) bool { return name == "*" || l.Effect.Text.Is(name) })
	case effects.Carrying:
		return b.Value(f, skill.Item, name) > 0
	}
	weak, resists := b.affinity(f, nil, nil, Element(name).canonical())
	return word == effects.WeakTo && weak || word == effects.Resisting && resists
}

// HasTrait implements skill.World. An attack that a skill makes with a weapon has the traits of both.
func (b *Battle) HasTrait(event *skill.Event, trait string) bool {
	if skill.Word(trait) == effects.WeakTo {
		target, element := b.Fighter(event.Subject), skill.NewContext(b, nil, 0, event).Result().Element
		return target != nil && element != "" && b.hasNamed(target, effects.WeakTo, string(element))
	}
	if skill.Word(trait) == effects.Knockback {
		return skill.NewContext(b, nil, 0, event).Result().Knocks
	}
	has := func(id skill.CardID) bool { return id != 0 && hasTrait(b.Engine.Card(id), trait) }
	return has(event.Card) || event.Check != 0 && event.Cause != 0 && has(b.Engine.Scopes[event.Cause-1].Card)
}

func hasTrait(c *skill.Card, trait string) bool {
	return trait == effects.Magic && spendsMana(c) || c.Name.Is(trait) || c.Slot == skill.Slot(trait) || slices.Contains(c.Traits, trait) || slices.Contains(c.Traits, string(Category(trait).canonical()))
}

func spendsMana(c *skill.Card) bool {
	return c.Slot == skill.SkillSlot && slices.ContainsFunc(c.Abilities, func(a skill.Ability) bool {
		return slices.ContainsFunc(a.Costs, func(cost skill.Cost) bool { return cost.Stat == effects.Mana })
	})
}

// Defends implements skill.World. This game has no prompt between the dice and the damage (S13).
func (*Battle) Defends(skill.Piece) bool { return false }

// Defend implements skill.World.
func (*Battle) Defend([]skill.EventID) {}

// wordBarred is whether a card keeps f from the skill word that an effect is, in the latest attack check.
func (b *Battle) wordBarred(f *Fighter, e *skill.Effect) bool {
	var aim *skill.Event
	if checks := b.Engine.Checks; len(checks) > 0 {
		aim = b.Engine.Event(checks[len(checks)-1].Aims[0])
	}
	bars := func(doing skill.Word) bool {
		return skill.MayBear(b, skill.Immune) && skill.Barring(b, f, aim, doing) != nil
	}
	doing := effects.UseOf(e)
	return doing != "" && bars(doing)
}

// barred is whether a card keeps f from doing something.
func (b *Battle) barred(f *Fighter, doing skill.Word) *combat.Refusal {
	if skill.Barring(b, f, nil, doing) == nil {
		return nil
	}
	return combat.Refuse(combat.BadSkill, whyBarred, f.Name, effects.Game.Word(doing).Name)
}

var whyBarred = text.New("{1}はいま、カードの効果で「{2}」を封じられています。別の行動を選んでください。", "A card keeps {1} from this now: {2}. Do something else.")
