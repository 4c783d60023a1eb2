package irisbane

import (
	"cmp"
	"slices"

	"shinpan/combat"
	"shinpan/combat/irisbane/effects"
	"shinpan/combat/pack"
	"shinpan/combat/skill"
	"shinpan/internal/cond"
	"shinpan/internal/text"
)

// Card returns the card of one of a piece's skills, or nil.
func (b *Battle) Card(p *Piece, id pack.ID) *skill.Card {
	if held := b.Engine.Held(&p.Holder, id, false); held >= 0 {
		return b.Engine.Card(p.Cards[held].Card)
	}
	return nil
}

// Offer returns what one of a piece's skills does at a moment. Its Ability may be nil.
func (b *Battle) Offer(p *Piece, id pack.ID, moment skill.Moment) skill.Offer {
	held := b.Engine.Held(&p.Holder, id, false)
	if held < 0 {
		return skill.Offer{}
	}
	return skill.OfferOf(b, p, held, b.Engine.Card(p.Cards[held].Card).Using(moment))
}

// Acts lists the skills that a piece can choose to use in its turn.
func (b *Battle) Acts(p *Piece) []skill.Offer {
	acts := make([]skill.Offer, 0, len(p.Cards))
	for i, held := range p.Cards {
		if o := skill.OfferOf(b, p, i, b.Engine.Card(held.Card).Using(skill.OnUse)); o.Ability != nil {
			acts = append(acts, o)
		}
	}
	return acts
}

func Attacks(a *skill.Ability) bool {
	return a != nil && a.Has(func(e *skill.Effect) bool { return e.Kind == effects.Attack })
}

// ActionOf returns the action by which an act is used, short of its target.
func ActionOf(o skill.Offer) combat.Action {
	a := combat.Action{Verb: combat.UseSkill, Piece: o.Ref.Piece, Skill: o.Card.ID}
	switch {
	case a.Piece == BossID:
		a.Verb = combat.EnemyAct
	case o.Ability.IsBurst():
		a.Verb = VerbBurst
	case Attacks(o.Ability):
		a.Verb = combat.Attack
	}
	return a
}

// needsEyes is whether an avenger's act needs a target that shares its cell and its face (I6).
func needsEyes(o skill.Offer) bool {
	aim := o.Ability.Aim()
	return aim != nil && o.Ref.Piece != BossID && slices.ContainsFunc(aim.Where, func(c skill.Condition) bool { return c.Word == effects.EyesMeet && !c.Not })
}

func (b *Battle) skillCandidates(p *Piece) []combat.Action {
	var all []combat.Action
	for _, o := range b.Acts(p) {
		a, before, byEyes, targets := ActionOf(o), len(all), needsEyes(o), o.Targets(b)
		// What shares the cell comes first, so that its refusal is the one explained.
		for _, near := range []bool{true, false} {
			for _, target := range b.Roster {
				fits := byEyes && target.InPlay() && p.Opposes(target) || slices.Contains(targets, skill.Piece(target))
				if fits && o.Ability.NeedsTarget() && (target.Cell == p.Cell) == near {
					all = append(all, a.With(combat.TargetSlot, string(target.ID)))
				}
			}
		}
		if len(all) == before {
			all = append(all, a)
		}
	}
	return all
}

// RhythmCost is the least rhythm that an ability costs now.
func (b *Battle) RhythmCost(o skill.Offer) (cost int) {
	for _, payment := range o.Price(b) {
		cost += cond.Either(payment.Stat == effects.Rhythm, payment.Amount, 0)
	}
	return cost
}

func refuseSkill(p *Piece, a combat.Action) *combat.Refusal {
	return combat.Refuse(combat.BadSkill, whyNoSuchSkill, p.Name).Offer(combat.Action{Verb: a.Verb, Piece: p.ID, Value: a.Value})
}

// checkSkill tests the use of an act or a burst, or the boss's choice of skill (I10, I12, I15). /skill uses any act.
func (b *Battle) checkSkill(p *Piece, a combat.Action) *combat.Refusal {
	if a.Skill == "" {
		if a.Verb == combat.Attack && a.Target != combat.NoPiece {
			return cmp.Or(b.checkEyes(p, a), combat.Incomplete)
		}
		return combat.Incomplete
	}
	named, o := b.Card(p, a.Skill), b.Offer(p, a.Skill, skill.OnUse)
	switch {
	case named == nil:
		return refuseSkill(p, a)
	case o.Ability == nil:
		return combat.Refuse(combat.BadSkill, whyOtherTiming, named.Name, howUsed(named))
	}
	if verb := ActionOf(o).Verb; verb != a.Verb && a.Verb != combat.UseSkill {
		a.Verb = verb
		return combat.Refuse(combat.BadSkill, whyOtherTiming, named.Name, howByVerb[verb]).Offer(a)
	}
	if refusal := b.checkUsable(o, nil); refusal != nil {
		return refusal
	}
	switch byEyes := needsEyes(o); {
	case a.Target == combat.NoPiece && a.Verb != ActionOf(o).Verb && len(o.Targets(b)) > 0:
		// No button offers the act under this verb, so its card asks for the target.
		return nil
	case byEyes && a.Target == combat.NoPiece && a.Verb != ActionOf(o).Verb:
		a.Target = cmp.Or(b.FoeIn(p.Cell), b.Boss()).ID
		return cmp.Or(b.checkEyes(p, a), o.CheckTarget(b, a.Target, ActionOf(o)))
	case byEyes && a.Target == combat.NoPiece && o.Ability.NeedsTarget():
		return combat.Incomplete
	case byEyes && a.Target != combat.NoPiece:
		if refusal := b.checkEyes(p, a); refusal != nil {
			return refusal
		}
	}
	return o.CheckTarget(b, a.Target, ActionOf(o))
}

