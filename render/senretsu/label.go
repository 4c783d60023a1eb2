package senretsu

import (
	"slices"

	"shinpan/combat"
	"shinpan/combat/senretsu"
	"shinpan/combat/senretsu/effects"
	"shinpan/combat/skill"
	"shinpan/internal/text"
)

// Label implements combat.Presenter.
func (b presenter) Label(action combat.Action) combat.Label {
	f := b.Fighter(action.Piece)
	label := verbLabels[action.Verb]
	switch {
	case action.Verb == combat.Enter && action.Value != "":
		return combat.Label{Name: labelLine.With(text.Literal(action.Value))}
	case action.Verb == senretsu.Rest && b.RestEffect(action.Value) != nil:
		return combat.Label{Name: senretsu.RestName(action.Value), Detail: b.RestEffect(action.Value)}
	case f == nil:
		return label
	case action.Verb == combat.Answer && action.Value != "":
		label = b.answerLabel(f, action.Value)
	case action.Verb == senretsu.UseItem && b.Item(f, action.Skill).Ability != nil:
		item := b.Item(f, action.Skill)
		label = combat.Label{Name: item.Card.Name, Cost: senretsu.WordLeft.With(text.Int(f.Stock[action.Skill].Now)), Detail: senretsu.Brief(item.Ability)}
	case action.Skill != "":
		if offer := b.namedBy(f, action); offer.Ability != nil {
			label = b.skillLabel(f, offer)
		}
	}
	if target := b.Fighter(action.Target); target != nil {
		label.Detail = b.knownFacts(target)
	}
	label.Secret = f.Side == combat.Enemies && (action.Skill != "" || action.Verb == combat.Answer && b.asksForSkills())
	return label
}

// asksForSkills is whether the open prompt is one whose answers, or their odds, would tell of an
// enemy's secrets.
func (b presenter) asksForSkills() bool {
	return !b.asks(senretsu.AskSplash, senretsu.AskWeapon, senretsu.AskMinion, senretsu.AskKnockback)
}

// asks is whether a prompt of one of some kinds is open.
func (b presenter) asks(kinds ...combat.PromptKind) bool {
	kind, _ := b.OpenPrompt()
	return slices.Contains(kinds, kind)
}

// namedBy returns the ability of the skill that an action names: the one that its verb would use, or else the first.
func (b presenter) namedBy(f *senretsu.Fighter, action combat.Action) skill.Offer {
	held, moment := b.Engine.Held(&f.Holder, action.Skill, false), skill.Declaring
	if action.Verb == combat.UseSkill {
		moment = skill.OnUse
	}
	if offer := b.OfferAt(f, held, moment); offer.Ability != nil || held < 0 {
		return offer
	}
	return skill.OfferOf(b.Battle, f, held, 0)
}

func (b presenter) skillLabel(f *senretsu.Fighter, offer skill.Offer) combat.Label {
	idle := offer.Ability.On.Moment == skill.Declaring && offer.Ability.Has(skill.OfKind(effects.Splash)) && b.nobodyToSplash(f)
	return combat.Label{Name: offer.Card.Name, Cost: text.List(b.Price(f, offer.Price(b.Battle)), text.When(idle, wordNoBystander)), Detail: senretsu.Brief(offer.Ability)}
}

// nobodyToSplash is whether the attack that f is making, or could make now, reaches only its target.
func (b presenter) nobodyToSplash(f *senretsu.Fighter) bool {
	if aim := b.Aim(); aim != nil && aim.Actor == f.ID {
		return len(b.Splashable()) == 0
	}
	return b.Turn() == f.ID && len(b.Targets(f)) < 2
}

// knownFacts is what the table knows of a possible target.
func (b presenter) knownFacts(f *senretsu.Fighter) text.Text {
	return text.List(text.When(f.Line > 0, senretsu.LineName(f.Line)), b.Health(f), b.show(f).marks())
}

func (b presenter) answerLabel(f *senretsu.Fighter, choice combat.Choice) combat.Label {
	if choice.Skill() != "" {
		if offer, event := b.Offered(choice); offer.Ability != nil && offer.Owner == f {
			return b.declarationLabel(f, offer, event, choice)
		}
	}
	if question := b.Asked(); question != nil && question.Label != nil && slices.Contains(question.Choices, choice) {
		if name := question.Label(choice); name != nil {
			return combat.Label{Name: name}
		}
	}
	if offer := b.namedBy(f, combat.Action{Skill: choice.Skill()}); offer.Ability != nil {
		return b.skillLabel(f, offer)
	}
	if other := b.Fighter(choice.Piece()); other != nil {
		return combat.Label{Name: other.Name, Detail: b.knownFacts(other)}
	}
	if owner := b.Victim(); owner != nil && b.ChosenMinion(owner, choice) != nil {
		return combat.Label{Name: b.ChosenMinion(owner, choice).Effect.Text, Detail: detailMinion}
	}
	label, known := choiceLabels[choice]
	if !known {
		label.Name = text.Literal(choice)
	}
	if place := slices.Index(senretsu.WeaponChoices, choice); place >= 0 && b.asks(senretsu.AskWeapon) && b.Aim().Actor == f.ID {
		label.Cost = presenter{b.KnownTo(f.Side)}.weaponTerms(place)
	}
	return label
}

