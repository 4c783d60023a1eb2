package senretsu

import (
	"slices"

	"shinpan/combat"
	"shinpan/combat/senretsu/effects"
	"shinpan/combat/skill"
	"shinpan/internal/text"
)

// minions lists f's, the oldest first (S34).
func (b *Battle) minions(f *Fighter) []skill.Lasting { return effects.MinionsOf(&b.Engine, f.ID) }

// askVictim asks whoever deals damage to an owner whether a minion takes it instead.
func (b *Battle) askVictim(dealer, owner *Fighter) []combat.Prompt {
	choices := []combat.Choice{chooseOwner}
	for _, minion := range b.minions(owner) {
		if choice := minionChoice(&minion); !slices.Contains(choices, choice) {
			choices = append(choices, choice)
		}
	}
	return askPreferring(promptMinion, dealer, choices, chooseOwner)
}

// chosenMinion returns the oldest of f's minions that a choice names, or nil.
func (b *Battle) chosenMinion(f *Fighter, choice combat.Choice) *skill.Lasting {
	for _, minion := range b.minions(f) {
		if minionChoice(&minion) == choice {
			return &minion
		}
	}
	return nil
}

func (b *Battle) loseMinion(run *combat.Run, owner *Fighter, minion *skill.Lasting) {
	run.Tell(msgMinionStruck, owner.name(), minion.Effect.Text)
	effects.Dismiss(&b.Engine, minion.Serial)
}

// blow is damage with no check of its own, as it comes: a splash, a counter or a skill's.
type blow struct {
	Damage skill.EventID `json:"damage"`
	// Victim is the dealer's answer to the minion prompt.
	Victim combat.Choice `json:"victim,omitempty"`
}

// Intercept implements skill.World. An attack check has asked about minions already.
func (b *Battle) Intercept(damage skill.EventID) {
	if b.Engine.Event(damage).Check == 0 {
		b.Steps.Push(&blow{Damage: damage})
	}
}

func (*blow) Kind() combat.StepKind { return "blow" }

func (s *blow) Prompts(b *Battle) []combat.Prompt {
	damage := b.Engine.Event(s.Damage)
	if target := b.fighter(damage.Subject); s.Victim == "" && b.stillOn(damage) && len(b.minions(target)) > 0 {
		return b.askVictim(b.fighter(damage.Actor), target)
	}
	return nil
}

func (s *blow) Answer(_ *Battle, _ *combat.Run, _ combat.PieceID, choice combat.Choice) {
	s.Victim = choice
}

func (s *blow) Run(b *Battle, run *combat.Run) {
	damage := b.Engine.Event(s.Damage)
	dealer, target := b.fighter(damage.Actor), b.fighter(damage.Subject)
	if !b.stillOn(damage) {
		return
	}
	switch damage.Word {
	case effects.BySplash:
		run.Tell(msgSplashes, target.name())
	case effects.ByCounter:
		run.Tell(msgCounters, dealer.name(), text.Int(damage.Amount))
	}
	if minion := b.chosenMinion(target, s.Victim); minion != nil {
		b.loseMinion(run, target, minion)
		damage.Over = true
	}
}

var (
	msgMinionStruck = text.New("💥 {1}のミニオン「**{2}**」がダメージを受け、消えました。", "💥 {1}’s minion **{2}** takes the damage, and is gone.")
	msgSplashes     = text.New("攻撃が{1}に**波及**します。", "The attack **splashes** onto {1}.")
	msgCounters     = text.New("{1}の**反撃**！（判定値{2}）", "{1} **counters** with the attack’s value, {2}.")
)
