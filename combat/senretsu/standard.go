package senretsu

import (
	"shinpan/combat"
	"shinpan/combat/pack"
	"shinpan/internal/text"
)

func (b *Battle) checkStandard(f *Fighter) *combat.Refusal {
	if refusal := b.checkOwnTurn(f); refusal != nil {
		return refusal
	}
	if b.Present.Standard {
		return combat.Refuse(combat.UsedUp, msgStandardSpent).Offer(combat.Action{Verb: combat.EndTurn, Piece: f.ID})
	}
	return nil
}

// takeStance is the guard or evade action (S7).
func (b *Battle) takeStance(run *combat.Run, f *Fighter, stance Stance) {
	b.Present.Standard, f.Stance = true, stance
	if !run.Quiet {
		run.Tell(msgStance, f.name(), stance.Name())
	}
}

// resting is whether f is a PC between battles, when healing takes no turn (S35).
func (b *Battle) resting(f *Fighter) bool { return b.Phase != Turns && f.Side == combat.PCs }

func (b *Battle) checkItem(f *Fighter, id pack.ID) *combat.Refusal {
	if !b.resting(f) {
		if refusal := b.checkStandard(f); refusal != nil {
			return refusal
		}
	}
	switch item := f.item(id); {
	case id == "":
		return combat.Incomplete
	case item == nil:
		return combat.Refuse(combat.BadSkill, msgNoSuchItem, f.name(), text.Literal(id))
	case f.Stock[id].Now == 0:
		return combat.Refuse(combat.CannotPay, msgOutOfItem, item.Name)
	}
	return nil
}

func (b *Battle) useItem(run *combat.Run, f *Fighter, id pack.ID) {
	if b.Present != nil {
		b.Present.Standard = true
	}
	item := f.item(id)
	f.setStock(id, f.Stock[id].Now-1)
	run.Tell(msgUsesItem, f.name(), text.Aside(text.Bold(item.Name), text.When(f.Side == combat.PCs, wordLeft.With(text.Int(f.Stock[id].Now)))))
	recite(run, item.Text, len(item.Effects) == 0)
	steps := make([]step, len(item.Effects))
	for i, change := range item.Effects {
		steps[i] = &effectStep{User: f.ID, Target: f.ID, Change: change}
	}
	b.Steps.Push(steps...)
}

var (
	msgStance        = text.New("{1}は**{2}**の構え。次のターンまで、攻撃されるたびに{2}1を使えます。", "{1} takes the **{2}** action, and may {2} 1 against each attack until the next turn.")
	msgStandardSpent = text.New("このターンの標準行動はもう使いました。防御・回避・消耗品は、1ターンにどれかひとつです。", "You have used this turn’s standard action. A turn allows one of guard, evade and item.")
	msgNoSuchItem    = text.New("{1}は「{2}」という消耗品を持っていません。候補から選んでください。", "{1} has no item “{2}”. Pick one of the suggestions.")
	msgOutOfItem     = text.New("{1}はもう残っていません。", "You have no {1} left.")
	msgUsesItem      = text.New("{1}は{2}を使いました。", "{1} uses {2}.")
	wordLeft         = text.New("残り{1}", "{1} left")
)