// declarationLabel says on the button what the skill does to the check. A lesser amount is part
// of the name, so that each answer has a name of its own.
func (b presenter) declarationLabel(f *senretsu.Fighter, offer skill.Offer, event *skill.Event, choice combat.Choice) combat.Label {
	label := b.skillLabel(f, offer)
	label.Cost = text.List(senretsu.CheckTerms(offer.Immediate(b.Battle, event, choice)), label.Cost)
	if choice != offer.Choice() {
		return combat.Label{Name: text.Aside(label.Name, label.Cost)}
	}
	return label
}

// weaponTerms says what one of the attacker's weapons would do with the dice that lie.
func (b presenter) weaponTerms(place int) text.Text {
	checks := b.Checks(b.Aims()[0], nil)
	c := checks[min(place, len(checks)-1)]
	return text.List(wordDamage.With(text.Int(c.Damage(b.DiceSum(b.Aim().Check)))), text.When(c.Knocks, wordKnockback))
}

var verbLabels = map[combat.Verb]combat.Label{
	combat.Enter:          {Name: text.New("戦列を選ぶ", "Pick a line")},
	combat.Begin:          {Name: text.New("戦闘開始", "Begin")},
	combat.Attack:         {Name: text.New("攻撃", "Attack")},
	combat.EnemyAct:       {Name: text.New("攻撃", "Attack")},
	senretsu.AttackAndEnd: {Name: text.New("攻撃して終了", "Attack and end")},
	combat.UseSkill:       {Name: text.New("スキル", "Skill")},
	combat.Answer:         {Name: text.New("回答", "Answer")},
	combat.EndTurn:        {Name: text.New("ターン終了", "End turn")},
	combat.EndRound:       {Name: text.New("ラウンド終了", "End round")},
	senretsu.Guard:        {Name: text.New("防御", "Guard"), Detail: text.New("次のターンまで、命中率-1とクリティカル封じを使える", "Until your next turn you may lower hit by 1 and stop criticals")},
	senretsu.Evade:        {Name: text.New("回避", "Evade"), Detail: text.New("次のターンまで、命中率+1を使える", "Until your next turn you may raise hit by 1")},
	senretsu.UseItem:      {Name: text.New("消耗品", "Item")},
	senretsu.Escape:       {Name: text.New("逃走", "Escape"), Detail: text.New("ターンを放棄する。成功すれば猶予ターンを得る", "Gives up the turn. Success earns a grace turn")},
	senretsu.Surrender:    {Name: text.New("降伏", "Surrender")},
	senretsu.NewSession:   {Name: text.New("新セッション", "New session")},
	senretsu.Rest:         {Name: text.New("休憩", "Rest")},
}

var choiceLabels = map[combat.Choice]combat.Label{
	senretsu.ChooseRoll:   {Name: text.New("ダイスを振る", "Roll")},
	senretsu.ChooseDone:   {Name: text.New("選び終える", "Done")},
	senretsu.ChooseGuard:  {Name: text.New("防御1", "Guard 1")},
	senretsu.ChooseEvade:  {Name: text.New("回避1", "Evade 1")},
	senretsu.ChoosePass:   {Name: text.New("使わない", "Pass")},
	senretsu.ChooseMain:   {Name: text.New("主装備", "Main weapon")},
	senretsu.ChooseSub:    {Name: text.New("副装備", "Sub weapon")},
	senretsu.ChooseOwner:  {Name: text.New("本体", "The owner")},
	senretsu.ChooseSlow:   {Name: text.New("行動値-4", "Speed -4"), Detail: text.New("戦闘終了まで続く", "Until the battle ends")},
	senretsu.ChooseFront:  {Name: text.New("戦列1へ移動", "Move to line 1")},
	senretsu.ChooseShaken: {Name: text.New("動揺（出目-3）", "Shaken (rolls -3)"), Detail: text.New("次の自分のターンの終了まで、攻撃の出目-3", "Attack rolls -3 until the end of your next turn")},
}

var (
	labelLine       = text.New("戦列{1}", "Line {1}")
	detailMinion    = text.New("ミニオンを取り除く。本体は無傷", "Removes the minion, and spares its owner")
	wordNoBystander = text.New("ほかに届く相手なし", "nobody else in reach")
	wordKnockback   = text.New("ノックバック", "knockback")
	wordDamage      = text.New("{1}ダメージ", "{1} damage")
)
