package card

import (
	"shinpan/combat/card/wording"
	"shinpan/combat/skill"
)

// whoAttacks turns an attack that another is told to make into an action of that one's, and returns the part to go on with.
func (a *assembly) whoAttacks(e *skill.Effect, part *skill.Part) *skill.Part {
	plain := !a.game.Ring && e.Amounts == nil && e.Word == ""
	switch pick := a.draft.target; {
	case e.Who != nil && plain && a.at.text.Has(wording.MadeToAttack):
		*e = skill.Effect{Kind: extraAction, Who: e.Who, Word: attackAction, Amount: skill.Number(1)}
		return &skill.Part{}
	case e.Who != nil || a.clause.object != nil:
	case plain && a.aboutOthers() && (!a.clause.topic.Role.IsGroup() || a.namesPick(a.clause.topic)) && (part.Amount == nil || part.Amount.Is(1)):
		// It picks its own target.
		*e = skill.Effect{Kind: extraAction, Word: attackAction, Amount: skill.Number(1)}
		return &skill.Part{Subject: true}
	case !a.game.Ring && a.aboutOthers() && a.clause.doer && a.namesPick(a.clause.topic),
		a.clause.topic == nil && a.draft.strike == nil && pick != nil && (pick.Who.Role == skill.Allies || pick.Who.Role == skill.Enemies && !a.game.Ring && a.clause.guards != nil):
		// The piece that was picked may be the one to attack, and not to be attacked.
		a.fail()
	}
	return part
}

// strikesAmiss is whether an effect has a piece strike itself, or those that are down.
func (a *assembly) strikesAmiss(e *skill.Effect) bool {
	if e.Who == nil {
		return false
	}
	return e.By != nil && (e.By.Role == e.Who.Role || a.each != nil && e.Who.Is(skill.Anyone)) || a.game.Definition(e.Kind).Strikes && e.Who.Fallen
}

// widenAttacker lets a moment be of more attackers than its words would pass for.
func (a *assembly) widenAttacker(trigger *skill.Trigger, part *skill.Part) {
	switch {
	case trigger.Moment == skill.Damaged && trigger.Actor.Is(skill.Enemies) && tests(part.If, skill.ByCheck):
		// As an attacker, "the enemy" is any of them.
		trigger.Actor = skill.One(skill.Enemies)
	case omitted(trigger.Actor) && trigger.Subject.Is(skill.Boss) && trigger.Moment.InCheck() && (a.ofEnemy || a.in.Slot.OfDomain()):
		// The boss does not attack itself.
		trigger.Actor, a.draft.guessed = nil, nil
	}
}

// settleAttacker says whose attack a moment is about, where it names only the attacked.
func (a *assembly) settleAttacker(trigger *skill.Trigger) {
	switch on := trigger.Subject; {
	case trigger.Moment != skill.Declaring || trigger.Actor != nil || on == nil || a.readBack:
	case a.in.Slot == skill.WeaponSlot && on.Role != skill.Self && on.Role != skill.Allies,
		on.Role == skill.Opponents && !a.in.Slot.OfDomain(),
		on.Role == skill.Enemies && !a.game.Ring && a.at.has(a.strengthens):
		// "On an attack on an enemy" is on its owner's.
		trigger.Actor = skill.The(skill.Self)
	default:
		trigger.Moment = skill.Targeted
	}
}

// strengthens is whether a part makes an attack better.
func (a *assembly) strengthens(part *skill.Part) bool {
	e := part.Effect
	return part.Is == skill.Does && e != nil && e.Kind == skill.Modify && !e.Sets && !e.Amount.Negative() && !a.defensive(e)
}