// checkUsable covers a skill's own limits and costs, whatever its moment.
func (b *Battle) checkUsable(o skill.Offer, event *skill.Event) *combat.Refusal {
	refusal, p := o.Check(b, event), o.Owner.(*Piece)
	switch {
	case refusal == nil || refusal.Code != combat.CannotPay:
		return refusal
	case o.Ability.IsBurst() && b.Bursts(p) == 0:
		return combat.Refuse(combat.CannotPay, whyNoBursts)
	}
	return cmp.Or(checkRhythm(p, b.RhythmCost(o)), refusal)
}

// checkEyes requires the same cell and face as the target (I6), and offers the next step toward it.
func (b *Battle) checkEyes(p *Piece, a combat.Action) *combat.Refusal {
	target := b.Piece(a.Target)
	a.Target = combat.NoPiece
	switch {
	case target == nil:
		return combat.Refuse(combat.BadTarget, whyNoSuchTarget).Offer(a)
	case !target.InPlay():
		return combat.Refuse(combat.BadTarget, whyTargetGone, target.Name).Offer(a)
	case !p.Opposes(target):
		return combat.Refuse(combat.BadTarget, whyWrongSide, target.Name).Offer(a)
	case p.EyesMeet(target):
		return nil
	case target.Cell == Center && p.Cell != Center:
		return combat.Refuse(combat.BadTarget, whyNotInCenterYet, target.Name, text.Int(b.CenterCost(p))).Offer(b.Approach(p, target))
	case target.Cell != p.Cell:
		return combat.Refuse(combat.BadTarget, whyOtherCell, target.Name, CellName(target.Cell), CellName(p.Cell), text.Int(b.MoveCost(p, target.Cell))).Offer(b.Approach(p, target))
	}
	_, changes := b.Route(p.Face, target.Face)
	return combat.Refuse(combat.BadTarget, whyOtherFace, text.Int(p.Face), target.Name, text.Int(target.Face), text.Int(changes*b.FaceCost(p))).Offer(b.Approach(p, target))
}

// Approach returns an avenger's next step toward attacking a target.
func (b *Battle) Approach(p, target *Piece) combat.Action {
	switch {
	case p.Cell != Center && target.Cell == Center:
		return combat.Action{Verb: VerbCenter, Piece: p.ID}
	case p.Cell != target.Cell:
		return combat.Action{Verb: VerbMove, Piece: p.ID, Value: combat.Number(target.Cell)}
	case p.Face != target.Face:
		next, _ := b.Route(p.Face, target.Face)
		return combat.Action{Verb: VerbFace, Piece: p.ID, Value: combat.Number(next)}
	default:
		return combat.Action{Verb: combat.Attack, Piece: p.ID, Target: target.ID}
	}
}

func (b *Battle) useSkill(run *combat.Run, p *Piece, a combat.Action) {
	b.Offer(p, a.Skill, skill.OnUse).Use(b, run, nil, a.Target, "")
}

// howUsed says how a skill works that is no act.
func howUsed(of *skill.Card) text.Text {
	for _, a := range of.Abilities {
		switch {
		case a.On.Moment == skill.Constant:
		case a.On.Moment == skill.Entering && a.Asks:
			return howEntry
		default:
			return cond.Either(a.Asks, howOffered, howUnasked).With(describer.Trigger(&a.On))
		}
	}
	return howConstant
}

var howByVerb = map[combat.Verb]text.Text{
	combat.Attack:   text.New("`/attack` で使います", "is used with `/attack`"),
	combat.UseSkill: text.New("`/skill` で使います", "is used with `/skill`"),
	VerbBurst:       text.New("`/burst` で使います", "is used with `/burst`"),
}

var (
	whyOtherTiming    = text.New("《{1}》は、{2}。", "“{1}” {2}.")
	whyNoSuchSkill    = text.New("{1}にそのスキルはありません。候補から選んでください。", "{1} has no such skill. Pick one of those offered.")
	whyNoBursts       = text.New("バーストが残っていません。GMが `/battle new-session` で新しいセッションを始めると回復します。", "You have no bursts left. They return when the GM runs `/battle new-session`.")
	whyNoSuchTarget   = text.New("その対象は盤面にいません。候補から選んでください。", "There is no such target on the map. Pick one of those offered.")
	whyTargetGone     = text.New("{1}はいま対象にできません（戦闘不能・消滅・未エントリー）。別の対象を選んでください。", "{1} is down, vanished or not on the map. Pick another target.")
	whyWrongSide      = text.New("このスキルは{1}には使えません。別の対象を選んでください。", "This cannot be used on {1}. Pick another target.")
	whyNotInCenterYet = text.New("{1}は中心にいます。攻撃するには、先に中心へエントリーしてください（律動 {2}）。", "{1} is in the center. Enter it first; that costs {2}.")
	whyOtherCell      = text.New("{1}は{2}、あなたは{3}にいます。攻撃するには同じセルへ移動してください（律動 {4}）。", "{1} is in {2} and your place is {3}; moving there costs {4}.")
	whyOtherFace      = text.New("あなたの目は{1}、{2}の目は{3}です。目を合わせれば攻撃できます（律動 {4}）。", "Your face is {1} and {2} shows {3}; changing it costs {4}.")
	howEntry          = text.New("エントリーするときに使います", "is used on entering")
	howOffered        = text.New("そのとき（{1}）にボタンで選びます", "is offered {1}")
	howUnasked        = text.New("そのとき（{1}）に自動で働きます", "works by itself {1}")
	howConstant       = text.New("常に働いています", "is always on")
)
