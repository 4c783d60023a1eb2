package skill

import (
	"shinpan/internal/cond"
	"shinpan/internal/text"
)

// This file words conditions.

// If words a condition as a clause.
func (d Describer) If(c *Condition) text.Text {
	if c == nil {
		return nil
	}
	switch c.Test {
	case All, Any:
		return d.joined(c, d.If)
	case Compare:
		return cond.Either(c.Not, sayIsNot, sayIs).With(d.operand(c.A), d.comparison(c))
	case Some, Every:
		who := d.selector(c.Of, c.Test == Every)
		if len(c.Terms) == 0 {
			return cond.Either(c.Not, sayNoSuch, sayExists).With(who)
		}
		if c.Not && len(c.Terms) == 1 && !c.Of.Role.IsGroup() && c.Of.Role != Target && c.Of.Role != Those {
			return saySubject.With(who, d.complement(c.Terms[0].Negated()))
		}
		said := saySubject.With(who, d.complement(And(&Condition{Test: All, Terms: c.Terms})))
		return cond.Either(c.Not, sayUntrue.With(said), said)
	case OfElement:
		return cond.Either(c.Not, sayNotElement, sayElement).With(d.Game.Word(c.Word).Name)
	case Applied:
		return cond.Either(c.Not, sayNotApplied, sayApplied).With(d.Game.Stat(Stat(c.Word)).Name)
	case OfTrait:
		return cond.Either(c.Not, sayNotTrait, sayTrait).With(d.Game.TraitName(c.Name))
	}
	return plainTests[c.Test][cond.Either(c.Not, 1, 0)]
}

func (d Describer) joined(c *Condition, word func(*Condition) text.Text) text.Text {
	terms := make([]text.Text, len(c.Terms))
	for i := range c.Terms {
		if terms[i] = word(&c.Terms[i]); c.Terms[i].Test == All || c.Terms[i].Test == Any {
			terms[i] = sayGroup.With(terms[i])
		}
	}
	said := text.Join(cond.Either(c.Test == All, sayAlso, sayOr), terms...)
	return cond.Either(c.Not, sayUntrue.With(said), said)
}

func (d Describer) comparison(c *Condition) text.Text {
	return comparisons[c.Compare].With(d.operand(c.B))
}

// complement is a predicate that ends a clause, where Japanese has another form than before a noun.
func (d Describer) complement(c *Condition) text.Text {
	if c.Test == Among && c.Not {
		return sayIsNotAmong.With(d.Someone(c.Of))
	}
	return d.predicate(c)
}

// predicate words what is said of the piece being tested.
func (d Describer) predicate(c *Condition) text.Text {
	pick := func(yes, no *text.Message) *text.Message { return cond.Either(c.Not, no, yes) }
	switch c.Test {
	case All, Any:
		return d.joined(c, d.predicate)
	case Compare:
		return pick(sayHasValue, sayHasNotValue).With(d.bare(c.A), d.comparison(c))
	case At:
		return pick(sayAt, sayNotAt).With(d.Place(c.Place))
	case Among:
		return pick(sayAmong, sayNotAmong).With(d.Someone(c.Of))
	case Wounded:
		if c.B != nil {
			return pick(sayWoundedBy, sayNotWoundedBy).With(text.Int(c.B.N))
		}
		return cond.Either(c.Word == WasHit, pick(sayWasHit, sayWasNotHit), pick(sayWounded, sayNotWounded))
	case JustHealed:
		return pick(sayJustHealed, sayNotJustHealed)
	case AttackedBy:
		return pick(sayAttackedBy, sayNotAttackedBy).With(d.Someone(c.Of))
	case DamagedBy:
		return pick(sayDamagedBy, sayNotDamagedBy).With(d.Someone(c.Of))
	case HasAttacked:
		return pick(sayHasAttacked, sayHasNotAttacked).With(d.Someone(c.Of))
	case HasDamaged:
		return pick(sayHasDamaged, sayHasNotDamaged).With(d.Someone(c.Of))
	case HurtBy:
		return pick(sayHurtBy, sayNotHurtBy).With(d.Game.Word(c.Word).Name, text.When(c.Name != "", wordOfAttack))
	case Called:
		return pick(sayCalled, sayNotCalled).With(text.Literal(c.Name))
	case Accompanied:
		return pick(sayAccompanied, sayAlone)
	}
	switch {
	case c.Word == "":
		return pick(sayHolds, sayHoldsNot).With(d.Name(Counter, c.Name))
	case d.Game.Word(c.Word).Is != (text.Name{}):
		return cond.Either(c.Not, d.Game.Word(c.Word).IsNot, d.Game.Word(c.Word).Is)
	case c.Name != "":
		return pick(sayState, sayNotState).With(sayQualified.With(d.Game.Word(c.Word).Name, sayNamed.With(d.Game.TraitName(c.Name))))
	}
	return pick(sayState, sayNotState).With(d.Game.Word(c.Word).Name)
}

