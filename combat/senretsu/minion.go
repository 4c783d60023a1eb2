package senretsu

import (
	"slices"

	"shinpan/combat"
	"shinpan/combat/pack"
	"shinpan/internal/text"
)

const (
	minionRounds = 10
	// maxMinions is per owner. One more sends the oldest away.
	maxMinions = 6
)

// Familiar is a minion on the field. What it does is a free skill of its owner's.
type Familiar struct {
	Art
	// Until is the round at whose start it goes.
	Until int `json:"until"`
}

func (m *Minion) skill() *Skill {
	skill := &Skill{Head: pack.Head{ID: m.ID, Name: m.Name}, Timing: m.timing(), Target: m.Target}
	for _, change := range m.Effects {
		skill.Effects = append(skill.Effects, Effect{Change: change})
	}
	return skill
}

func (f *Fighter) summon(run *combat.Run, minion *Minion, round int) {
	if len(f.Minions) == maxMinions {
		run.Tell(msgMinionLeaves, f.name(), f.Minions[0].Name)
		f.Minions = f.Minions[1:]
	}
	f.Minions = append(f.Minions, Familiar{Art{Skill: minion.skill()}, round + minionRounds})
	run.Tell(msgSummoned, f.name(), &minion.Name)
}

func (f *Fighter) ageMinions(run *combat.Run, round int) {
	for i := range f.Minions {
		minion := &f.Minions[i]
		minion.ThisRound = 0
		if minion.Until <= round {
			run.Tell(msgMinionLeaves, f.name(), minion.Name)
		}
	}
	f.Minions = slices.DeleteFunc(f.Minions, func(minion Familiar) bool { return minion.Until <= round })
}

// askVictim asks whoever deals damage to an owner whether a minion takes it instead (S34).
func askVictim(dealer, owner *Fighter, answered combat.Choice) []combat.Prompt {
	if answered != "" || len(owner.Minions) == 0 {
		return nil
	}
	choices := []combat.Choice{chooseOwner}
	for _, minion := range owner.Minions {
		if choice := minionChoice(minion.ID); !slices.Contains(choices, choice) {
			choices = append(choices, choice)
		}
	}
	return ask(promptMinion, dealer, choices)
}

func (f *Fighter) chosenMinion(choice combat.Choice) int {
	return slices.IndexFunc(f.Minions, func(minion Familiar) bool { return minionChoice(minion.ID) == choice })
}

// loseMinion removes the minion that was chosen to take damage, and reports whether one was.
func (f *Fighter) loseMinion(run *combat.Run, victim combat.Choice) bool {
	i := f.chosenMinion(victim)
	if i < 0 {
		return false
	}
	run.Tell(msgMinionStruck, f.name(), f.Minions[i].Name)
	f.Minions = slices.Delete(f.Minions, i, i+1)
	return true
}

var (
	msgSummoned     = text.New("{1}のもとにミニオン「**{2}**」が現れました。", "The minion **{2}** comes to {1}.")
	msgMinionLeaves = text.New("{1}のミニオン「{2}」は去りました。", "{1}’s minion {2} leaves.")
	msgMinionStruck = text.New("💥 {1}のミニオン「**{2}**」がダメージを受け、消えました。", "💥 {1}’s minion **{2}** takes the damage, and is gone.")
)
