package card

import (
	"slices"

	"shinpan/combat"
	"shinpan/combat/skill"
	"shinpan/internal/cond"
	"shinpan/internal/text"
)

// Owner is a sheet that holds a card.
type Owner struct {
	Name text.Name
	Side combat.Side
	// Most holds the most that it can ever have of each stat that it pays in.
	Most map[skill.Stat]int
}

// Names lists the names of some owners.
func Names(owners []Owner) (names []text.Name) {
	for _, owner := range owners {
		names = append(names, owner.Name)
	}
	return names
}

// Warnings lists what a skill does that its author can hardly have meant.
func Warnings(g *skill.Game, s *skill.Skill, owners ...Owner) []text.Text {
	var warnings []text.Text
	for i := range s.Abilities {
		a := &s.Abilities[i]
		d := skill.Describer{Game: g, Moment: a.On.Moment}
		if gift := giftIn(g, a); gift != nil {
			warnings = append(warnings, warnGift.With(d.Effect(gift)))
		}
		if idle := idleIn(g, a); idle != nil {
			warnings = append(warnings, warnIdle.With(d.Effect(idle)))
		}
		for _, owner := range owners {
			warnings = append(warnings, owner.warnings(d, a)...)
		}
	}
	return warnings
}

// opposes is whether a selector of an ability can only mean opponents of its owner.
func opposes(a *skill.Ability, who, picked *skill.Selector) bool {
	switch who.Role {
	case skill.Target:
		return picked != nil && opposes(a, picked, nil)
	case skill.Actor, skill.Other:
		return (a.On.Moment.InCheck() || a.On.Moment == skill.Damaging || a.On.Moment == skill.Damaged) && a.On.Subject.Is(skill.Self)
	case skill.Subject:
		return a.On.Moment.InCheck() && a.On.Actor.Is(skill.Self)
	}
	return who.Role == skill.Opponents
}

// giftIn returns the first effect that helps an opponent, or nil.
func giftIn(g *skill.Game, a *skill.Ability) (gift *skill.Effect) {
	var picked *skill.Selector
	a.Has(func(e *skill.Effect) bool {
		switch {
		case e.Who == nil || e.Abilities != nil:
		case e.Kind == skill.Pick && e.Who.Role != skill.Target:
			picked = e.Who
		case g.IntentOf(e) == skill.Helps && opposes(a, e.Who, picked):
			gift = e
		}
		return gift != nil
	})
	return gift
}

// idleIn returns the first change that no rule would ever look at, or nil: one of 0, or one to a
// price or to rhythm on pieces that pay nothing.
func idleIn(g *skill.Game, a *skill.Ability) (idle *skill.Effect) {
	a.Has(func(e *skill.Effect) bool {
		info := g.Stat(e.Stat)
		ofEnemies := e.Who != nil && (e.Who.Role == skill.Boss || e.Who.Role == skill.Domains)
		if e.Stat != "" && e.Amount.Is(0) && !e.Sets || ofEnemies && (info.Nature == skill.Price || e.Stat != "" && e.Stat == g.Currency) {
			idle = e
		}
		return idle != nil
	})
	return idle
}

// onlyForPCs lists the moments that never come for an enemy in a game with a boss.
var onlyForPCs = []skill.Moment{skill.Entering, skill.EnteringCenter, skill.Responded, skill.Moved}

func (o Owner) warnings(d skill.Describer, a *skill.Ability) (warnings []text.Text) {
	if d.Game.Ring && o.Side == combat.Enemies && a.On.Subject.Is(skill.Self) && slices.Contains(onlyForPCs, a.On.Moment) {
		warnings = append(warnings, warnMoment.With(o.Name, d.Trigger(&a.On)))
	}
	if most, known := o.Most[d.Game.Life]; known && a.On.Below != nil && a.On.Below.Op == "" && a.On.Subject.Is(skill.Self) && a.On.Below.N >= most {
		warnings = append(warnings, warnMoment.With(o.Name, d.Trigger(&a.On)))
	}
	for _, cost := range a.Costs {
		most, known := o.Most[cost.Stat]
		if known && cost.Amount != nil && cost.Amount.Op == "" && cost.Amount.N > most-cond.Either(cost.Stat == d.Game.Life, 1, 0) {
			warnings = append(warnings, warnCost.With(o.Name, d.Costs([]skill.Cost{cost}), text.Int(most)))
		}
	}
	return warnings
}

var (
	warnGift   = text.New("⚠️ 相手を助ける効果です（{1}）。自分や味方への効果なら、「自身」「味方」と書いてください。", "⚠️ This helps an opponent ({1}). If it is meant for you or an ally, say “self” or “allies”.")
	warnIdle   = text.New("⚠️ この効果は何も変えません（{1}）。数値と対象を確かめてください。", "⚠️ This changes nothing ({1}). Check its amount, and whom it is on.")
	warnMoment = text.New("⚠️ {1}には、このタイミングが来ません（{2}）。タイミングを確かめてください。", "⚠️ This moment never comes for {1} ({2}). Check its timing.")
	warnCost   = text.New("⚠️ {1}はこのコスト（{2}）を払えません。最大でも{3}です。", "⚠️ {1} can never pay this cost ({2}), with {3} at most.")
)
