package irisbane

import (
	"cmp"
	"slices"

	"shinpan/combat"
	"shinpan/combat/skill"
	"shinpan/internal/text"
)

// Label implements combat.Presenter.
func (b *Battle) Label(a combat.Action) combat.Label {
	p := b.piece(a.Piece)
	label := combat.Label{Name: verbNames[a.Verb]}
	switch {
	case a.Verb == combat.EndRound && a.Value == combat.Yes:
		label.Name = labelForce
	case p == nil:
	case a.Verb == combat.Answer:
		return b.answerLabel(p, a)
	case a.Verb == verbWish:
		label.Words = p.Wish
	case a.Verb == verbCenter:
		label.Cost = rhythmCost(b.centerCost(p))
		if o := b.entrySkill(p, a.Skill, center); o.Ability != nil {
			label = combat.Label{Name: o.Card.Name, Cost: text.List(verbNames[verbCenter], rhythmCost(b.centerCost(p)+b.rhythmCost(o))), Detail: brief(o.Card)}
		}
	case a.Value != "":
		return b.placeLabel(p, a)
	case b.card(p, a.Skill) != nil:
		return b.skillLabel(p, a)
	case a.Verb == verbFace:
		label.Cost = rhythmCost(b.faceCost(p))
	}
	return label
}

func rhythmCost(cost int) text.Text { return text.When(cost > 0, sayCost.With(text.Int(cost))) }

func (b *Battle) skillLabel(p *piece, a combat.Action) combat.Label {
	o := b.offer(p, a.Skill, either(a.Verb == combat.Enter, skill.Entering, skill.OnUse))
	if o.Ability == nil {
		named := b.card(p, a.Skill)
		return combat.Label{Name: named.Name, Detail: brief(named), Secret: p.Role == boss}
	}
	label := b.offerLabel(o)
	label.Cost, label.Secret = text.List(label.Cost, text.When(a.Verb == combat.Enter, sayEntry)), p.Role == boss
	return label
}

func (b *Battle) offerLabel(o skill.Offer) combat.Label {
	return combat.Label{Name: o.Card.Name, Cost: describer.Payments(o.Price(b)), Detail: brief(o.Card), Secret: o.Hidden}
}

// placeLabel words an action whose value is a cell or a face.
func (b *Battle) placeLabel(p *piece, a combat.Action) combat.Label {
	n := a.Value.Int()
	if a.Verb == verbFace {
		return combat.Label{Name: labelFace.With(text.Int(n)), Cost: text.List(rhythmCost(b.faceCost(p)), b.eyesNote(p, n))}
	}
	label := combat.Label{Name: labelCell.With(text.Int(n))}
	if standing := b.foeIn(n); standing != nil {
		label.Name = text.Words(label.Name, standing.Name)
	}
	if a.Verb == verbMove {
		label.Cost = rhythmCost(b.moveCost(p, n))
	}
	return label
}

// eyesNote marks the face that would meet the eyes of what stands in the avenger's cell.
func (b *Battle) eyesNote(p *piece, face int) text.Text {
	foe := b.foeIn(p.Cell)
	return text.When(p.Role == avenger && foe != nil && foe.Face == face, labelEyesMeet)
}

func (b *Battle) answerLabel(p *piece, a combat.Action) combat.Label {
	if o, _ := b.offered(a); o.Ability != nil {
		label := b.offerLabel(o)
		if most, picked := a.Value.Most(""); picked {
			label.Name = text.Words(label.Name, text.Int(most))
		}
		return label
	}
	if q := b.asked(p.ID); q != nil && q.Label != nil && slices.Contains(q.Choices, a.Value) && q.Label(a.Value) != nil {
		face := text.When(q.Kind == askFace, b.eyesNote(p, a.Value.Int()))
		return combat.Label{Name: q.Label(a.Value), Cost: face, Secret: b.isSecret(q)}
	}
	if target := b.piece(a.Value.Piece()); target != nil {
		return combat.Label{Name: target.Name}
	}
	if named := b.card(p, cmp.Or(a.Skill, a.Value.Skill())); named != nil {
		return combat.Label{Name: named.Name, Secret: p.Role == boss}
	}
	switch a.Value {
	case "":
		return combat.Label{Name: verbNames[combat.Answer]}
	case useBarrier:
		return combat.Label{Name: labelBarrier, Cost: text.List(text.Signed(-b.barrier(p)), labelOneBurst)}
	case skill.Pass:
		return combat.Label{Name: labelPass}
	case skill.Enough:
		return combat.Label{Name: labelEnough}
	case take:
		return combat.Label{Name: labelTake}
	case keep:
		return combat.Label{Name: labelKeep, Cost: b.eyesNote(p, p.Face)}
	default:
		return combat.Label{Name: labelFace.With(text.Int(a.Value.Int())), Cost: b.eyesNote(p, a.Value.Int())}
	}
}

// isSecret is whether a question comes of a card that the players have yet to see.
func (b *Battle) isSecret(q *skill.Question) bool {
	return slices.ContainsFunc(b.piece(q.For).Cards, func(held skill.Held) bool { return held.Card == q.Card && held.Hidden })
}

var verbNames = map[combat.Verb]text.Text{
	combat.Enter:      text.New("エントリー", "Enter"),
	combat.Begin:      text.New("ラウンド1を始める", "Begin round 1"),
	combat.Attack:     text.New("攻撃", "Attack"),
	combat.UseSkill:   text.New("スキル", "Skill"),
	combat.EnemyAct:   text.New("エネミーアクション", "Enemy action"),
	combat.Answer:     text.New("答える", "Answer"),
	combat.EndTurn:    text.New("行動終了", "End turn"),
	combat.EndRound:   text.New("ラウンド終了", "End round"),
	verbMove:          text.New("移動", "Move"),
	verbFace:          text.New("目を変える", "Change face"),
	verbCenter:        text.New("中心へ", "Enter the center"),
	verbBurst:         text.New("バースト", "Burst"),
	verbWish:          text.New("望む執行を述べる", "State your wish"),
	verbAgree:         text.New("同意する", "Agree"),
	verbPause:         text.New("一時停止（匿名）", "Pause (anonymous)"),
	combat.NewSession: text.New("新セッション（バースト回復）", "New session (restores bursts)"),
	verbClose:         text.New("戦闘を閉じる", "Close the battle"),
}

var (
	labelForce    = text.New("強制的にラウンド終了", "Force the round to end")
	labelFace     = text.New("目{1}に", "Face {1}")
	labelCell     = text.New("セル{1}", "Cell {1}")
	labelEyesMeet = text.New("👁目が合う", "👁 eyes meet")
	labelBarrier  = text.New("障壁", "Barrier")
	labelOneBurst = text.New("バースト1", "1 burst")
	labelTake     = text.New("そのまま受ける", "Take it")
	labelKeep     = text.New("目を変えない", "Keep face")
	labelPass     = text.New("使わない", "Pass")
	labelEnough   = text.New("選び終える", "Done")
)
