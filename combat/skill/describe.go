package skill

import (
	"shinpan/combat/pack"
	"shinpan/internal/cond"
	"shinpan/internal/text"
)

// Describer words skills. What it says in either language reads back as the same skill, so the
// read-back is also the notation in which anything can be said.
type Describer struct {
	Game *Game
	// Moment is that of the ability at hand, which says what to call the event's parties.
	Moment Moment
	// Names has the names of pieces for some roles, where the words are about what is happening now.
	Names map[Role]text.Text
	// left is whether it is something that a card leaves behind, which has no limit by default.
	left bool
}

// Skill words each ability on a line of its own.
func (d Describer) Skill(s *Skill) text.Text {
	lines := make([]text.Text, len(s.Abilities))
	for i := range s.Abilities {
		lines[i] = d.Ability(&s.Abilities[i])
	}
	return text.Lines(lines...)
}

// Ability says when an ability works, who pays what, how often, and what it does.
func (d Describer) Ability(a *Ability) text.Text {
	d.Moment = a.On.Moment
	field := func(label, value text.Text) text.Text { return text.When(value != nil, text.Pair(label, value)) }
	var manner text.Text
	switch {
	case a.OfMark:
		manner = wordOfMark
	case a.On.Moment != OnUse && a.On.Moment != Constant:
		manner = cond.Either(a.Asks, wordAsked, wordUnasked)
	}
	limit := d.Limit(a.Limit)
	if limit == nil && a.On.Moment != Constant && d.Game.OncePerRound && !d.left {
		limit = wordUnlimited
	}
	return text.Join(sayAndField,
		field(labelWhen, text.Aside(d.Trigger(&a.On), manner)),
		field(labelCost, text.List(d.Game.Word(a.Spends).Name.OrNil(), d.Costs(a.Costs))),
		field(labelLimit, limit),
		text.When(a.Keeps, sayKept),
		field(labelIf, d.If(a.If)),
		field(labelEffect, d.Effects(a.Effects)))
}

var sayKept = text.New("このアイテムは消費されない", "the item is not used up")

// Limit words a limit, or returns nil.
func (d Describer) Limit(limit Limit) text.Text {
	if limit == (Limit{}) {
		return nil
	}
	per := func(message *text.Message, n int) text.Text { return text.When(n > 0, message.With(text.Int(n))) }
	return text.List(per(sayPerTurn, limit.Turn), per(sayPerRound, limit.Round), per(sayPerBattle, limit.Battle),
		per(sayPerSession, limit.Session), per(sayPerDay, limit.Day))
}

// Effects words effects as sentences.
func (d Describer) Effects(effects []Effect) text.Text {
	var sentences []text.Text
	for i := range effects {
		if said := d.Effect(&effects[i]); said != nil {
			sentences = append(sentences, saySentence.With(said))
		}
	}
	return pack.Sentences(sentences...)
}

// Effect words one effect, with how long it lasts.
func (d Describer) Effect(e *Effect) text.Text {
	said := d.Game.Definition(e.Kind).Describe(d, e)
	if e.By != nil && !d.Game.Definition(e.Kind).Strikes {
		said = sayChosenBy.With(d.Someone(e.By), said)
	}
	if e.Bound != nil {
		said = text.Aside(said, cond.Either(e.Amount.Negative() || e.Sets, sayFloor, sayCap).With(d.Amount(e.Bound)))
	}
	if e.Alone {
		said = text.Aside(said, wordAlone)
	}
	if e.If != nil && e.Kind != Branch {
		// It is tested as the change counts, and not at the ability's own moment.
		said = sayWhenever.With(Describer{Game: d.Game, Moment: Constant}.If(e.If), said)
	}
	if until := d.Until(e.Until); until != nil && e.Kind != Grant && (e.Until.End != EndOfCheck || e.Kind == Modify && e.Who != nil) {
		return sayLasts.With(until, said)
	}
	return said
}

// Striking adds to the wording of an attack or damage who makes it, and what changes it as it starts.
func (d Describer) Striking(e *Effect, said text.Text) text.Text {
	if e.By != nil {
		said = sayDoneBy.With(d.Someone(e.By), said)
	}
	if e.Then != nil {
		said = sayWith.With(said, d.Block(e.Then))
	}
	return said
}

// Block words effects as one bracketed unit.
func (d Describer) Block(effects []Effect) text.Text { return sayBlock.With(d.Effects(effects)) }

