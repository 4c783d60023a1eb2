package irisbane

import (
	"shinpan/combat"
	"shinpan/internal/text"
)

// verbFor returns the verb by which a piece chooses to use a skill in its turn, or "".
func verbFor(p *piece, s *Skill) combat.Verb {
	switch {
	case s.is(Burst):
		return verbBurst
	case !s.is(Act):
		return ""
	case p.Role == boss:
		return combat.EnemyAct
	case s.attacks():
		return combat.Attack
	default:
		return combat.UseSkill
	}
}

// needsTarget is also true of any avenger's skill with an attack check, which I6 ties to one.
func needsTarget(p *piece, s *Skill) (needed bool, side intent) {
	if p.Role == avenger && s.attacks() {
		return true, harms
	}
	return s.targeting()
}

func suits(p, target *piece, side intent) bool {
	return target.inPlay() && (side == neutral || (side == harms) == p.opposes(target))
}

func (b *Battle) skillCandidates(p *piece) []combat.Action {
	var all []combat.Action
	for _, s := range p.Skills {
		a := combat.Action{Verb: verbFor(p, s.Skill), Piece: p.ID, Skill: s.ID}
		needed, side := needsTarget(p, s.Skill)
		if a.Verb == "" {
			continue
		}
		if !needed {
			all = append(all, a)
			continue
		}
		// What shares the cell comes first, so that its refusal is the one explained.
		for _, near := range []bool{true, false} {
			for _, target := range b.Roster {
				if suits(p, target, side) && (target.Cell == p.Cell) == near {
					a.Target = target.ID
					all = append(all, a)
				}
			}
		}
	}
	return all
}

func (b *Battle) skillCost(p *piece, s *skill) int {
	switch {
	case p.Role != avenger:
		return 0
	case s.is(Act):
		return max(0, s.Cost+b.bonus(p, SkillCost))
	default:
		return s.Cost
	}
}

func refuseSkill(p *piece, a combat.Action) *combat.Refusal {
	return combat.Refuse(combat.BadSkill, whyNoSuchSkill, p.Name).Offer(combat.Action{Verb: a.Verb, Piece: p.ID, Value: a.Value})
}

// checkSkill is I12 and I15, and the boss's choice in I10.
func (b *Battle) checkSkill(p *piece, a combat.Action) *combat.Refusal {
	if a.Skill == "" {
		if a.Verb == combat.Attack && a.Target != combat.NoPiece {
			if refusal := b.checkTarget(p, a, harms, true); refusal != nil {
				return refusal
			}
		}
		return combat.Incomplete
	}
	s := p.skill(a.Skill)
	if s == nil {
		return refuseSkill(p, a)
	}
	if verb := verbFor(p, s.Skill); verb != a.Verb {
		a.Verb = verb
		return combat.Refuse(combat.BadSkill, whyOtherTiming, s.Name, s.howUsed()).Offer(a)
	}
	if refusal := b.checkUsable(p, s); refusal != nil {
		return refusal
	}
	if refusal := checkRhythm(p, b.skillCost(p, s)); refusal != nil {
		return refusal
	}
	switch needed, side := needsTarget(p, s.Skill); {
	case !needed:
		return nil
	case a.Target == combat.NoPiece:
		return combat.Incomplete
	default:
		return b.checkTarget(p, a, side, p.Role == avenger && s.attacks())
	}
}

// checkUsable covers a skill's own limits, whatever its timing.
func (b *Battle) checkUsable(p *piece, s *skill) *combat.Refusal {
	switch {
	case s.Uses.Battle > 0 && s.Used.Battle >= s.Uses.Battle:
		return combat.Refuse(combat.UsedUp, whyUsedInBattle, s.Name, text.Int(s.Uses.Battle))
	case s.Uses.Round > 0 && s.Used.Round >= s.Uses.Round:
		return combat.Refuse(combat.UsedUp, whyUsedInRound, s.Name, text.Int(s.Uses.Round))
	case !s.When.holds(b, p, p):
		return combat.Refuse(combat.BadSkill, whyCondition, s.Name, s.When.describe())
	case s.is(Burst) && b.bursts(p) == 0:
		return combat.Refuse(combat.CannotPay, whyNoBursts)
	}
	return nil
}

func (b *Battle) checkTarget(p *piece, a combat.Action, side intent, byGaze bool) *combat.Refusal {
	target := b.piece(a.Target)
	a.Target = combat.NoPiece
	switch {
	case target == nil:
		return combat.Refuse(combat.BadTarget, whyNoSuchTarget).Offer(a)
	case !target.inPlay():
		return combat.Refuse(combat.BadTarget, whyTargetGone, target.Name).Offer(a)
	case !suits(p, target, side):
		return combat.Refuse(combat.BadTarget, whyWrongSide, target.Name).Offer(a)
	case !byGaze || p.eyesMeet(target):
		return nil
	case target.Cell == center && p.Cell != center:
		return combat.Refuse(combat.BadTarget, whyNotInCenterYet, target.Name, text.Int(b.centerCost(p))).Offer(b.approach(p, target))
	case target.Cell != p.Cell:
		return combat.Refuse(combat.BadTarget, whyOtherCell, target.Name, cellName(target.Cell), cellName(p.Cell), text.Int(b.moveCost(p, target.Cell))).Offer(b.approach(p, target))
	}
	_, changes := b.route(p.Face, target.Face)
	return combat.Refuse(combat.BadTarget, whyOtherFace, text.Int(p.Face), target.Name, text.Int(target.Face), text.Int(changes*b.faceCost(p))).Offer(b.approach(p, target))
}

