package senretsu

import (
	"cmp"

	"shinpan/combat/pack"
	"shinpan/combat/senretsu/effects"
	"shinpan/internal/text"
)

// Limits on what a pack can say.
const (
	maxAmount  = 99
	maxEffects = 8
	maxDice    = 10
	maxSkills  = 50
	maxItems   = 50
)

// Effect is one thing that a skill does.
type Effect struct {
	Modifiers
	Change
	Summon *Minion `json:"summon,omitempty"`
	// Manual leaves the rest of the skill, as its text describes it, to the GM.
	Manual bool `json:"manual,omitempty"`
}

// Modifiers alter one attack check. The first five are "up to" (S18).
type Modifiers struct {
	Boost  int `json:"boost,omitempty"`
	Frenzy int `json:"frenzy,omitempty"`
	Aim    int `json:"aim,omitempty"`
	Guard  int `json:"guard,omitempty"`
	Evade  int `json:"evade,omitempty"`
	// Roll is added to the dice, and Protect is taken off the damage.
	Roll    int `json:"roll,omitempty"`
	Protect int `json:"protect,omitempty"`
	// Splash is how many further targets can be chosen.
	Splash   int  `json:"splash,omitempty"`
	Critical bool `json:"critical,omitempty"`
	Counter  bool `json:"counter,omitempty"`
	// Cover makes the user the target in an ally's place.
	Cover bool `json:"cover,omitempty"`
	// Element replaces the weapon's.
	Element Element `json:"element,omitempty"`
}

// Change is an effect on characters, as against one on an attack check. It is all that items and
// minions can do.
type Change struct {
	Damage int `json:"damage,omitempty"`
	Heal   int `json:"heal,omitempty"`
	// Dice is how many six-sided dice are added to Damage or Heal.
	Dice    int    `json:"dice,omitempty"`
	Inflict Status `json:"inflict,omitempty"`
	Cure    Remedy `json:"cure,omitempty"`
	// Speed changes until the battle ends.
	Speed   int `json:"speed,omitempty"`
	Mastery int `json:"mastery,omitempty"`
	Mana    int `json:"mana,omitempty"`
	// Score and Faith are always the user's own. Score is gained only if the target is an
	// opponent that has gone down (S33).
	Score int `json:"score,omitempty"`
	Faith int `json:"faith,omitempty"`
	// Move is the line to move to.
	Move      int  `json:"move,omitempty"`
	Topple    bool `json:"topple,omitempty"`
	ExtraTurn bool `json:"extra_turn,omitempty"`

	To Recipient `json:"to,omitempty"`
	// Per multiplies the effect's amounts by one of the user's stats.
	Per Stat       `json:"per,omitempty"`
	If  *Condition `json:"if,omitempty"`
}

// Recipient says who gets an effect. Empty means ToTarget.
type Recipient string

// The recipients. Allies include the user.
const (
	ToTarget    Recipient = "target"
	ToSelf      Recipient = "self"
	ToAllies    Recipient = "allies"
	ToOpponents Recipient = "opponents"
)

var recipients = glossary[Recipient]{
	term(ToTarget, "対象", "target"), term(ToSelf, "自分", "self"),
	term(ToAllies, "味方全員", "all allies"), term(ToOpponents, "敵全員", "all opponents"),
}

// Words implements pack.Enum.
func (Recipient) Words() []string { return recipients.words() }

// Name returns our word for the recipient.
func (r Recipient) Name() text.Name { return recipients.name(r) }

// Condition must hold in every part that it gives. It reads no number of the target's, since
// those may be hidden from the user.
type Condition struct {
	Stat         Stat   `json:"stat,omitempty"`
	AtLeast      *int   `json:"at_least,omitempty"`
	AtMost       *int   `json:"at_most,omitempty"`
	Status       Status `json:"status,omitempty"`
	TargetStatus Status `json:"target_status,omitempty"`
}

// Minion is what a skill summons to its owner's side (S34). With effects, it acts by itself whenever its timing comes.
type Minion struct {
	ID   pack.ID   `json:"id"`
	Name text.Name `json:"name"`
	// Timing is its owner's TurnEnd if left out.
	Timing  Timing    `json:"timing,omitempty"`
	Target  Targeting `json:"target,omitempty"`
	Effects []Change  `json:"effects,omitempty"`
}

func (m *Minion) timing() Timing { return cmp.Or(m.Timing, TurnEnd) }

// bare is the change without the fields that only qualify it.
func (c Change) bare() Change {
	c.To, c.Per, c.If, c.Dice = "", "", nil, 0
	return c
}

// needsTarget is whether the change does anything to the skill's target.
func (c *Change) needsTarget() bool {
	bare := c.bare()
	bare.Score, bare.Faith = 0, 0
	return c.aimed() && bare != Change{}
}

func (c *Change) aimed() bool { return c.To == "" || c.To == ToTarget }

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
			c.At(field.name).Fail(msgWrongTiming, text.Literal(field.name), text.Literal(field.timing), field.word, field.timing.Name())
		}
	}
	c.At("roll").Range(m.Roll, -maxAmount, maxAmount)
	checkWord(c.At("element"), string(m.Element))
}

func (c *Change) check(at pack.Checker) {
	if c.bare() == (Change{}) && c.Dice == 0 {
		at.Fail(msgNoEffect)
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
		at.At("dice").Fail(msgLoneDice)
	}
	if c.Per == HP {
		at.At("per").Fail(msgPerHP)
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
		c.Fail(msgBadCondition)
	}
	if cond.AtLeast != nil && cond.AtMost != nil {
		c.At("at_most").Range(*cond.AtMost, *cond.AtLeast, pack.MaxNumber)
	}
}

func (m *Minion) check(c pack.Checker) {
	c.At("id").ID(m.ID)
	c.At("name").Name(m.Name)
	if !m.timing().triggered() {
		c.At("timing").Fail(msgMinionTiming)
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

	msgNoEffect     = text.New("この効果には内容がありません。「回復10」（`heal: 10`）のように、何をするかを書いてください。", "This effect does nothing. Say what it does, as in `heal: 10`.")
	msgWrongTiming  = text.New("「{3}」（{1}）は、このタイミングのスキルには書けません。タイミングを「{4}」（{2}）にしてください。", "A skill of this timing cannot have {3}. Make its timing {2} (“{4}”), or remove {1}.")
	msgLoneDice     = text.New("ダイス（dice）は、1以上の「ダメージ」（damage）か「回復」（heal）のどちらか一方と一緒に書いてください。", "Give dice together with either damage or heal, of 1 or more.")
	msgPerHP        = text.New("「HPごと」（per: hp）は使えません。「マナごと」（mana）、「スコアごと」（score）、「信仰ごと」（faith）などにしてください。", "per cannot be hp. Use mana, score, faith or another stat.")
	msgBadCondition = text.New("条件には、「HP10以下」のような能力値と範囲（stat と、at_least か at_most）か、「自分が毒」（status）、「対象が毒」（target_status）のような状態を書いてください。", "A condition needs stat with at_least or at_most, or status, or target_status.")
	msgMinionTiming = text.New("ミニオンのタイミングに「攻撃時」（attack）、「防御時」（defense）、「いつでも」（any）は使えません。「ターン終了時」（turn_end）などを指定してください。", "A minion’s timing cannot be attack, defense or any. Use one such as turn_end.")
)
