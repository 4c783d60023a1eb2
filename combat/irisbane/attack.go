package irisbane

import (
	"slices"

	"shinpan/combat"
	"shinpan/combat/dice/bcdice"
	"shinpan/combat/pack"
	"shinpan/internal/text"
)

// Formula is an attack check, written as players do: 3@4<=4[+2].
type Formula bcdice.Attack

// maxDice keeps a roll readable, whatever modifiers pile up.
const maxDice = 200

// UnmarshalText reads a formula.
func (f *Formula) UnmarshalText(typed []byte) error {
	attack, err := bcdice.ParseAttack(string(typed))
	*f = Formula(attack)
	return err
}

// MarshalText writes the formula.
func (f Formula) MarshalText() ([]byte, error) { return []byte(f.String()), nil }

func (f Formula) String() string { return bcdice.Attack(f).String() }

func (f *Formula) check(c pack.Checker, _ setting) {
	c.Range(f.Power, -pack.MaxNumber, pack.MaxNumber)
	c.Range(f.Dice, -maxDice, maxDice)
	c.Range(f.Modifier, -pack.MaxNumber, pack.MaxNumber)
}

func (*Formula) intent() intent        { return harms }
func (f *Formula) describe() text.Text { return sayAttack.With(text.Literal(f.String())) }

// modified returns the check as a piece makes it now, within the limits of I5.
func (b *Battle) modified(p *piece, f *Formula) bcdice.Attack {
	attack := bcdice.Attack(*f)
	b.modifiers(p, func(m *Modifier, _ *text.Name) {
		switch m.Stat {
		case AttackPower:
			attack.Power += m.By
		case Dice:
			attack.Dice += m.By
		case Threshold:
			attack.Threshold += m.By
		case DamageDealt:
			attack.Modifier += m.By
		}
	})
	attack.Power = max(attack.Power, 0)
	attack.Dice = min(max(attack.Dice, 0), maxDice)
	attack.Threshold = min(max(attack.Threshold, 1), 6)
	return attack
}

// apply makes one roll for all targets (I8), then lets them respond (I7).
func (f *Formula) apply(b *Battle, run *combat.Run, cause cause, on []*piece) {
	attack := b.modified(cause.source, f)
	if seer, ok := run.Dice.(*foresight); ok {
		seer.expect(attack)
	}
	outcome := attack.Roll(run.By(cause.source.ID))
	targets := make([]combat.PieceID, len(on))
	for i, p := range on {
		targets[i] = p.ID
	}
	if !run.Quiet {
		b.tellModifiers(run, cause.source, AttackPower, Dice, Threshold, DamageDealt)
		tellRoll(run, cause.source.ID, targets, attack, outcome)
	}
	cause.source.expire(func(m applied) bool { return m.Until == UntilAttack && !m.Stat.defensive() })
	b.Steps.Push(&respondStep{targets})
	b.wound(run, cause.source.ID, on, outcome.Damage, true)
}

func tellRoll(run *combat.Run, by combat.PieceID, targets []combat.PieceID, attack bcdice.Attack, outcome bcdice.Outcome) {
	formula, rolled := text.Literal(attack.String()), text.Ints(outcome.Dice)
	roll := combat.Roll{By: by, Targets: slices.Clone(targets), Dice: outcome.Dice, Threshold: attack.Threshold, Verdict: combat.Miss}
	switch {
	case attack.Dice == 0:
		run.TellRoll(roll, msgNoDice, formula)
	case outcome.Successes == 0:
		run.TellRoll(roll, msgNoSuccess, formula, rolled)
	default:
		modifier := text.When(attack.Modifier != 0, text.Words(text.Literal(""), text.Signed(attack.Modifier)))
		roll.Verdict = combat.Hit
		run.TellRoll(roll, msgRoll, formula, rolled, text.Int(outcome.Successes), text.Int(attack.Power), modifier, text.Int(outcome.Damage))
	}
}

var (
	sayAttack    = text.New("攻撃 {1}", "attack {1}")
	msgRoll      = text.New("　🎲 {1} ＞ {2} ＞ 成功{3} × 攻撃力{4}{5} ＝ **{6}ダメージ**", "  🎲 {1} ＞ {2} ＞ {3} {3|success|successes} × power {4}{5} = **{6} damage**")
	msgNoSuccess = text.New("　🎲 {1} ＞ {2} ＞ 成功なし", "  🎲 {1} ＞ {2} ＞ no success")
	msgNoDice    = text.New("　🎲 {1} ＞ 振るダイスがありません", "  🎲 {1} ＞ no dice to roll")
)
