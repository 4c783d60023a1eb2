package senretsu

import (
	"slices"

	"shinpan/combat"
	"shinpan/combat/senretsu/effects"
	"shinpan/combat/skill"
	"shinpan/internal/text"
)

// Label implements combat.Presenter.
func (b *Battle) Label(action combat.Action) combat.Label {
	f := b.fighter(action.Piece)
	label := verbLabels[action.Verb]
	switch {
	case action.Verb == combat.Enter && action.Value != "":
		return combat.Label{Name: labelLine.With(text.Literal(action.Value))}
	case action.Verb == Rest && restEffects[action.Value] != nil:
		return combat.Label{Name: restKinds.name(action.Value), Detail: b.restEffect(action.Value)}
	case f == nil:
		return label
	case action.Verb == combat.Answer && action.Value != "":
		label = b.answerLabel(f, action.Value)
	case action.Verb == UseItem && b.item(f, action.Skill).Ability != nil:
		item := b.item(f, action.Skill)
		label = combat.Label{Name: item.Card.Name, Cost: wordLeft.With(text.Int(f.Stock[action.Skill].Now)), Detail: summary(item.Ability)}
	case action.Skill != "":
		if offer := b.namedBy(f, action); offer.Ability != nil {
			label = b.skillLabel(f, offer)
		}
	}
	if target := b.fighter(action.Target); target != nil {
		label.Detail = b.glance(target)
	}
	label.Secret = f.Side == combat.Enemies && (action.Skill != "" || action.Verb == combat.Answer && b.asksForSkills())
	return label
}

// asksForSkills is whether the open prompt is one whose answers, or their odds, would tell of an
// enemy's secrets.
func (b *Battle) asksForSkills() bool {
	switch top := b.Steps.Top().(type) {
	case *attack:
		return top.Stage == declaring || top.Stage == reacting
	case *knockback, *blow:
		return false
	}
	return true
}

// namedBy returns the ability of the skill that an action names: the one that its verb would use, or else the first.
func (b *Battle) namedBy(f *Fighter, action combat.Action) skill.Offer {
	held, moment := b.Engine.Held(&f.Holder, action.Skill, false), skill.Declaring
	if action.Verb == combat.UseSkill {
		moment = skill.OnUse
	}
	if offer := b.offerAt(f, held, moment); offer.Ability != nil || held < 0 {
		return offer
	}
	return skill.OfferOf(b, f, held, 0)
}

func (b *Battle) skillLabel(f *Fighter, offer skill.Offer) combat.Label {
	idle := offer.Ability.On.Moment == skill.Declaring && offer.Ability.Has(skill.OfKind(effects.Splash)) && b.nobodyToSplash(f)
	return combat.Label{Name: offer.Card.Name, Cost: text.List(b.price(f, offer.Price(b)), text.When(idle, wordNoBystander)), Detail: summary(offer.Ability)}
}

// offered returns the ability that a choice of the open prompt uses, with its event. Its Ability is
// nil if there is none.
func (b *Battle) offered(choice combat.Choice) (skill.Offer, *skill.Event) {
	if a, attacking := b.Steps.Top().(*attack); attacking {
		return skill.Chosen(a.offers(b), choice), a.aim(b)
	}
	if question := b.asked(); question != nil && question.Offer.Ability != nil {
		return skill.Chosen([]skill.Offer{question.Offer}, choice), b.Engine.Event(question.Event)
	}
	return skill.Offer{}, nil
}

// Amounts implements combat.Rulebook.
func (b *Battle) Amounts(answer combat.Action) []combat.Amount {
	if offer, event := b.offered(answer.Value); offer.Ability != nil {
		return offer.Amounts(b, event)
	}
	return nil
}

// nobodyToSplash is whether the attack that f is making, or could make now, reaches only its target.
func (b *Battle) nobodyToSplash(f *Fighter) bool {
	if a := b.attack(); a != nil && a.aim(b).Actor == f.ID {
		return len(a.bystanders(b)) == 0
	}
	return b.Turn() == f.ID && len(b.targets(f)) < 2
}

// glance is what the table knows of a possible target.
func (b *Battle) glance(f *Fighter) text.Text {
	return text.List(text.When(f.Line > 0, lineName(f.Line)), b.health(f), b.show(f).marks())
}

