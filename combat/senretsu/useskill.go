package senretsu

import (
	"cmp"
	"slices"

	"shinpan/combat"
	"shinpan/combat/pack"
	"shinpan/combat/senretsu/effects"
	"shinpan/combat/skill"
	shared "shinpan/combat/skill/effects"
	"shinpan/internal/text"
)

// OfferAt returns the ability of one of f's cards that works at a moment. Its Ability is nil if there is none.
func (b *Battle) OfferAt(f *Fighter, held int, moment skill.Moment) skill.Offer {
	if held < 0 {
		return skill.Offer{}
	}
	return skill.OfferOf(b, f, held, b.Card(f, held).Using(moment))
}

// SkillAt is OfferAt for a card that is no item, by its id.
func (b *Battle) SkillAt(f *Fighter, id pack.ID, moment skill.Moment) skill.Offer {
	return b.OfferAt(f, b.Engine.Held(&f.Holder, id, false), moment)
}

// UsedByChoice lists what f can use with /skill and /item, now or later.
func (b *Battle) UsedByChoice(f *Fighter) (offers []skill.Offer) {
	for held := range f.Cards {
		if offer := b.OfferAt(f, held, skill.OnUse); offer.Ability != nil {
			offers = append(offers, offer)
		}
	}
	return offers
}

// actionOf is the action that uses an ability by choice.
func actionOf(offer skill.Offer) combat.Action {
	if offer.Card.Slot == skill.ItemSlot {
		return combat.Action{Verb: UseItem, Piece: offer.Ref.Piece, Skill: offer.Card.ID}
	}
	return combat.Action{Verb: combat.UseSkill, Piece: offer.Ref.Piece, Skill: offer.Card.ID}
}

// WaysToUse is actionOf for each target that could be named. An item's is asked for afterwards.
func (b *Battle) WaysToUse(offer skill.Offer) []combat.Action {
	action := actionOf(offer)
	if action.Verb == UseItem || !offer.Ability.NeedsTarget() {
		return []combat.Action{action}
	}
	var ways []combat.Action
	for _, target := range offer.Targets(b) {
		ways = append(ways, action.With(combat.TargetSlot, string(target.Holding().ID)))
	}
	return ways
}

// Restores is whether an ability is of use between battles (S35). People judge what is done by hand.
func Restores(a *skill.Ability) bool {
	return !a.Has(func(e *skill.Effect) bool { return effects.Game.Definition(e.Kind).Strikes }) && a.Has(func(e *skill.Effect) bool {
		gains := e.Kind == shared.Change && effects.Game.Stat(e.Stat).Most != "" && !e.Amount.Negative()
		return gains || e.Kind == shared.Heal || e.Kind == effects.Cure || e.Kind == skill.Manual && e.Word != shared.Beside
	})
}

// diceAreOut is whether the open prompt lies between a roll and its damage (S13).
func (b *Battle) diceAreOut() bool {
	switch top := b.Steps.Top().(type) {
	case *damageStep:
		return true
	case *hosted:
		if skill.InDamage(top.Step) {
			return true
		}
	}
	a := b.attack()
	return a != nil && a.Stage > rolling && a.Stage <= landing
}

// answerBySkill returns the answer that /skill stands for, if the piece's open prompt offers the skill.
func (b *Battle) answerBySkill(action combat.Action) (combat.Action, bool) {
	prompt, _ := combat.PromptFor(b, action.Piece)
	answer := prompt.Answer(SkillChoice(action.Skill))
	return answer, slices.Contains(prompt.Choices, answer.Value)
}

func (b *Battle) checkUseSkill(f *Fighter, action combat.Action) *combat.Refusal {
	if answer, offered := b.answerBySkill(action); offered {
		if a := b.attack(); action.Target != "" && (a == nil || action.Target != a.aim(b).Subject && action.Target != a.aim(b).Actor) {
			return combat.Refuse(combat.BadTarget, whyUseAsAnswer).Offer(answer)
		}
		return nil
	}
	if refusal := b.checkFighting(f); refusal != nil && !b.resting(f) {
		return refusal
	}
	offer := b.SkillAt(f, action.Skill, skill.OnUse)
	switch {
	case f.Down():
		return combat.Refuse(combat.IsDown, whyIsDown, f.Name)
	case action.Skill == "":
		return combat.Incomplete
	case offer.Ability == nil:
		return b.refuseTiming(f, action.Skill)
	case b.diceAreOut():
		return combat.Refuse(combat.PromptOpen, whyDiceAreOut)
	case b.resting(f) && !Restores(offer.Ability):
		return combat.Refuse(combat.WrongPhase, whyOnlyHealing, offer.Card.Name)
	case offer.Ability.Spends != "" && b.Asking():
		return b.refuseWhileAsking(f.ID)
	}
	if refusal := offer.Check(b, nil); refusal != nil {
		return refusal
	}
	if target := b.Fighter(action.Target); target != nil && b.resting(f) && target.Side != f.Side {
		return combat.Refuse(combat.BadTarget, whyOnlyParty).Offer(actionOf(offer))
	}
	return offer.CheckTarget(b, action.Target, actionOf(offer))
}

