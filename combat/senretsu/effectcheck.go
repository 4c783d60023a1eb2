package senretsu

import (
	"shinpan/combat/pack"
	"shinpan/combat/senretsu/effects"
	"shinpan/internal/text"
)

func (e *Effect) check(c pack.Checker, timing Timing) {
	if e.Modifiers == (Modifiers{}) && e.Summon == nil && !e.Manual {
		e.Change.check(c)
		return
	}
	e.checkAmounts(c)
	e.Modifiers.check(c, timing)
	if e.Summon != nil {
		e.Summon.check(c.At("summon"))
	}
}

func (m *Modifiers) check(c pack.Checker, timing Timing) {
	attack, defense, ally := timing == OnAttack, timing == OnDefense, timing == AllyAttacked
	for _, field := range []struct {
		name        string
		word        text.Text
		amount      int
		given, fits bool
		timing      Timing
	}{
		{"boost", statName(effects.Boost), m.Boost, false, attack, OnAttack},
		{"frenzy", statName(effects.Frenzy), m.Frenzy, false, attack, OnAttack},
		{"aim", statName(effects.Aim), m.Aim, false, attack, OnAttack},
		{"splash", effects.Game.Word(effects.Splashes).Name, m.Splash, false, attack, OnAttack},
		{"critical", wordCritical, 0, m.Critical, attack, OnAttack},
		{"element", wordAnyElement, 0, m.Element != "", attack, OnAttack},
		{"roll", statName(effects.Roll), 0, m.Roll != 0, attack || defense || ally, OnAttack},
		{"guard", Guarding.Name(), m.Guard, false, defense || ally, OnDefense},
		{"evade", Evading.Name(), m.Evade, false, defense || ally, OnDefense},
		{"protect", statName(effects.Protect), m.Protect, false, defense || ally, OnDefense},
		{"counter", wordCounter, 0, m.Counter, defense || ally, OnDefense},
		{"cover", wordCover, 0, m.Cover, ally, AllyAttacked},
	} {
		c.At(field.name).Range(field.amount, 0, maxAmount)
		if (field.given || field.amount != 0) && !field.fits {
			c.At(field.name).Fail(faultWrongTiming, text.Literal(field.name), text.Literal(field.timing), field.word, field.timing.Name())
		}
	}
	c.At("roll").Range(m.Roll, -maxAmount, maxAmount)
	checkWord(c.At("element"), string(m.Element))
}

func (c *Change) check(at pack.Checker) {
	if c.bare() == (Change{}) && c.Dice == 0 {
		at.Fail(faultNoEffect)
	}
	c.checkAmounts(at)
}

func (c *Change) checkAmounts(at pack.Checker) {
	at.At("damage").Range(c.Damage, 0, pack.MaxNumber)
	at.At("heal").Range(c.Heal, 0, pack.MaxNumber)
	at.At("dice").Range(c.Dice, 0, maxDice)
	at.At("speed").Range(c.Speed, -maxAmount, maxAmount)
	at.At("mastery").Range(c.Mastery, -maxAmount, maxAmount)
	at.At("mana").Range(c.Mana, -maxAmount, maxAmount)
	at.At("score").Range(c.Score, -maxAmount, maxAmount)
	at.At("faith").Range(c.Faith, -maxAmount, maxAmount)
	if c.Move != 0 {
		at.At("move").Range(c.Move, 1, Lines)
	}
	if c.Dice > 0 && (c.Damage > 0) == (c.Heal > 0) {
		at.At("dice").Fail(faultLoneDice)
	}
	if c.Per == HP {
		at.At("per").Fail(faultPerHP)
	}
	c.If.check(at.At("if"))
}

func checkChanges(c pack.Checker, changes []Change) {
	c.Count(len(changes), 0, maxEffects)
	for i := range changes {
		changes[i].check(c.Item(i))
	}
}

func (cond *Condition) check(c pack.Checker) {
	if cond == nil {
		return
	}
	bounded := cond.AtLeast != nil || cond.AtMost != nil
	if bounded != (cond.Stat != "") || *cond == (Condition{}) {
		c.Fail(faultBadCondition)
	}
	if cond.AtLeast != nil && cond.AtMost != nil {
		c.At("at_most").Range(*cond.AtMost, *cond.AtLeast, pack.MaxNumber)
	}
}

func (m *Minion) check(c pack.Checker) {
	c.At("id").ID(m.ID)
	c.At("name").Name(m.Name)
	if !m.timing().triggered() {
		c.At("timing").Fail(faultMinionTiming)
	}
	checkChanges(c.At("effects"), m.Effects)
}

// checkWord checks a free word, such as a category or an element. It may be empty.
func checkWord(c pack.Checker, word string) {
	if word != "" {
		c.Name(text.Named(word))
	}
}

var (
	wordCounter    = text.New("反撃", "counter")
	wordCover      = text.New("かばう", "cover")
	wordAnyElement = text.New("属性", "element")

	faultNoEffect     = text.New("この効果には内容がありません。「回復10」（`heal: 10`）のように、何をするかを書いてください。", "This effect does nothing. Say what it does, as in `heal: 10`.")
	faultWrongTiming  = text.New("「{3}」（{1}）は、このタイミングのスキルには書けません。タイミングを「{4}」（{2}）にしてください。", "A skill of this timing cannot have {3}. Make its timing {2} (“{4}”), or remove {1}.")
	faultLoneDice     = text.New("ダイス（dice）は、1以上の「ダメージ」（damage）か「回復」（heal）のどちらか一方と一緒に書いてください。", "Give dice together with either damage or heal, of 1 or more.")
	faultPerHP        = text.New("「HPごと」（per: hp）は使えません。「マナごと」（mana）、「スコアごと」（score）、「信仰ごと」（faith）などにしてください。", "per cannot be hp. Use mana, score, faith or another stat.")
	faultBadCondition = text.New("条件には、「HP10以下」のような能力値と範囲（stat と、at_least か at_most）か、「自分が毒」（status）、「対象が毒」（target_status）のような状態を書いてください。", "A condition needs stat with at_least or at_most, or status, or target_status.")
	faultMinionTiming = text.New("ミニオンのタイミングに「攻撃時」（attack）、「防御時」（defense）、「いつでも」（any）は使えません。「ターン終了時」（turn_end）などを指定してください。", "A minion’s timing cannot be attack, defense or any. Use one such as turn_end.")
)
