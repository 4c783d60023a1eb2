package senretsu

import (
	"shinpan/combat"
	"shinpan/combat/senretsu/effects"
	"shinpan/combat/skill"
	shared "shinpan/combat/skill/effects"
	"shinpan/internal/text"
)

// knockback is S15.
type knockback struct {
	Target combat.PieceID `json:"target"`
	Taken  combat.Choice  `json:"taken,omitempty"`
}

const (
	slowBy   = 4
	shakenBy = 3
)

// KnockBack implements effects.Field.
func (b *Battle) KnockBack(p skill.Piece) { b.Steps.Push(&knockback{Target: p.Holding().ID}) }

func (*knockback) Kind() combat.StepKind { return "knockback" }

func (k *knockback) Prompts(b *Battle) []combat.Prompt {
	f := b.fighter(k.Target)
	if k.Taken != "" || !f.standing() || skill.Spares(b, nil, f, nil, effects.Knockback, "") {
		return nil
	}
	choices := make([]combat.Choice, 0, 3)
	if b.speed(f) >= slowBy {
		choices = append(choices, chooseSlow)
	}
	if f.Line > 1 {
		choices = append(choices, chooseFront)
	}
	return ask(promptKnockback, f, append(choices, chooseShaken))
}

func (k *knockback) Answer(_ *Battle, _ *combat.Run, _ combat.PieceID, choice combat.Choice) {
	k.Taken = choice
}

func (k *knockback) Run(b *Battle, run *combat.Run) {
	f := b.fighter(k.Target)
	if run.Acting(text.Name{}); !f.standing() || skill.Spares(b, run, f, nil, effects.Knockback, "") {
		return
	}
	skill.Announce(b, skill.Gained, skill.Event{Subject: f.ID, Word: effects.Knockback})
	switch k.Taken {
	case chooseSlow:
		f.Speed -= slowBy
		run.Tell(msgSlowed, f.name(), text.Int(b.speed(f)))
	case chooseFront:
		f.Line = 1
		run.Tell(msgKnockedForward, f.name())
		shared.Moved(b, f, skill.Event{})
	case chooseShaken:
		f.Shaken = min(f.Shaken+shakenBy, maxAmount)
		run.Tell(msgShaken, f.name(), text.Int(f.Shaken))
	}
}

var (
	msgSlowed         = text.New("**ノックバック**：{1}の行動値-4（現在{2}）", "**Knockback**: {1} loses 4 speed (now {2}).")
	msgKnockedForward = text.New("**ノックバック**：{1}は戦列1へ移動しました。", "**Knockback**: {1} moves to line 1.")
	msgShaken         = text.New("**ノックバック**：{1}は動揺。次のターンの終了まで攻撃の出目-{2}", "**Knockback**: {1} is shaken, and rolls -{2} on attacks through the next turn.")
)
