package senretsu

import (
	"shinpan/combat"
	"shinpan/combat/forecast"
	"shinpan/combat/senretsu"
	"shinpan/combat/senretsu/effects"
	"shinpan/combat/skill"
	"shinpan/internal/cond"
	"shinpan/internal/text"
)

// Odds implements combat.Presenter. They assume that nobody declares anything more, that damage
// goes to no minion, and that of two weapons the attacker picks the one that hurts more.
func (b presenter) Odds(action combat.Action) text.Text {
	f := b.Fighter(action.Piece)
	switch {
	case f == nil:
		return nil
	case action.Verb == senretsu.Escape:
		return oddsEscape.With(text.Percent(b.EscapeChance(f)))
	case !b.hasOdds(f, action):
		return nil
	case action.Verb == senretsu.AttackAndEnd:
		action.Verb = combat.EnemyAct
	}
	future := b.Forecast(f.Side, action)
	if future == nil || future.SecretsRead && f.Side == combat.PCs {
		return nil
	}
	var struck []forecast.Chances
	for _, chances := range future.Pieces {
		if chances.Attacked > 0 {
			struck = append(struck, chances)
		}
	}
	if len(struck) == 0 && action.Target != combat.NoPiece {
		if chances := future.Of(action.Target); chances.Hurt > 0 {
			struck = append(struck, chances)
		}
	}
	if len(struck) == 0 {
		return nil
	}
	return future.Mark(b.oddsOn(f, struck[0], len(struck) > 1))
}

// hasOdds is whether an action leads up to the dice of an attack, or to harm on a known target.
func (b presenter) hasOdds(f *senretsu.Fighter, action combat.Action) bool {
	switch action.Verb {
	case combat.Attack, combat.EnemyAct, senretsu.AttackAndEnd:
		return action.Target != combat.NoPiece && !f.Has(senretsu.Lust)
	case combat.UseSkill:
		used := b.SkillAt(f, action.Skill, skill.OnUse).Ability
		return !b.Asking() && used != nil && used.Has(func(e *skill.Effect) bool { return effects.Game.Definition(e.Kind).Strikes })
	case combat.Answer:
		if question := b.Asked(); question != nil {
			return b.DiceMayChange() && question.Offer.Ability != nil
		}
		return b.asks(senretsu.AskDeclare, senretsu.AskReact)
	}
	return false
}

// oddsOn words the chances of one piece for a viewer. several is whether there are others.
func (b presenter) oddsOn(viewer *senretsu.Fighter, c forecast.Chances, several bool) text.Text {
	target := b.Fighter(c.Piece)
	if viewer.Side == combat.PCs && b.HidesHP(target) {
		c.Down = 0
	}
	odds := c.Text(cond.Either(c.Attacked > 0, c.Hit, c.Hurt), cond.Either(target.Side == viewer.Side, forecast.Ally, forecast.Opponent))
	return cond.Either(several, text.Pair(target.Name, odds), odds)
}

var oddsEscape = text.New("成功{1}", "succeeds {1}")
