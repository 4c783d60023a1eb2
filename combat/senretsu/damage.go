package senretsu

import (
	"shinpan/combat"
	"shinpan/combat/skill"
	"shinpan/internal/text"
)

// Hurt implements skill.World. The amount is told in full even if less was left, which would give
// hidden HP away.
func (b *Battle) Hurt(run *combat.Run, dealer combat.PieceID, p skill.Piece, amount int) {
	f := p.(*Fighter)
	if f.HP.add(-amount); !run.Quiet {
		run.TellDamage(combat.Damage{By: dealer, To: f.ID, Amount: amount, Downs: f.down()}, msgTakesDamage, f.name(), text.Int(amount), b.health(f))
	}
}

// Fall implements skill.World.
func (*Battle) Fall(run *combat.Run, p skill.Piece) {
	f := p.(*Fighter)
	f.Stance = ""
	run.Tell(msgFalls, f.name())
}

// Restore implements skill.World. Under poison it takes HP away (S24). It tells how much really came
// back, unless that would give hidden HP away.
func (b *Battle) Restore(run *combat.Run, p skill.Piece, amount int) int {
	f := p.(*Fighter)
	had := f.HP.Now
	if f.has(Poison) {
		f.HP.add(-amount)
		run.Warn(f.ID, warnPoison, f.name())
		run.Outcome.Hurt(f.ID, amount)
		run.TellDamage(combat.Damage{To: f.ID, Amount: amount, Downs: f.down() && had > 0}, msgPoisonHurts, f.name(), text.Int(amount), b.health(f))
		return -amount
	}
	if f.HP.add(amount); !b.hidesHP(f) {
		amount = f.HP.Now - had
	}
	if amount == 0 {
		run.Tell(msgUnhurt, f.name(), b.health(f))
	} else {
		run.Tell(msgHeals, f.name(), text.Int(amount), b.health(f))
	}
	return amount
}

func (f *Fighter) band() Band { return bandOf(f.HP.Now, f.HP.Max) }

// hidesHP is whether the players get only a band for f.
func (b *Battle) hidesHP(f *Fighter) bool {
	return f.Side == combat.Enemies && ruleEnemyHP.In(b.Rules) != exactHP
}

// health is what the table may know of f's HP.
func (b *Battle) health(f *Fighter) text.Text {
	if b.hidesHP(f) {
		return f.band().Name()
	}
	return f.HP.describe(HP)
}

func (g Gauge) describe(stat Stat) text.Text {
	return wordGauge.With(stat.Name(), text.Int(g.Now), text.Int(g.Max))
}

var (
	msgTakesDamage = text.New("💥 {1}に**{2}**ダメージ（{3}）", "💥 {1} takes **{2}** damage ({3})")
	msgFalls       = text.New("**{1}は倒れました。**", "**{1} goes down.**")
	msgHeals       = text.New("{1}のHPが**{2}**回復（{3}）", "{1} heals **{2}** ({3})")
	msgUnhurt      = text.New("{1}のHPは減っていないため、回復しません（{2}）", "{1} has no HP to get back ({2})")
	msgPoisonHurts = text.New("{1}は毒のため、回復する代わりにHPを**{2}**失いました（{3}）", "{1} is poisoned, and loses **{2}** HP instead of healing ({3})")
	wordGauge      = text.New("{1}{2}/{3}", "{1} {2}/{3}")
)