var (
	comparisons = map[Comparison]*text.Message{
		Equal:   text.New("{1}", "{1}"),
		AtLeast: text.New("{1}以上", "{1} or more"),
		AtMost:  text.New("{1}以下", "{1} or less"),
		Above:   text.New("{1}より上", "above {1}"),
		Below:   text.New("{1}未満", "below {1}"),
		Odd:     text.New("奇数", "odd"),
		Even:    text.New("偶数", "even"),
	}
	plainTests = map[Test][2]text.Text{
		Hit:        {text.New("その判定が成功している", "the check succeeds"), text.New("その判定が失敗している", "the check fails")},
		Critical:   {text.New("その判定がクリティカルしている", "the check is a critical"), text.New("その判定がクリティカルしていない", "the check is no critical")},
		ByCheck:    {text.New("それが攻撃判定によるものである", "it comes of an attack check"), text.New("それが攻撃判定によるものでない", "it comes of no attack check")},
		ByDamage:   {text.New("それがダメージによるものである", "it comes of damage"), text.New("それがダメージによるものでない", "it does not come of damage")},
		BySkill:    {text.New("それがスキルによるものである", "it comes of a skill"), text.New("それがスキルによるものでない", "it does not come of a skill")},
		Elemental:  {text.New("それが属性を持つ", "it has an element"), text.New("それが属性を持たない", "it has no element")},
		ByThisCard: {text.New("それがこの武器によるものである", "it comes of this weapon"), text.New("それがこの武器によるものでない", "it does not come of this weapon")},
		Done:       {text.New("そうした", "that was done"), text.New("そうしなかった", "that was not done")},
	}

	sayIs         = text.New("{1}が{2}である", "{1} is {2}")
	sayIsNot      = text.New("{1}が{2}でない", "{1} is not {2}")
	sayExists     = text.New("{1}が存在する", "there are {1}")
	sayNoSuch     = text.New("{1}が存在しない", "there are no {1}")
	saySubject    = text.New("{1}が{2}", "{1} {2}")
	sayUntrue     = text.New("［{1}］でない", "not [{1}]")
	sayOr         = text.New("、または", " or ")
	sayElement    = text.New("それが{1}属性である", "its element is {1}")
	sayNotElement = text.New("それが{1}属性でない", "its element is not {1}")
	sayTrait      = text.New("それが「{1}」によるものである", "it comes of “{1}”")
	sayNotTrait   = text.New("それが「{1}」によるものでない", "it does not come of “{1}”")

	sayHasValue       = text.New("{1}が{2}である", "has {1} of {2}")
	sayHasNotValue    = text.New("{1}が{2}でない", "has not {1} of {2}")
	sayAt             = text.New("{1}にいる", "is in {1}")
	sayNotAt          = text.New("{1}にいない", "is not in {1}")
	sayAmong          = text.New("{1}である", "is {1}")
	sayNotAmong       = text.New("{1}以外の", "is not {1}")
	sayIsNotAmong     = text.New("{1}でない", "is not {1}")
	sayApplied        = text.New("その攻撃判定に{1}を行っている", "{1} has been applied to the check")
	sayNotApplied     = text.New("その攻撃判定に{1}を行っていない", "{1} has not been applied to the check")
	sayWasHit         = text.New("この攻撃が命中した", "was just hit")
	sayWasNotHit      = text.New("この攻撃が命中しなかった", "was not just hit")
	sayWounded        = text.New("これでダメージを受けた", "was just wounded")
	sayAttackedBy     = text.New("このラウンドに{1}から攻撃された", "was attacked this round by {1}")
	sayNotAttackedBy  = text.New("このラウンドに{1}から攻撃されていない", "was not attacked this round by {1}")
	sayDamagedBy      = text.New("このラウンドに{1}からダメージを受けた", "was damaged this round by {1}")
	sayNotDamagedBy   = text.New("このラウンドに{1}からダメージを受けていない", "was not damaged this round by {1}")
	sayHasAttacked    = text.New("このラウンドに{1}を攻撃した", "has this round attacked {1}")
	sayHasNotAttacked = text.New("このラウンドに{1}を攻撃していない", "has not this round attacked {1}")
	sayHasDamaged     = text.New("このラウンドに{1}にダメージを与えた", "has this round damaged {1}")
	sayHasNotDamaged  = text.New("このラウンドに{1}にダメージを与えていない", "has not this round damaged {1}")
	sayJustHealed     = text.New("これで回復できた", "was just healed")
	sayNotJustHealed  = text.New("これで回復できなかった", "was not just healed")
	sayWoundedBy      = text.New("これで{1}点以上のダメージを受けた", "was just wounded by {1} or more")
	sayNotWoundedBy   = text.New("これで{1}点以上のダメージを受けなかった", "was not just wounded by {1} or more")
	sayNotWounded     = text.New("これでダメージを受けなかった", "was not just wounded")
	sayHurtBy         = text.New("このラウンドに{1}属性の{2}ダメージを受けている", "has taken {1} {2}damage this round")
	wordOfAttack      = text.New("攻撃による", "attack ")
	sayCalled         = text.New("名前が「{1}」である", "is called “{1}”")
	sayNotCalled      = text.New("名前が「{1}」でない", "is not called “{1}”")
	sayAccompanied    = text.New("仲間と一緒にいる", "has company")
	sayAlone          = text.New("孤立している", "has no company")
	sayNotHurtBy      = text.New("このラウンドに{1}属性の{2}ダメージを受けていない", "has taken no {1} {2}damage this round")
	sayHolds          = text.New("{1}を持つ", "holds {1}")
	sayHoldsNot       = text.New("{1}を持たない", "holds no {1}")
	sayState          = text.New("{1}状態である", "is in state {1}")
	sayNotState       = text.New("{1}状態でない", "is not in state {1}")
	sayQualified      = text.New("{1}{2}", "{1} {2}")
)
