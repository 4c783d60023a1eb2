package card

import (
	"shinpan/combat/skill"
	"shinpan/internal/prefilter"
)

var causesAttack = prefilter.MustCompile(`攻撃(?:判定|行動)?(?:を[^。、命成当]{0,4})?(?:行な?わせ|させ)`)

// whoAttacks turns an attack that another is told to make into an action of that one's, and returns the part to go on with.
func (a *assembly) whoAttacks(e *skill.Effect, part *skill.Part) *skill.Part {
	plain := !a.game.Ring && e.Amounts == nil && e.Word == ""
	switch pick := a.d.target; {
	case e.Who != nil && plain && causesAttack.MatchString(a.at.text.String()):
		*e = skill.Effect{Kind: "extra_action", Who: e.Who, Word: "attack", Amount: skill.Number(1)}
		return &skill.Part{}
	case e.Who != nil || a.s.object != nil:
	case plain && a.aboutOthers() && (!a.s.topic.Role.IsGroup() || a.namesPick(a.s.topic)) && (part.Amount == nil || part.Amount.Is(1)):
		// It picks its own target.
		*e = skill.Effect{Kind: "extra_action", Word: "attack", Amount: skill.Number(1)}
		return &skill.Part{Subject: true}
	case !a.game.Ring && a.aboutOthers() && a.s.doer && a.namesPick(a.s.topic),
		a.s.topic == nil && a.d.strike == nil && pick != nil && (pick.Who.Role == skill.Allies || pick.Who.Role == skill.Enemies && !a.game.Ring && a.s.guards != nil):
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
