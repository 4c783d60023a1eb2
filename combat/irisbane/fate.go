package irisbane

import (
	"slices"

	"shinpan/combat"
	"shinpan/combat/pack"
	"shinpan/internal/text"
)

func (b *Battle) hurt(run *combat.Run, source combat.PieceID, p *piece, amount int) {
	left := max(0, p.Fate-amount)
	p.suffered += amount
	damage := combat.Damage{By: source, To: p.ID, Amount: amount, Downs: left == 0 && p.Fate > 0}
	run.TellDamage(damage, msgHurt, p.Name, text.Int(amount), text.Int(p.Fate), text.Int(left))
	b.setFate(run, p, left)
}

func (b *Battle) setFate(run *combat.Run, p *piece, fate int) {
	falls := fate == 0 && p.Fate > 0
	p.Fate = fate
	switch {
	case falls && p.Role == domain:
		run.Tell(msgVanishes, p.Name)
		for _, other := range b.Roster {
			other.expire(func(m applied) bool { return m.Until == UntilDomain && m.Source == p.ID })
		}
	case falls:
		run.Tell(msgFalls, p.Name)
	}
}

func (b *Battle) maxFate(p *piece) int {
	if ruleFateCap.In(b.Rules) == capped {
		return max(p.FullFate, p.Fate)
	}
	return pack.MaxNumber
}

// heal adds to fate.
type heal int

func (h heal) check(c pack.Checker, _ setting) { c.Range(int(h), 1, pack.MaxNumber) }
func (heal) intent() intent                    { return helps }
func (h heal) describe() text.Text             { return sayHeal.With(text.Int(h)) }

func (h heal) apply(b *Battle, run *combat.Run, _ cause, on []*piece) {
	for _, p := range on {
		before := p.Fate
		p.Fate = min(p.Fate+int(h), b.maxFate(p))
		run.Tell(msgHealed, p.Name, text.Int(before), text.Int(p.Fate))
	}
}

// triggerOnVanish sets off the on-vanish effects of domains that have just vanished, in cell order (I18).
func (b *Battle) triggerOnVanish() {
	for _, p := range slices.Backward(b.Roster) {
		if p.Role == domain && p.down() && !p.Mourned {
			p.Mourned = true
			b.Steps.Push(&powerStep{p.ID, OnVanish})
		}
	}
}

// decide ends the fight as soon as a side is down (I20), and reports whether it did.
func (b *Battle) decide(run *combat.Run) bool {
	if b.Winner = b.victor(); b.Winner == "" {
		return false
	}
	b.Phase, b.Focus, b.Steps = judgmentPhase, combat.NoPiece, nil
	run.Renewed = true
	if b.Winner == combat.PCs {
		run.Tell(msgVictory)
	} else {
		run.Tell(msgDefeat)
	}
	return true
}

func (b *Battle) victor() combat.Side {
	avengers := b.avengers()
	switch {
	case b.boss().down():
		return combat.PCs
	case len(avengers) > 0 && !slices.ContainsFunc(avengers, func(p *piece) bool { return !p.down() }):
		return combat.Enemies
	default:
		return ""
	}
}

var (
	sayHeal     = text.New("命運を{1}回復", "restore {1} fate")
	msgHurt     = text.New("　{1}に{2}ダメージ：命運 {3} → {4}", "  {1} takes {2}: fate {3} → {4}")
	msgHealed   = text.New("　{1}：命運 {2} → {3}", "  {1}: fate {2} → {3}")
	msgVanishes = text.New("💥 **{1}**が消滅しました。", "💥 **{1}** vanishes.")
	msgFalls    = text.New("💀 **{1}**は戦闘不能になりました。", "💀 **{1}** is down.")
	msgVictory  = text.New("⚖️ **復讐者の勝利です。** ジャッジメントに移ります。それぞれの「望む執行」を述べてください。いつでも、名前を出さずに一時停止を頼めます。", "⚖️ **The avengers have won.** The judgment follows: state the execution that you want. Anyone can ask for a pause at any time, without being named.")
	msgDefeat   = text.New("⚖️ **復讐者は敗れました。** GMが結末を描写し、戦闘を閉じます。", "⚖️ **The avengers have lost.** The GM narrates the ending and closes the battle.")
)