// refuseTiming turns down a skill that is given by the wrong command, and points to the right one.
func (b *Battle) refuseTiming(f *Fighter, id pack.ID) *combat.Refusal {
	held := b.Engine.Held(&f.Holder, id, false)
	if held < 0 {
		return combat.Refuse(combat.BadSkill, whyNoSuchSkill, f.Name, text.Literal(id))
	}
	if offer := b.OfferAt(f, held, skill.OnUse); offer.Ability != nil {
		return combat.Refuse(combat.BadSkill, whyUseAsSkill, offer.Card.Name).Offer(actionOf(offer))
	}
	return refuseMoment(b.Card(f, held))
}

// refuseMoment turns down a card that is not used by choice.
func refuseMoment(c *skill.Card) *combat.Refusal {
	if len(c.Abilities) == 0 {
		return combat.Refuse(combat.BadSkill, whyNothingToUse, c.Name)
	}
	return combat.Refuse(combat.BadSkill, whyOtherTiming, c.Name, describer(&c.Abilities[0]).Trigger(&c.Abilities[0].On))
}

func (b *Battle) useSkill(run *combat.Run, f *Fighter, action combat.Action) {
	if answer, offered := b.answerBySkill(action); offered {
		b.Steps.Answer(b, run, answer)
		return
	}
	b.SkillAt(f, action.Skill, skill.OnUse).Use(b, run, nil, action.Target, "")
}

// ActionSpent is the action of f's turn that an ability uses up, if any (C7). Within a check, the
// attack action is the one that is under way.
func (b *Battle) ActionSpent(f *Fighter, c *skill.Card, a *skill.Ability) skill.Word {
	switch {
	case b.resting(f) || a.Spends == effects.AttackAction && a.On.Moment.InCheck() && b.Turn() == f.ID:
		return ""
	case c.Slot == skill.ItemSlot && a.On.Moment == skill.OnUse:
		return cmp.Or(a.Spends, effects.StandardAction)
	}
	return a.Spends
}

// isSkillWord is whether topple forbids the effect (S23).
func isSkillWord(e *skill.Effect) bool {
	return effects.Game.Definition(e.Kind).SkillWord || e.Kind == skill.Modify && effects.Game.Stat(e.Stat).SkillWord ||
		e.Kind == effects.Inflict && e.Word == effects.Toppled
}

// Forbids implements skill.World.
func (b *Battle) Forbids(p skill.Piece, c *skill.Card, a *skill.Ability) *combat.Refusal {
	f := p.(*Fighter)
	if action := b.ActionSpent(f, c, a); action != "" {
		if refusal := b.checkAction(f, action); refusal != nil {
			return refusal
		}
	}
	switch {
	case f.Toppled && a.Has(isSkillWord):
		return combat.Refuse(combat.BadSkill, whyToppled, c.Name)
	case a.On.Moment.InCheck() && a.Has(func(e *skill.Effect) bool { return b.wordBarred(f, e) }):
		return combat.Refuse(combat.BadSkill, whyBarred, f.Name, c.Name)
	case f.Has(Paralysis) && slices.ContainsFunc(a.Costs, func(cost skill.Cost) bool { return cost.Stat == effects.Mastery }):
		return combat.Refuse(combat.CannotPay, whyParalyzed, c.Name)
	case isRuleOfGiven(a):
	case c.Slot == skill.ItemSlot && f.Stock[c.ID].Now == 0:
		return combat.Refuse(combat.CannotPay, whyOutOfItem, c.Name)
	case c.Slot == skill.ItemSlot:
		return b.barred(f, skill.UsedItem)
	case c.Slot == skill.SkillSlot && (a.Asks || a.On.Moment == skill.OnUse):
		return b.barred(f, skill.UsedSkill)
	}
	return nil
}

