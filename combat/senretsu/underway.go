package senretsu

import (
	"shinpan/combat/skill"
)

// This file is what the layers above the rules may read of the latest attack under way.

// Aim returns the attack's event for the target at hand, or nil if there is no attack.
func (b *Battle) Aim() *skill.Event {
	if a := b.attack(); a != nil {
		return a.aim(b)
	}
	return nil
}

// Aims lists the attack's events for the targets that it is still on. There must be an attack.
func (b *Battle) Aims() []*skill.Event { return b.attack().aims(b) }

// Splashable lists those whom the attack could still splash. There must be an attack.
func (b *Battle) Splashable() []*Fighter { return b.attack().splashable(b) }

// SplashesLeft is how many more the attacker can pick to splash. There must be an attack.
func (b *Battle) SplashesLeft() int { return b.attack().splashesLeft(b) }

// Targeted is whether an attack that has yet to deal its damage is aimed at f, or will splash it.
func (b *Battle) Targeted(f *Fighter) bool {
	a := b.attack()
	return a != nil && a.Stage <= landing && a.strikes(b, f)
}

// DiceMayChange is whether there is an attack whose dice are not yet final.
func (b *Battle) DiceMayChange() bool {
	a := b.attack()
	return a != nil && a.Stage <= rereading
}

// AboutToRoll is whether the next step rolls an attack's dice.
func (b *Battle) AboutToRoll() bool {
	a, attacking := b.Steps.Top().(*attack)
	return attacking && a.Stage == rolling && !a.calledOff(b)
}

// Resolving is whether the next step belongs to an attack or a skill, and not to the round.
func (b *Battle) Resolving() bool { return len(b.Steps) > 0 && resolves(b.Steps.Top()) }

// Checks works an attack out for each weapon that it could still be made with, as if some further
// changes had been made to it.
func (b *Battle) Checks(aim *skill.Event, supposed skill.Changes) []AttackCheck {
	return b.appendChecks(make([]AttackCheck, 0, maxWeapons), aim, changeFilter{supposed: supposed})
}
