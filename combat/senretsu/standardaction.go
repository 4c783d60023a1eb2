package senretsu

import (
	"shinpan/combat"
	"shinpan/combat/pack"
	"shinpan/combat/senretsu/effects"
	"shinpan/combat/skill"
	"shinpan/internal/cond"
	"shinpan/internal/text"
)

func (b *Battle) checkStandard(f *Fighter) *combat.Refusal {
	if refusal := b.checkOwnTurn(f); refusal != nil {
		return refusal
	}
	return b.checkAction(f, effects.StandardAction)
}

// takeStance is the guard or evade action (S7).
func (b *Battle) takeStance(run *combat.Run, f *Fighter, stance Stance) {
	b.spendAction(f, effects.StandardAction)
	if f.Stance = stance; !run.Quiet {
		run.Tell(msgStance, f.Name, stance.Name())
	}
	skill.Announce(b, skill.Used, skill.Event{Subject: f.ID, Word: skill.Word(stance)})
}

// Effect is what applying the stance does to a check.
func (s Stance) Effect() *skill.Effect { return stanceEffects[s] }

var stanceEffects = map[Stance]*skill.Effect{
	Guarding: {Kind: skill.Modify, Stat: effects.Guard, Amount: skill.Number(1), Until: ForCheck},
	Evading:  {Kind: skill.Modify, Stat: effects.Evade, Amount: skill.Number(1), Until: ForCheck},
}

// resting is whether f is a PC between battles, when healing takes no turn (S35).
func (b *Battle) resting(f *Fighter) bool { return b.Phase != Turns && f.Side == combat.PCs }

// Item returns what one of f's items does when it is used. Its Ability is nil if there is no such thing.
func (b *Battle) Item(f *Fighter, id pack.ID) skill.Offer {
	return b.OfferAt(f, b.Engine.Held(&f.Holder, id, true), skill.OnUse)
}

func (b *Battle) checkItem(f *Fighter, id pack.ID) *combat.Refusal {
	held, item := b.Engine.Held(&f.Holder, id, true), b.Item(f, id)
	if !b.resting(f) {
		// An item may take the attack action in the place of the standard one (C7).
		takesAttack := item.Ability != nil && item.Ability.Spends == effects.AttackAction
		if refusal := cond.Either(takesAttack, b.checkOwnTurn, b.checkStandard)(f); refusal != nil {
			return refusal
		}
	}
	switch {
	case id == "":
		return combat.Incomplete
	case held < 0:
		return combat.Refuse(combat.BadSkill, whyNoSuchItem, f.Name, text.Literal(id))
	case item.Ability == nil:
		return refuseMoment(b.Card(f, held))
	}
	if refusal := item.Check(b, nil); refusal != nil {
		return refusal
	}
	if refusal := item.CheckTarget(b, combat.NoPiece, actionOf(item)); refusal != combat.Incomplete {
		return refusal
	}
	return nil
}

var (
	msgStance        = text.New("{1}は**{2}**の構え。次のターンまで、攻撃されるたびに{2}1を使えます。", "{1} takes the **{2}** action, and may {2} 1 against each attack until the next turn.")
	whyStandardSpent = text.New("このターンの標準行動はもう使いました。防御・回避・消耗品は、1ターンにどれかひとつです。", "You have used this turn’s standard action. A turn allows one of guard, evade and item.")
	whyNoSuchItem    = text.New("{1}は「{2}」という消耗品を持っていません。候補から選んでください。", "{1} has no item “{2}”. Pick one of the suggestions.")
	whyOutOfItem     = text.New("{1}はもう残っていません。", "You have no {1} left.")
	msgUsesItem      = text.New("{1}は{2}を使いました。", "{1} uses {2}.")
	WordLeft         = text.New("残り{1}", "{1} left")
)