// approach returns an avenger's next step toward attacking a target.
func (b *Battle) approach(p, target *piece) combat.Action {
	switch {
	case p.Cell != center && target.Cell == center:
		return combat.Action{Verb: verbCenter, Piece: p.ID}
	case p.Cell != target.Cell:
		return combat.Action{Verb: verbMove, Piece: p.ID, Value: combat.Number(target.Cell)}
	case p.Face != target.Face:
		next, _ := b.route(p.Face, target.Face)
		return combat.Action{Verb: verbFace, Piece: p.ID, Value: combat.Number(next)}
	default:
		return combat.Action{Verb: combat.Attack, Piece: p.ID, Target: target.ID}
	}
}

func (b *Battle) useSkill(run *combat.Run, p *piece, a combat.Action) {
	s := p.skill(a.Skill)
	var target *piece
	if needed, _ := needsTarget(p, s.Skill); needed {
		target = b.piece(a.Target)
	}
	b.use(run, p, s, target)
}

// use pays for a skill, announces it and schedules its effects. target may be nil.
func (b *Battle) use(run *combat.Run, p *piece, s *skill, target *piece) {
	s.Used.Round++
	s.Used.Battle++
	reveal(run, &s.Secret)
	paid := pay(p, b.skillCost(p, s))
	if s.is(Burst) {
		paid = text.Join(nil, paid, b.spendBurst(p))
	}
	chosen := combat.NoPiece
	if target != nil {
		chosen = target.ID
	}
	if target == nil || s.is(Defense) {
		run.Tell(msgUses, p.Name, s.Name, paid)
	} else {
		run.Tell(msgUsesOn, p.Name, s.Name, target.Name, paid)
	}
	b.unleash(p, chosen, s.Name, withText(s.Effects, s.Text))
}

func (s *Skill) howUsed() text.Text {
	switch {
	case s.is(Act) && s.attacks():
		return howAttack
	case s.is(Act):
		return howSkill
	default:
		return howOthers[s.Timing]
	}
}

var howOthers = map[Timing]text.Text{
	OnEntry:    text.New("エントリーするときに使います", "is used on entering"),
	Defense:    text.New("ダメージを受けるときにボタンで選びます", "is offered when you are about to take damage"),
	Burst:      text.New("`/burst` で使います", "is used with `/burst`"),
	AtRoundEnd: text.New("ラウンド終了時に自動で働きます", "works by itself at the end of the round"),
	Passive:    text.New("常に働いています", "is always on"),
}

var (
	msgUses           = text.New("**{1}**《{2}》{3}", "**{1}** uses “{2}”{3}")
	msgUsesOn         = text.New("**{1}**《{2}》→ {3}{4}", "**{1}** uses “{2}” on {3}{4}")
	howAttack         = text.New("`/attack` で使います", "is used with `/attack`")
	howSkill          = text.New("`/skill` で使います", "is used with `/skill`")
	whyOtherTiming    = text.New("《{1}》は、{2}。", "“{1}” {2}.")
	whyNoSuchSkill    = text.New("{1}にそのスキルはありません。候補から選んでください。", "{1} has no such skill. Pick one of those offered.")
	whyUsedInBattle   = text.New("《{1}》は1戦闘に{2}回までです。別の行動を選んでください。", "“{1}” works {2} {2|time|times} a battle. Do something else.")
	whyUsedInRound    = text.New("《{1}》は1ラウンドに{2}回までです。次のラウンドでまた使えます。", "“{1}” works {2} {2|time|times} a round. It is back next round.")
	whyCondition      = text.New("《{1}》はいまは使えません（{2}）。", "“{1}” works only {2}.")
	whyNoBursts       = text.New("バーストが残っていません。GMが `/battle new-session` で新しいセッションを始めると回復します。", "You have no bursts left. They return when the GM runs `/battle new-session`.")
	whyNoSuchTarget   = text.New("その対象は盤面にいません。候補から選んでください。", "There is no such target on the map. Pick one of those offered.")
	whyTargetGone     = text.New("{1}はいま対象にできません（戦闘不能・消滅・未エントリー）。別の対象を選んでください。", "{1} is down, vanished or not on the map. Pick another target.")
	whyWrongSide      = text.New("このスキルは{1}には使えません。別の対象を選んでください。", "This cannot be used on {1}. Pick another target.")
	whyNotInCenterYet = text.New("{1}は中心にいます。攻撃するには、先に中心へエントリーしてください（律動 {2}）。", "{1} is in the center. Enter it first; that costs {2}.")
	whyOtherCell      = text.New("{1}は{2}、あなたは{3}にいます。攻撃するには同じセルへ移動してください（律動 {4}）。", "{1} is in {2} and your place is {3}; moving there costs {4}.")
	whyOtherFace      = text.New("あなたの目は{1}、{2}の目は{3}です。目を合わせれば攻撃できます（律動 {4}）。", "Your face is {1} and {2} shows {3}; changing it costs {4}.")
)