func (b *Battle) answerLabel(f *Fighter, choice combat.Choice) combat.Label {
	if choice.Skill() != "" {
		if offer, event := b.offered(choice); offer.Ability != nil && offer.Owner == f {
			return b.declarationLabel(f, offer, event, choice)
		}
	}
	if question := b.asked(); question != nil && question.Label != nil && slices.Contains(question.Choices, choice) {
		if name := question.Label(choice); name != nil {
			return combat.Label{Name: name}
		}
	}
	if offer := b.namedBy(f, combat.Action{Skill: choice.Skill()}); offer.Ability != nil {
		return b.skillLabel(f, offer)
	}
	if other := b.fighter(choice.Piece()); other != nil {
		return combat.Label{Name: other.name(), Detail: b.glance(other)}
	}
	if owner := b.victim(); owner != nil && b.chosenMinion(owner, choice) != nil {
		return combat.Label{Name: b.chosenMinion(owner, choice).Effect.Text, Detail: detailMinion}
	}
	label, known := choiceLabels[choice]
	if !known {
		label.Name = text.Literal(choice)
	}
	if a, place := b.attack(), slices.Index(weaponChoices, choice); a != nil && a.Stage == picking && place >= 0 && a.aim(b).Actor == f.ID {
		label.Cost = b.asKnownTo(f.Side).weaponTerms(place)
	}
	return label
}

// declarationLabel says on the button what the skill does to the check. A lesser amount is part
// of the name, so that each answer has a name of its own.
func (b *Battle) declarationLabel(f *Fighter, offer skill.Offer, event *skill.Event, choice combat.Choice) combat.Label {
	label := b.skillLabel(f, offer)
	label.Cost = text.List(checkTerms(offer.Immediate(b, event, choice)), label.Cost)
	if choice != offer.Choice() {
		return combat.Label{Name: text.Aside(label.Name, label.Cost)}
	}
	return label
}

// weaponTerms says what one of the attacker's weapons would do with the dice that lie.
func (b *Battle) weaponTerms(place int) text.Text {
	a := b.attack()
	checks := b.checks(a.aims(b)[0], counting{})
	c := checks[min(place, len(checks)-1)]
	return text.List(wordDamage.With(text.Int(c.damage(b.diceSum(a.Check)))), text.When(c.knocks, wordKnockback))
}

var verbLabels = map[combat.Verb]combat.Label{
	combat.Enter:    {Name: text.New("戦列を選ぶ", "Pick a line")},
	combat.Begin:    {Name: text.New("戦闘開始", "Begin")},
	combat.Attack:   {Name: text.New("攻撃", "Attack")},
	combat.EnemyAct: {Name: text.New("攻撃", "Attack")},
	AttackAndEnd:    {Name: text.New("攻撃して終了", "Attack and end")},
	combat.UseSkill: {Name: text.New("スキル", "Skill")},
	combat.Answer:   {Name: text.New("回答", "Answer")},
	combat.EndTurn:  {Name: text.New("ターン終了", "End turn")},
	combat.EndRound: {Name: text.New("ラウンド終了", "End round")},
	Guard:           {Name: text.New("防御", "Guard"), Detail: text.New("次のターンまで、命中率-1とクリティカル封じを使える", "Until your next turn you may lower hit by 1 and stop criticals")},
	Evade:           {Name: text.New("回避", "Evade"), Detail: text.New("次のターンまで、命中率+1を使える", "Until your next turn you may raise hit by 1")},
	UseItem:         {Name: text.New("消耗品", "Item")},
	Escape:          {Name: text.New("逃走", "Escape"), Detail: text.New("ターンを放棄する。成功すれば猶予ターンを得る", "Gives up the turn. Success earns a grace turn")},
	Surrender:       {Name: text.New("降伏", "Surrender")},
	NewSession:      {Name: text.New("新セッション", "New session")},
	Rest:            {Name: text.New("休憩", "Rest")},
}

var choiceLabels = map[combat.Choice]combat.Label{
	chooseRoll:   {Name: text.New("ダイスを振る", "Roll")},
	chooseDone:   {Name: text.New("選び終える", "Done")},
	chooseGuard:  {Name: text.New("防御1", "Guard 1")},
	chooseEvade:  {Name: text.New("回避1", "Evade 1")},
	choosePass:   {Name: text.New("使わない", "Pass")},
	chooseMain:   {Name: text.New("主装備", "Main weapon")},
	chooseSub:    {Name: text.New("副装備", "Sub weapon")},
	chooseOwner:  {Name: text.New("本体", "The owner")},
	chooseSlow:   {Name: text.New("行動値-4", "Speed -4"), Detail: text.New("戦闘終了まで続く", "Until the battle ends")},
	chooseFront:  {Name: text.New("戦列1へ移動", "Move to line 1")},
	chooseShaken: {Name: text.New("動揺（出目-3）", "Shaken (rolls -3)"), Detail: text.New("次の自分のターンの終了まで、攻撃の出目-3", "Attack rolls -3 until the end of your next turn")},
}

var (
	labelLine       = text.New("戦列{1}", "Line {1}")
	detailMinion    = text.New("ミニオンを取り除く。本体は無傷", "Removes the minion, and spares its owner")
	wordNoBystander = text.New("ほかに届く相手なし", "nobody else in reach")
	wordKnockback   = text.New("ノックバック", "knockback")
)
