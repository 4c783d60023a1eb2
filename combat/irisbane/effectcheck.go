package irisbane

import (
	"shinpan/combat/pack"
	"shinpan/combat/skill"
	"shinpan/internal/text"
)

// effectScope is what kind of skill or power an effect is written in.
type effectScope struct {
	lasting  bool // a constant effect or a passive skill
	defense  bool
	standing bool // works while its domain stands
}

func checkEffects(c pack.Checker, effects []Effect, wording text.Name, where effectScope) {
	if len(effects) == 0 && wording.OrNil() == nil {
		c.At("effects").Fail(faultNoEffects)
	}
	c.At("effects").Count(len(effects), 0, MaxEffects)
	for i := range effects {
		effects[i].check(c.At("effects").Item(i), where)
	}
}

func (e *Effect) check(c pack.Checker, where effectScope) {
	count := 0
	given := func(field string, set bool, check func(pack.Checker)) {
		if !set {
			return
		}
		count++
		check(c.At(field))
		if where.lasting && e.Modify == nil && e.Manual.OrNil() == nil {
			c.At(field).Fail(faultNotLasting)
		}
	}
	positive := func(n int) func(pack.Checker) { return func(c pack.Checker) { c.Range(n, 1, pack.MaxNumber) } }
	given("attack", e.Attack != nil, e.Attack.check)
	given("damage", e.Damage != 0, positive(e.Damage))
	given("heal", e.Heal != 0, positive(e.Heal))
	given("reduce", e.Reduce != 0, positive(e.Reduce))
	given("modify", e.Modify != nil, func(c pack.Checker) { e.Modify.check(c, where) })
	given("gain", e.Gain != nil, e.Gain.check)
	given("lose", e.Lose != nil, e.Lose.check)
	given("move", e.Move != "", func(pack.Checker) {})
	given("face", e.Face != "", func(pack.Checker) {})
	given("manual", e.Manual != text.Name{}, func(c pack.Checker) { c.Text(e.Manual) })
	if e.Reduce != 0 && !where.defense {
		c.At("reduce").Fail(faultReduce)
	}
	if count != 1 {
		c.Fail(faultOneEffect)
	}
	e.When.check(c.At("when"))
}

func (f *Formula) check(c pack.Checker) {
	c.Range(f.Power, -pack.MaxNumber, pack.MaxNumber)
	c.Range(f.Dice, -skill.MaxDice, skill.MaxDice)
	c.Range(f.Modifier, -pack.MaxNumber, pack.MaxNumber)
}

func (m *Modifier) check(c pack.Checker, where effectScope) {
	c.At("by").Range(m.By, -pack.MaxNumber, pack.MaxNumber)
	switch {
	case m.Stat == "" || m.By == 0:
		c.Fail(faultEmptyModifier)
	case m.Until == UntilDomain && !where.standing:
		c.At("until").Fail(faultUntilDomain)
	case where.lasting && m.Until != "" && m.Until != UntilDomain:
		c.At("until").Fail(faultUntilLasting)
	}
}

func (a *Amounts) check(c pack.Checker) {
	c.At("rhythm").Range(a.Rhythm, 0, MaxRhythm)
	c.At("bursts").Range(a.Bursts, 0, maxBursts)
	if *a == (Amounts{}) {
		c.Fail(faultNoAmounts)
	}
}

func (w *Condition) check(c pack.Checker) {
	if w == nil {
		return
	}
	if (*w == Condition{Of: w.Of}) {
		c.Fail(faultEmptyCondition)
	}
	if w.Face != 0 {
		c.At("face").Range(w.Face, 1, 6)
	}
	if w.Cell != nil {
		c.At("cell").Range(*w.Cell, Center, ringSize)
	}
	c.At("vanished").Range(w.Vanished, 0, ringSize)
	c.At("fate_at_most").Range(w.FateAtMost, 0, pack.MaxNumber)
}

var (
	faultNoEffects      = text.New("効果がありません。効果（effects）を書くか、GMが手で処理する説明文（text）を書いてください。", "There is no effect. Write effects, or a text for the GM to apply by hand.")
	faultOneEffect      = text.New("ひとつの効果には attack・damage・heal・reduce・modify・gain・lose・move・face・manual のうちひとつだけを、0 以外の値で書いてください。", "An effect takes exactly one of attack, damage, heal, reduce, modify, gain, lose, move, face and manual, with a value other than 0.")
	faultNotLasting     = text.New("常時の効果に書けるのは、数値の補正（modify）か説明文（manual）だけです。", "What is always on can only be a modifier (modify) or a text (manual).")
	faultReduce         = text.New("軽減（reduce）は防御スキルにだけ書けます。タイミングを「防御」（defense）にしてください。", "reduce is only for defense skills (timing: defense).")
	faultEmptyModifier  = text.New("補正には stat と、0 以外の by が必要です。例：{stat: power, by: 1}", "A modifier needs a stat, and a by other than 0, as in {stat: power, by: 1}.")
	faultUntilDomain    = text.New("「領域がある間」（until: domain）は、領域の基本効果と常時効果にだけ書けます。", "until: domain is only for a domain’s basic and constant effects.")
	faultUntilLasting   = text.New("常時の効果に期間（until）は付けられません。期間を消してください。", "What is always on has no duration. Remove until.")
	faultNoAmounts      = text.New("rhythm か bursts に 1 以上の数を書いてください。", "Give rhythm or bursts a number of 1 or more.")
	faultEmptyCondition = text.New("条件が空です。face・cell・vanished・fate_at_most のどれかを書くか、when を消してください。", "The condition is empty. Give face, cell, vanished or fate_at_most, or remove when.")
)
