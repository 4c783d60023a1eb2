package senretsu

import (
	"shinpan/combat"
	"shinpan/combat/forecast"
	"shinpan/combat/senretsu/effects"
	"shinpan/combat/skill"
	"shinpan/internal/text"
)

// rolls is the number of ways that two dice can fall.
const rolls = 36

func waysToRoll(sum int) int { return 6 - max(sum-7, 7-sum) }

// Odds implements combat.Presenter. They assume that nobody declares anything more, that damage
// goes to no minion, and that of two weapons the attacker picks the one that hurts more.
func (b *Battle) Odds(action combat.Action) text.Text {
	f := b.fighter(action.Piece)
	switch {
	case f == nil:
		return nil
	case action.Verb == Escape:
		return oddsEscape.With(text.Percent(float64(b.waysToEscape(f)) / rolls))
	case !b.hasOdds(f, action):
		return nil
	case action.Verb == AttackAndEnd:
		action.Verb = combat.EnemyAct
	}
	future := forecast.Action(b.asKnownTo(f.Side), action, &b.budget)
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
func (b *Battle) hasOdds(f *Fighter, action combat.Action) bool {
	switch action.Verb {
	case combat.Attack, combat.EnemyAct, AttackAndEnd:
		return action.Target != combat.NoPiece && !f.has(Lust)
	case combat.UseSkill:
		used := b.skillAt(f, action.Skill, skill.OnUse).Ability
		return !b.asking() && used != nil && used.Has(func(e *skill.Effect) bool { return effects.Game.Definition(e.Kind).Strikes })
	case combat.Answer:
		a, question := b.attack(), b.asked()
		if question != nil {
			return a != nil && a.Stage <= rereading && question.Offer.Ability != nil
		}
		return a != nil && b.Steps.Top() == step(a) && (a.Stage == declaring || a.Stage == reacting)
	}
	return false
}

// oddsOn words the chances of one piece for a viewer. several is whether there are others.
func (b *Battle) oddsOn(viewer *Fighter, c forecast.Chances, several bool) text.Text {
	target, lands, downs := b.fighter(c.Piece), oddsLands, oddsDowns
	if target.Side == viewer.Side {
		lands, downs = oddsStruck, oddsFalls
	}
	return text.Join(oddsGap, text.When(several, target.name()), text.When(c.Attacked > 0, lands.With(text.Percent(c.Hit))), oddsMean.With(text.Decimal(c.Mean)),
		text.When(c.Down > 0 && b.seesHP(viewer, target), downs.With(text.Percent(c.Down))),
		text.When(c.Critical > 0, oddsCritical.With(text.Percent(c.Critical))), text.When(c.KnockedBack > 0, wordKnockback))
}

func (b *Battle) seesHP(viewer, f *Fighter) bool {
	return viewer.Side == combat.Enemies || !b.hidesHP(f)
}

func (b *Battle) waysToEscape(f *Fighter) int {
	ways := 0
	for dice := max(b.pursuit(f)-b.speed(f), 2); dice <= 12; dice++ {
		ways += waysToRoll(dice)
	}
	return ways
}

var (
	oddsLands    = text.New("成功{1}", "lands {1}")
	oddsMean     = text.New("平均{1}ダメージ", "mean damage {1}")
	oddsDowns    = text.New("撃破{1}", "downs {1}")
	oddsStruck   = text.New("被弾{1}", "it lands {1}")
	oddsFalls    = text.New("戦闘不能{1}", "it downs {1}")
	oddsCritical = text.New("クリティカル{1}", "critical {1}")
	oddsEscape   = text.New("成功{1}", "succeeds {1}")
	oddsGap      = text.New("・", " · ")
)
