package senretsu

import (
	"shinpan/combat"
	"shinpan/internal/text"
)

// blow is plain damage that someone deals: a splash, a counter or a skill's.
type blow struct {
	Dealer combat.PieceID `json:"dealer"`
	Target combat.PieceID `json:"target"`
	Amount int            `json:"amount"`
	Cause  cause          `json:"cause,omitempty"`
	// Victim is the dealer's answer to the minion prompt.
	Victim combat.Choice `json:"victim,omitempty"`
}

// cause is the skill word behind a blow, if there is one.
type cause string

const (
	bySplash  cause = "splash"
	byCounter cause = "counter"
)

func (*blow) Kind() combat.StepKind { return "blow" }

func (s *blow) Prompts(b *Battle) []combat.Prompt {
	dealer, target := b.fighter(s.Dealer), b.fighter(s.Target)
	if dealer == nil || !target.standing() {
		return nil
	}
	return askVictim(dealer, target, s.Victim)
}

func (s *blow) Answer(_ *Battle, _ *combat.Run, _ combat.PieceID, choice combat.Choice) {
	s.Victim = choice
}

func (s *blow) Run(b *Battle, run *combat.Run) {
	dealer, target := b.fighter(s.Dealer), b.fighter(s.Target)
	if !target.standing() {
		return
	}
	switch {
	case s.Cause == bySplash:
		run.Tell(msgSplashes, target.name())
	case s.Cause == byCounter && dealer != nil:
		run.Tell(msgCounters, dealer.name(), text.Int(s.Amount))
	}
	if !target.loseMinion(run, s.Victim) {
		b.hurt(run, dealer, target, s.Amount)
	}
}

// hurt takes HP away. dealer may be nil. The amount is told in full even if less was left, which
// would give hidden HP away.
func (b *Battle) hurt(run *combat.Run, dealer, target *Fighter, amount int) {
	target.HP.add(-amount)
	if !run.Quiet {
		damage := combat.Damage{To: target.ID, Amount: amount, Downs: target.down()}
		if dealer != nil {
			damage.By = dealer.ID
		}
		run.TellDamage(damage, msgTakesDamage, target.name(), text.Int(amount), b.health(target))
	}
	if !target.down() {
		return
	}
	target.fall(run)
	if dealer.standing() && dealer.Side != target.Side {
		b.Steps.Push(dealer.triggers(Downing, target)...)
	}
}

func (f *Fighter) fall(run *combat.Run) {
	f.Stance = ""
	run.Tell(msgFalls, f.name())
}

// heal restores HP, or takes it away under poison (S24).
func (b *Battle) heal(run *combat.Run, f *Fighter, amount int) {
	if !f.has(Poison) {
		b.restore(run, f, amount)
		return
	}
	run.Warn(f.ID, warnPoison, f.name())
	wasDown := f.down()
	f.HP.add(-amount)
	run.TellDamage(combat.Damage{To: f.ID, Amount: amount, Downs: f.down() && !wasDown}, msgPoisonHurts, f.name(), text.Int(amount), b.health(f))
	if f.down() && !wasDown {
		f.fall(run)
	}
}

// restore tells how much HP really came back, unless that would give hidden HP away.
func (b *Battle) restore(run *combat.Run, f *Fighter, amount int) {
	if !b.hidesHP(f) {
		amount = min(amount, f.HP.Max-f.HP.Now)
	}
	f.HP.add(amount)
	if amount == 0 {
		run.Tell(msgUnhurt, f.name(), b.health(f))
		return
	}
	run.Tell(msgHeals, f.name(), text.Int(amount), b.health(f))
}

// hidesHP is whether the players get only a band for f.
func (b *Battle) hidesHP(f *Fighter) bool {
	return f.Side == combat.Enemies && ruleEnemyHP.In(b.Rules) != exactHP
}

// health is what the table may know of f's HP.
func (b *Battle) health(f *Fighter) text.Text {
	if b.hidesHP(f) {
		return bandOf(f.HP.Now, f.HP.Max).Name()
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
	msgSplashes    = text.New("攻撃が{1}に**波及**します。", "The attack **splashes** onto {1}.")
	msgCounters    = text.New("{1}の**反撃**！（判定値{2}）", "{1} **counters** with the attack’s value, {2}.")
	wordGauge      = text.New("{1}{2}/{3}", "{1} {2}/{3}")
)
