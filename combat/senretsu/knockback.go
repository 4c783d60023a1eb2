package senretsu

import (
	"shinpan/combat"
	"shinpan/combat/senretsu/effects"
	"shinpan/combat/skill"
	shared "shinpan/combat/skill/effects"
	"shinpan/internal/text"
)

// knockback has the target of a heavy hit pick a penalty (S15).
type knockback struct {
	Target combat.PieceID `json:"target"`
	Taken  combat.Choice  `json:"taken,omitempty"`
	// By is whose attack or card it comes of.
	By combat.PieceID `json:"by,omitempty"`
	// Event is set once cards have had their chance to prevent it.
	Event skill.EventID `json:"event,omitempty"`
}

func (k *knockback) coming() skill.Event {
	return skill.Event{Actor: k.By, Subject: k.Target, Word: effects.Knockback}
}

// awaited is whether a card has yet to be given that chance.
func (k *knockback) awaited(b *Battle) bool {
	return k.Event == 0 && k.Taken == "" && skill.Awaited(b, skill.Gaining, new(k.coming()))
}

func (k *knockback) prevented(b *Battle) bool { return k.Event != 0 && b.Engine.Event(k.Event).Over }

const (
	slowBy   = 4
	ShakenBy = 3
)

// KnockBack implements effects.Field.
func (b *Battle) KnockBack(by combat.PieceID, p skill.Piece) {
	b.Steps.Push(&knockback{Target: p.Holding().ID, By: by})
}

func (*knockback) Kind() combat.StepKind { return "knockback" }

func (k *knockback) Prompts(b *Battle) []combat.Prompt {
	f := b.Fighter(k.Target)
	if k.Taken != "" || !f.InPlay() || k.awaited(b) || k.prevented(b) || skill.Spares(b, nil, f, nil, effects.Knockback, "") {
		return nil
	}
	choices := make([]combat.Choice, 0, 3)
	if b.Speed(f) >= slowBy {
		choices = append(choices, ChooseSlow)
	}
	if f.Line > 1 {
		choices = append(choices, ChooseFront)
	}
	return ask(AskKnockback, f, append(choices, ChooseShaken))
}

func (k *knockback) Answer(_ *Battle, _ *combat.Run, _ combat.PieceID, choice combat.Choice) {
	k.Taken = choice
}

func (k *knockback) Run(b *Battle, run *combat.Run) {
	f := b.Fighter(k.Target)
	if run.Acting(text.Name{}); !f.InPlay() || k.prevented(b) || skill.Spares(b, run, f, nil, effects.Knockback, "") {
		return
	}
	if k.awaited(b) {
		event := b.Engine.Open(k.coming())
		b.Steps.Push(&knockback{Target: k.Target, By: k.By, Event: event.ID})
		skill.Raise(b, skill.Gaining, event)
		return
	}
	skill.Announce(b, skill.Gained, k.coming())
	switch k.Taken {
	case ChooseSlow:
		f.Speed -= slowBy
		run.Tell(msgSlowed, f.Name, text.Int(b.Speed(f)))
	case ChooseFront:
		from := f.Line
		f.Line = 1
		run.Tell(msgKnockedForward, f.Name)
		shared.Moved(b, run, f, from, skill.Event{})
	case ChooseShaken:
		f.Shaken = min(f.Shaken+ShakenBy, maxAmount)
		run.Tell(msgShaken, f.Name, text.Int(f.Shaken))
	}
}

var (
	msgSlowed         = text.New("**ノックバック**：{1}の行動値-4（現在{2}）", "**Knockback**: {1} loses 4 speed (now {2}).")
	msgKnockedForward = text.New("**ノックバック**：{1}は戦列1へ移動しました。", "**Knockback**: {1} moves to line 1.")
	msgShaken         = text.New("**ノックバック**：{1}は動揺。次のターンの終了まで攻撃の出目-{2}", "**Knockback**: {1} is shaken, and rolls -{2} on attacks through the next turn.")
)
