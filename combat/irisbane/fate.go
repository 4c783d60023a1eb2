package irisbane

import (
	"slices"

	"shinpan/combat"
	"shinpan/combat/pack"
	"shinpan/combat/skill"
	"shinpan/internal/cond"
	"shinpan/internal/text"
)

// Hurt implements skill.World.
func (b *Battle) Hurt(run *combat.Run, dealer combat.PieceID, hurt skill.Piece, amount int) {
	p := hurt.(*Piece)
	left := max(0, p.Fate-amount)
	if !run.Quiet {
		damage := combat.Damage{By: dealer, To: p.ID, Amount: amount, Downs: left == 0 && p.Fate > 0}
		run.TellDamage(damage, msgHurt, p.Name, text.Int(amount), text.Int(p.Fate), text.Int(left))
	}
	p.Fate = left
}

// Restore implements skill.World.
func (b *Battle) Restore(run *combat.Run, healed skill.Piece, amount int) int {
	p := healed.(*Piece)
	before := p.Fate
	b.setFate(p, min(p.Fate+amount, b.maxFate(p)))
	run.Tell(msgHealed, p.Name, text.Int(before), text.Int(p.Fate))
	return p.Fate - before
}

// Fall implements skill.World.
func (*Battle) Fall(run *combat.Run, p skill.Piece) {
	run.Acting(text.Name{})
	run.Tell(cond.Either(p.Holding().Role == domain, msgVanishes, msgFalls), p.Holding().Name)
}

// Return implements effects.Board (C10). Its on-vanish effect can work again.
func (b *Battle) Return(x *skill.Context, returning skill.Piece, fate int) {
	p := returning.(*Piece)
	p.Fate, p.VanishedBefore = min(fate, pack.MaxNumber), false
	x.Run.Tell(msgReturns, p.Name, text.Int(p.Cell), text.Int(p.Fate))
}

// setFate notes of a domain that is merely given fate again that it has vanished once (I18).
func (b *Battle) setFate(p *Piece, fate int) {
	p.VanishedBefore = p.VanishedBefore || p.Role == domain && p.Down() && fate > 0 && !b.Engine.Suspended()
	p.Fate = fate
}

func (b *Battle) maxFate(p *Piece) int {
	if ruleFateCap.In(b.Rules) == capped {
		return max(p.FullFate, p.Fate)
	}
	return pack.MaxNumber
}

// decide ends the fight as soon as a side is down (I20), and reports whether it did.
func (b *Battle) decide(run *combat.Run) bool {
	if b.Winner = b.victor(); b.Winner == "" {
		return false
	}
	b.Phase, b.Focus, b.Steps = JudgmentPhase, combat.NoPiece, nil
	b.Engine.Settled()
	skill.Announce(b, skill.BattleEnd, skill.Event{})
	run.Renewed = true
	run.Acting(text.Name{})
	if b.Winner == combat.PCs {
		run.Tell(msgVictory)
	} else {
		run.Tell(msgDefeat)
	}
	return true
}

func (b *Battle) victor() combat.Side {
	avengers := b.Avengers()
	switch {
	case b.Boss().Down():
		return combat.PCs
	case len(avengers) > 0 && !slices.ContainsFunc(avengers, func(p *Piece) bool { return !p.Down() }):
		return combat.Enemies
	default:
		return ""
	}
}

var (
	msgHurt     = text.New("　{1}に{2}ダメージ：命運 {3} → {4}", "  {1} takes {2}: fate {3} → {4}")
	msgHealed   = text.New("　{1}：命運 {2} → {3}", "  {1}: fate {2} → {3}")
	msgVanishes = text.New("💥 **{1}**が消滅しました。", "💥 **{1}** vanishes.")
	msgFalls    = text.New("💀 **{1}**は戦闘不能になりました。", "💀 **{1}** is down.")
	msgVictory  = text.New("⚖️ **復讐者の勝利です。** ジャッジメントに移ります。それぞれの「望む執行」を述べてください。いつでも、名前を出さずに一時停止を頼めます。", "⚖️ **The avengers have won.** The judgment follows: state the execution that you want. Anyone can ask for a pause at any time, without being named.")
	msgDefeat   = text.New("⚖️ **復讐者は敗れました。** GMが結末を描写し、戦闘を閉じます。", "⚖️ **The avengers have lost.** The GM narrates the ending and closes the battle.")
	msgReturns  = text.New("🌀 セル{2}に**{1}**が再び現れました（命運 {3}）。", "🌀 **{1}** returns to cell {2} (fate {3}).")
)