// Commit implements skill.World.
func (b *Battle) Commit(run *combat.Run, use *skill.Use) {
	f, a := use.Owner.(*Fighter), use.Ability
	for _, payment := range use.Paid {
		if payment.Stat == effects.Mastery {
			f.Spent += payment.Amount
		}
	}
	if action := b.ActionSpent(f, use.Card, a); action != "" && b.HasAction(f, action) {
		b.spendAction(f, action)
	}
	// A skill that was chosen rules out an escape (S30).
	if b.Turn() == f.ID && (a.Asks || a.On.Moment == skill.OnUse) {
		b.Present.Skilled = true
	}
	if use.Card.Slot == skill.ItemSlot && use.Ref.Serial == 0 && !a.Keeps && !a.OfMark {
		f.setStock(use.Card.ID, f.Stock[use.Card.ID].Now-1)
		left := text.When(f.Side == combat.PCs, WordLeft.With(text.Int(f.Stock[use.Card.ID].Now)))
		run.Tell(msgUsesItem, f.Name, text.Aside(text.Bold(use.Card.Name), left))
	} else if !run.Quiet {
		b.tellUse(run, f, use)
	}
}

// isRuleOfGiven is whether an ability is that of a tag or a counter which an item has given, and so outlasts the item.
func isRuleOfGiven(a *skill.Ability) bool {
	return a.OfMark || a.Keeps && slices.ContainsFunc(a.Costs, func(cost skill.Cost) bool { return cost.Stat == skill.Counter })
}

func (b *Battle) tellUse(run *combat.Run, f *Fighter, use *skill.Use) {
	said := msgUses.With(f.Name, use.Card.Name)
	if use.Target != nil && use.Target != use.Owner {
		said = msgAimedAt.With(said, use.Target.Holding().Name)
	}
	run.Tell(msgAsIs, text.Aside(text.Pair(said, CheckTerms(use.Changes)), text.When(f.Side == combat.PCs, text.Labelled(wordCost, b.Price(f, use.Paid)))))
}

var (
	msgAsIs         = text.New("{1}", "{1}")
	msgUses         = text.New("{1}の**《{2}》**", "{1} uses **{2}**")
	msgAimedAt      = text.New("{1} → {2}", "{1} on {2}")
	whyToppled      = text.New("転倒しているため、次のターンが始まるまで《{1}》は使えません。", "You are toppled, and cannot use “{1}” until your next turn starts.")
	whyParalyzed    = text.New("麻痺しているため、熟練を消費する《{1}》は使えません。先に麻痺を治してください。", "Under paralysis you cannot spend mastery on “{1}”. Cure it first.")
	whyNoSuchSkill  = text.New("{1}は「{2}」というスキルを持っていません。候補から選んでください。", "{1} has no skill “{2}”. Pick one of the suggestions.")
	whyDiceAreOut   = text.New("ダイスを振ってからダメージが決まるまで、スキルは使えません。終わってからもう一度どうぞ。", "No skill can be used between the dice and the damage. Try again after that.")
	whyOnlyHealing  = text.New("戦闘の合間に使えるのは回復のスキルだけです。《{1}》は戦闘が始まってから使ってください。", "Between battles only healing skills work. Use “{1}” once a battle has begun.")
	whyOnlyParty    = text.New("戦闘の合間のスキルは、PCにだけ使えます。PCを選んでください。", "Between battles a skill is for the party. Pick a PC.")
	whyUseAsAnswer  = text.New("そのスキルは、対象を付けずに、いまの質問への答えとして選んでください。", "Give that skill as the answer to your open prompt, with no target.")
	whyUseAsSkill   = text.New("《{1}》は攻撃に付けるスキルではありません。`/skill` で使ってください。", "“{1}” does not go on an attack. Use it with `/skill`.")
	whyNothingToUse = text.New("《{1}》には、使う効果がありません。別のものを選んでください。", "“{1}” has no effect to use. Pick another.")
	whyOtherTiming  = text.New("《{1}》のタイミングは「{2}」です。使えるときが来たら、ボタンで聞くか自動で発動します。", "The timing of “{1}” is “{2}”. It is offered, or fires, when that comes.")
)