// Abilities words abilities as one bracketed unit.
func (d Describer) Abilities(abilities []Ability) text.Text {
	said := make([]text.Text, len(abilities))
	d.left = true
	for i := range abilities {
		said[i] = d.Ability(&abilities[i])
	}
	return sayBlock.With(pack.Sentences(said...))
}

// Brief words what lasts in a few characters, without whom it is on.
func (d Describer) Brief(e *Effect) text.Text {
	until := cond.Either(e.Until.End == EndOfCheck, nil, d.UntilOnHolder(e.Until))
	if e.Until.Once != "" && e.Until.End == EndOfBattle {
		until = onceNames[e.Until.Once]
	}
	if e.Kind != Modify && (e.Kind == Immune || d.Game.Definition(e.Kind).Term != nil) {
		return text.Aside(d.Term(e), until)
	}
	if e.Kind != Modify {
		bare := *e
		bare.Who = cond.Either(e.Who == nil, nil, The(Each))
		return text.Aside(d.Game.Definition(e.Kind).Describe(d, &bare), until)
	}
	name := d.Name(e.Stat, e.Name)
	switch {
	case e.Sets:
		return text.Aside(sayBecomes.With(name, d.Amount(e.Amount)), until)
	case d.Game.Stat(e.Stat).SkillWord:
		return text.Aside(sayStatChange.With(name, d.Amount(e.Amount)), until)
	}
	return text.Aside(sayStatChange.With(name, d.Signed(e.Amount)), until)
}

// Term words what is declared on a check as briefly as its kind allows.
func (d Describer) Term(e *Effect) text.Text {
	definition := d.Game.Definition(e.Kind)
	switch {
	case e.Kind == Modify:
		return d.Brief(e)
	case definition.Term != nil:
		return definition.Term(d, e)
	}
	return definition.Describe(d, e)
}

// Name words a stat, or the counter, item or stat of the table's own that has a name.
func (d Describer) Name(stat Stat, name string) text.Text {
	switch stat {
	case Own:
		return sayOwn.With(text.Literal(name))
	case Counter:
		return sayNamed.With(text.Literal(name))
	case Item:
		return sayItem.With(text.Literal(name))
	}
	return d.Game.Stat(stat).Name
}

var (
	labelWhen   = text.New("タイミング", "When")
	labelCost   = text.New("コスト", "Cost")
	labelLimit  = text.New("制限", "Limit")
	labelIf     = text.New("条件", "If")
	labelEffect = text.New("効果", "Effect")

	wordAlone     = text.New("重複しない", "does not stack")
	wordAsked     = text.New("使うか選べる", "optional")
	wordUnasked   = text.New("自動", "automatic")
	wordOfMark    = text.New("付与したものの効果", "rule of its tag")
	wordUnlimited = text.New("何度でも", "unlimited")
	sayPerTurn    = text.New("1ターン{1}回", "{1} a turn")
	sayPerRound   = text.New("1ラウンド{1}回", "{1} a round")
	sayPerBattle  = text.New("1戦闘{1}回", "{1} a battle")
	sayPerSession = text.New("1セッション{1}回", "{1} a session")
	sayPerDay     = text.New("1日{1}回", "{1} a day")

	sayAndField   = text.New("／", " / ")
	saySentence   = text.New("{1}。", "{1}.")
	sayBlock      = text.New("〔{1}〕", "[{1}]")
	sayDoneBy     = text.New("{1}は{2}", "{1} will {2}")
	sayChosenBy   = text.New("{1}の選択で{2}", "have {1} {2}")
	sayWith       = text.New("{1}、その際{2}", "{1}, with {2}")
	sayLasts      = text.New("{1}、{2}", "{1}, {2}")
	sayWhenever   = text.New("{1}限り、{2}", "while {1}, {2}")
	sayFloor      = text.New("下限{1}", "not below {1}")
	sayCap        = text.New("上限{1}", "not above {1}")
	sayBecomes    = text.New("{1}→{2}", "{1} → {2}")
	sayStatChange = text.New("{1}{2}", "{1} {2}")
	sayOwn        = text.New("【{1}】", "【{1}】")
	sayNamed      = text.New("「{1}」", "“{1}”")
	sayItem       = text.New("消耗品「{1}」", "item “{1}”")
)
