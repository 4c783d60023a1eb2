package irisbane

import (
	"cmp"
	"slices"

	"shinpan/combat/irisbane/effects"
	"shinpan/combat/skill"
	"shinpan/internal/cond"
	"shinpan/internal/text"
)

// This file words cards in brief, for buttons, sheets and the board.

var describer = skill.Describer{Game: effects.Game}

// Brief says what a card does, without what its label or its slot says already.
func Brief(of *skill.Card) text.Text {
	parts := make([]text.Text, len(of.Abilities))
	for i := range of.Abilities {
		a := &of.Abilities[i]
		d, does := skill.Describer{Game: effects.Game, Moment: a.On.Moment}, a.Effects
		if aim := a.Aim(); a.NeedsTarget() && len(does) > 1 && !slices.ContainsFunc(aim.Where, func(c skill.Condition) bool { return c.Word != effects.EyesMeet }) && !aim.Fallen {
			does = does[1:]
		}
		var when text.Text
		if timingOf(a) == nil && a.On.Moment != powerMoments[PowerKind(of.Slot)] || i > 0 && a.On.Moment != of.Abilities[0].On.Moment {
			when = d.Trigger(&a.On)
		}
		notes := text.List(text.When(a.If != nil, sayIf.With(d.If(a.If))), d.Limit(a.Limit), text.When(a.On.Word == effects.NamedAnywhere, sayCenterToo))
		if parts[i] = text.Aside(d.Effects(does), notes); when != nil {
			parts[i] = text.Pair(when, parts[i])
		}
	}
	return text.Join(sayAndThen, parts...)
}

// timingOf returns the game's own word for an ability's moment, or nil.
func timingOf(a *skill.Ability) text.Text {
	switch own := a.On.Subject.Is(skill.Self) && a.On.Actor == nil; {
	case a.On.Moment == skill.OnUse:
		return cond.Either(a.IsBurst(), sayBurst, sayAct)
	case a.On.Moment == skill.Constant:
		return sayPassive
	case a.On.Moment == skill.RoundEnd:
		return sayRoundEnd
	case a.On.Moment == skill.Entering && own:
		return sayEntry
	case a.On.Moment == skill.Damaging && own && a.Asks:
		return sayDefense
	}
	return nil
}

// costsOf leaves out whose they are, and the burst that goes with being one.
func costsOf(a *skill.Ability) text.Text {
	var costs []text.Text
	for _, cost := range a.Costs {
		switch {
		case cost.Amount.Is(0) && cost.Most == nil, cost.Stat == skill.Bursts && cost.Amount.Is(1) && a.On.Moment == skill.OnUse:
		case cost.Amount != nil && cost.Amount.Op == "" && cost.Most == nil:
			costs = append(costs, describer.Payments([]skill.Payment{{Stat: cost.Stat, Name: cost.Name, Amount: cost.Amount.N}}))
		default:
			costs = append(costs, describer.Costs([]skill.Cost{cost}))
		}
	}
	return text.List(costs...)
}

// cardLine spells a card out on one line.
func cardLine(of *skill.Card) text.Text {
	var kind text.Text = sayTriggered
	switch {
	case of.Slot.OfDomain():
		kind = PowerKind(of.Slot).Name()
	case len(of.Abilities) > 0:
		a := &of.Abilities[0]
		kind = text.List(cmp.Or(timingOf(a), cond.Either[text.Text](a.Asks, sayReaction, kind)), costsOf(a))
	}
	return saySkill.With(of.Name, kind, Brief(of))
}

var (
	sayAct       = text.New("アクト", "act")
	sayCenterToo = text.New("中心でも使える", "in the center too")
	saySkill     = text.New("《{1}》［{2}］{3}", "“{1}” [{2}] {3}")
	sayAndThen   = text.New("／", " / ")
	sayBurst     = text.New("バースト", "burst")
	sayEntry     = text.New("エントリー", "entry")
	sayDefense   = text.New("防御", "defense")
	sayRoundEnd  = text.New("ラウンド終了時", "round end")
	sayPassive   = text.New("常時", "passive")
	sayReaction  = text.New("リアクション", "reaction")
	sayTriggered = text.New("自動", "automatic")
	sayIf        = text.New("条件：{1}", "if {1}")
)
