package senretsu

import (
	"slices"

	"shinpan/combat"
	"shinpan/combat/senretsu/effects"
	"shinpan/combat/skill"
	"shinpan/internal/text"
)

// Minions lists f's, the oldest first (S34).
func (b *Battle) Minions(f *Fighter) []skill.Lasting { return effects.MinionsOf(&b.Engine, f.ID) }

// askVictim asks whoever deals damage to an owner whether a minion takes it instead.
func (b *Battle) askVictim(dealer, owner *Fighter) []combat.Prompt {
	choices := []combat.Choice{ChooseOwner}
	for _, minion := range b.Minions(owner) {
		if choice := minionChoice(&minion); !slices.Contains(choices, choice) {
			choices = append(choices, choice)
		}
	}
	return askPreferring(AskMinion, dealer, choices, ChooseOwner)
}

// ChosenMinion returns the oldest of f's minions that a choice names, or nil.
func (b *Battle) ChosenMinion(f *Fighter, choice combat.Choice) *skill.Lasting {
	for i := range b.Engine.Lasting {
		if l := &b.Engine.Lasting[i]; l.Effect.Kind == skill.Summon && l.Holder == f.ID && minionChoice(l) == choice {
			return l
		}
	}
	return nil
}

func (b *Battle) loseMinion(run *combat.Run, owner *Fighter, minion *skill.Lasting, dealer combat.PieceID) {
	run.Tell(msgMinionStruck, owner.Name, minion.Effect.Text)
	// Raw only says that it comes of damage, which a minion takes no count of.
	defer skill.Announce(b, skill.Dismissed, skill.Event{Actor: dealer, Subject: owner.ID, Name: minion.Effect.Name, Raw: 1})
	effects.Dismiss(&b.Engine, minion.Serial)
}

// damageStep is damage with no check of its own, as it comes: a splash, a counter or a skill's.
type damageStep struct {
	Damage skill.EventID `json:"damage"`
	// Victim is the dealer's answer to the minion prompt.
	Victim combat.Choice `json:"victim,omitempty"`
}

// Intercept implements skill.World. An attack check has asked about minions already.
func (b *Battle) Intercept(damage skill.EventID) {
	if b.Engine.Event(damage).Check == 0 {
		b.Steps.Push(&damageStep{Damage: damage})
	}
}

func (*damageStep) Kind() combat.StepKind { return "blow" }

func (s *damageStep) Prompts(b *Battle) []combat.Prompt {
	damage := b.Engine.Event(s.Damage)
	if target := b.Fighter(damage.Subject); s.Victim == "" && b.stillOn(damage) && effects.CountMinions(&b.Engine, target.ID) > 0 {
		return b.askVictim(b.Fighter(damage.Actor), target)
	}
	return nil
}

func (s *damageStep) Answer(_ *Battle, _ *combat.Run, _ combat.PieceID, choice combat.Choice) {
	s.Victim = choice
}

func (s *damageStep) Run(b *Battle, run *combat.Run) {
	damage := b.Engine.Event(s.Damage)
	dealer, target := b.Fighter(damage.Actor), b.Fighter(damage.Subject)
	if !b.stillOn(damage) {
		return
	}
	switch damage.Word {
	case effects.BySplash:
		run.Tell(msgSplashes, target.Name)
	case effects.ByCounter:
		run.Tell(msgCounters, dealer.Name)
	}
	if minion := b.ChosenMinion(target, s.Victim); minion != nil {
		b.loseMinion(run, target, minion, b.Engine.Event(s.Damage).Actor)
		damage.Over = true
	}
}

var (
	msgMinionStruck = text.New("💥 {1}のミニオン「**{2}**」がダメージを受け、消えました。", "💥 {1}’s minion **{2}** takes the damage, and is gone.")
	msgSplashes     = text.New("攻撃が{1}に**波及**します。", "The attack **splashes** onto {1}.")
	msgCounters     = text.New("{1}の**反撃**！", "{1} **counters**!")
)
