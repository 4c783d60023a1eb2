package senretsu

import (
	"cmp"

	"shinpan/combat/card"
	"shinpan/combat/pack"
	"shinpan/internal/text"
)

// Skill is a skill. With a text and no effects, it is paid for and the GM applies the outcome.
type Skill struct {
	pack.Head
	card.Written
	// Portrait is what its owner looks like once the skill has given it a new form.
	pack.Portrait
	// Type is Passive if left out, and Timing is Anytime.
	Type   SkillType `json:"type,omitempty"`
	Timing Timing    `json:"timing,omitempty"`
	// Target is whom the user can pick. Left out, it is anyone for a skill of timing Anytime, and
	// otherwise the other party to the event, or the user if there is none.
	Target Targeting  `json:"target,omitempty"`
	Cost   Cost       `json:"cost,omitzero"`
	If     *Condition `json:"if,omitempty"`
	// PerRound is 1 if left out (S16). PerBattle is then unlimited.
	PerRound  int      `json:"per_round,omitempty"`
	PerBattle int      `json:"per_battle,omitempty"`
	Effects   []Effect `json:"effects,omitempty"`
}

// Cost is what a skill demands beyond mastery (S32).
type Cost struct {
	HP    int `json:"hp,omitempty"`
	Mana  int `json:"mana,omitempty"`
	Score int `json:"score,omitempty"`
	Faith int `json:"faith,omitempty"`
	// Item is a consumable, of which one is used up.
	Item pack.ID `json:"item,omitempty"`
}

// SkillType says whether a skill costs mastery (S17).
type SkillType string

const (
	Passive SkillType = "passive"
	Active  SkillType = "active"
)

var skillTypes = glossary[SkillType]{term(Passive, "常在型", "passive"), term(Active, "行動型", "active")}

// Words implements pack.Enum.
func (SkillType) Words() []string { return skillTypes.words() }

// Name returns the game's word for the type.
func (t SkillType) Name() text.Name { return skillTypes.name(cmp.Or(t, Passive)) }

// Timing says when a skill can be used.
type Timing string

// The timings. Those from TurnStart on are triggers: the bot brings the skill up by itself.
const (
	OnAttack     Timing = "attack"
	OnDefense    Timing = "defense"
	Anytime      Timing = "any"
	TurnStart    Timing = "turn_start"
	TurnEnd      Timing = "turn_end"
	RoundStart   Timing = "round_start"
	RoundEnd     Timing = "round_end"
	WhenHit      Timing = "when_hit"
	Downing      Timing = "downing"
	AllyAttacked Timing = "ally_attacked"
)

var timings = glossary[Timing]{
	term(OnAttack, "攻撃時", "on attack"), term(OnDefense, "防御時", "on defense"), term(Anytime, "いつでも", "any time"),
	term(TurnStart, "ターン開始時", "at turn start"), term(TurnEnd, "ターン終了時", "at turn end"),
	term(RoundStart, "ラウンド開始時", "at round start"), term(RoundEnd, "ラウンド終了時", "at round end"),
	term(WhenHit, "被弾時", "when hit"), term(Downing, "撃破時", "on downing an opponent"),
	term(AllyAttacked, "味方への攻撃時", "when an ally is attacked"),
}

// Words implements pack.Enum.
func (Timing) Words() []string { return timings.words() }

// Name returns our word for the timing.
func (t Timing) Name() text.Name { return timings.name(cmp.Or(t, Anytime)) }

func (t Timing) triggered() bool { return t != OnAttack && t != OnDefense && t != Anytime }

// Targeting says whom a skill can be aimed at.
type Targeting string

// The targetings. All but AtFallen mean someone standing, and an ally can be the user.
const (
	AtAnyone   Targeting = "anyone"
	AtSelf     Targeting = "self"
	AtAlly     Targeting = "ally"
	AtOpponent Targeting = "opponent"
	AtFallen   Targeting = "fallen"
)

var targetings = glossary[Targeting]{
	term(AtAnyone, "誰でも", "anyone"), term(AtSelf, "自分", "self"), term(AtAlly, "味方", "an ally"),
	term(AtOpponent, "敵", "an opponent"), term(AtFallen, "戦闘不能の味方", "an ally who is down"),
}

// Words implements pack.Enum.
func (Targeting) Words() []string { return targetings.words() }

// Name returns our word for the targeting.
func (t Targeting) Name() text.Name { return targetings.name(t) }

// Kind implements pack.Entry.
func (*Skill) Kind() pack.Kind { return pack.Skills }

// Check implements pack.Entry.
func (s *Skill) Check(c pack.Checker) {
	if s.Target != "" && (s.Timing == OnAttack || s.Timing == OnDefense) {
		c.At("target").Fail(faultCheckIsTarget)
	}
	cost := c.At("cost")
	cost.At("hp").Range(s.Cost.HP, 0, pack.MaxNumber)
	cost.At("mana").Range(s.Cost.Mana, 0, pack.MaxNumber)
	cost.At("score").Range(s.Cost.Score, 0, pack.MaxNumber)
	cost.At("faith").Range(s.Cost.Faith, 0, pack.MaxNumber)
	optionalRef(cost.At("item"), Items, s.Cost.Item)
	s.If.check(c.At("if"))
	c.At("per_round").Range(s.PerRound, 0, maxAmount)
	c.At("per_battle").Range(s.PerBattle, 0, maxAmount)
	c.At("effects").Count(len(s.Effects), 0, maxEffects)
	for i := range s.Effects {
		s.Effects[i].check(c.At("effects").Item(i), s.timing())
	}
	s.CheckAlone(c, s.Type != "" || s.Timing != "" || s.Target != "" || s.Cost != Cost{} || s.If != nil || s.PerRound+s.PerBattle != 0 || s.Effects != nil,
		"type", "timing", "target", "cost", "if", "per_round", "per_battle", "effects")
	checkDoesSomething(c, &s.Head, s.IsCard() || len(s.Effects) > 0)
}

func checkDoesSomething(c pack.Checker, head *pack.Head, does bool) {
	if !does && head.Text == (text.Name{}) {
		c.At("effects").Fail(faultDoesNothing)
	}
}

func optionalRef(c pack.Checker, kind pack.Kind, id pack.ID) {
	if id != "" {
		c.Ref(kind, id)
	}
}

func (s *Skill) timing() Timing { return cmp.Or(s.Timing, Anytime) }

func (s *Skill) any(holds func(*Effect) bool) bool {
	for i := range s.Effects {
		if holds(&s.Effects[i]) {
			return true
		}
	}
	return false
}

// manual is whether the GM has to apply some of the outcome.
func (s *Skill) manual() bool {
	return len(s.Effects) == 0 || s.any(func(e *Effect) bool { return e.Manual })
}

var (
	faultCheckIsTarget = text.New("「攻撃時」（attack）や「防御時」（defense）のスキルは攻撃判定を対象にします。対象（target）の指定は消してください。", "A skill of timing attack or defense targets the attack check. Remove target.")
	faultDoesNothing   = text.New("効果も説明もありません。効果（effects）か、GMに処理してもらう説明文（text）を書いてください。", "This has no effects and no text. Give effects, or a text for the GM to apply.")
)

// Unportrayed implements pack.Unportrayed. A skill's portrait is for the new form that its card gives.
func (s *Skill) Unportrayed() bool {
	return s.Portrait == pack.Portrait{} && !reader.GivesForm(&s.Written, s.Name)
}
