package senretsu

import (
	"shinpan/combat"
	"shinpan/combat/skill"
	"shinpan/internal/cond"
	"shinpan/internal/text"
)

// Hurt implements skill.World. The amount is told in full even if less was left, which would give
// hidden HP away.
func (b *Battle) Hurt(run *combat.Run, dealer combat.PieceID, p skill.Piece, amount int) {
	f := p.(*Fighter)
	if f.HP.add(-amount); !run.Quiet {
		run.TellDamage(combat.Damage{By: dealer, To: f.ID, Amount: amount, Downs: f.Down()}, msgTakesDamage, f.Name, text.Int(amount), b.Health(f))
	}
}

// Fall implements skill.World.
func (*Battle) Fall(run *combat.Run, p skill.Piece) {
	f := p.(*Fighter)
	f.Stance = ""
	run.Tell(msgFalls, f.Name)
}

// Restore implements skill.World. Under poison it takes HP away (S24). It tells how much really came
// back, unless that would give hidden HP away.
func (b *Battle) Restore(run *combat.Run, p skill.Piece, amount int) int {
	f := p.(*Fighter)
	had := f.HP.Now
	if f.Has(Poison) {
		f.HP.add(-amount)
		run.Warn(f.ID, warnPoison, f.Name)
		run.Outcome.Hurt(f.ID, amount)
		run.TellDamage(combat.Damage{To: f.ID, Amount: amount, Downs: f.Down() && had > 0}, msgPoisonHurts, f.Name, text.Int(amount), b.Health(f))
		return -amount
	}
	if f.HP.add(amount); !b.HidesHP(f) {
		amount = f.HP.Now - had
	}
	if amount == 0 {
		run.Tell(cond.Either(had == f.HP.Max && !b.HidesHP(f), msgUnhurt, msgUnhealed), f.Name, b.Health(f))
	} else {
		run.Tell(msgHeals, f.Name, text.Int(amount), b.Health(f))
	}
	return amount
}

// HidesHP is whether the players get only a band for f.
func (b *Battle) HidesHP(f *Fighter) bool {
	return f.Side == combat.Enemies && ruleEnemyHP.In(b.Rules) != exactHP
}

// Health is what the table may know of f's HP.
func (b *Battle) Health(f *Fighter) text.Text {
	if b.HidesHP(f) {
		return f.Band().Name()
	}
	return f.HP.Text(HP)
}

// Text words the gauge as one of a stat.
func (g Gauge) Text(stat Stat) text.Text {
	return wordGauge.With(stat.Name(), text.Int(g.Now), text.Int(g.Max))
}

var (
	msgTakesDamage = text.New("💥 {1}に**{2}**ダメージ（{3}）", "💥 {1} takes **{2}** damage ({3})")
	msgFalls       = text.New("**{1}は倒れました。**", "**{1} goes down.**")
	msgHeals       = text.New("{1}のHPが**{2}**回復（{3}）", "{1} heals **{2}** ({3})")
	msgUnhurt      = text.New("{1}のHPは減っていないため、回復しません（{2}）", "{1} has no HP to get back ({2})")
	msgUnhealed    = text.New("{1}のHPは回復しません（{2}）", "{1} gets no HP back ({2})")
	msgPoisonHurts = text.New("{1}は毒のため、回復する代わりにHPを**{2}**失いました（{3}）", "{1} is poisoned, and loses **{2}** HP instead of healing ({3})")
	wordGauge      = text.New("{1}{2}/{3}", "{1} {2}/{3}")
	warnPoison     = text.New("{1}は毒のため、回復する代わりにHPを失います。", "{1} is poisoned, and would lose HP instead of healing.")
)
