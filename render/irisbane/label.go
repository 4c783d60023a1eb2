package irisbane

import (
	"cmp"
	"slices"

	"shinpan/combat"
	"shinpan/combat/irisbane"
	"shinpan/combat/irisbane/effects"
	"shinpan/combat/skill"
	"shinpan/internal/cond"
	"shinpan/internal/text"
)

// Label implements combat.Presenter.
func (b presenter) Label(a combat.Action) combat.Label {
	p := b.Piece(a.Piece)
	label := combat.Label{Name: verbNames[a.Verb]}
	switch {
	case a.Verb == combat.EndRound && a.Value == combat.Yes:
		label.Name = labelForce
	case p == nil:
	case a.Verb == combat.Answer:
		return b.answerLabel(p, a)
	case a.Verb == irisbane.VerbWish:
		label.Words = p.Wish
	case a.Verb == irisbane.VerbCenter:
		label.Cost = rhythmCost(b.CenterCost(p))
		if o := b.EntrySkill(p, a.Skill, irisbane.Center); o.Ability != nil {
			label = combat.Label{Name: o.Card.Name, Cost: text.List(verbNames[irisbane.VerbCenter], rhythmCost(b.CenterCost(p)+b.RhythmCost(o))), Detail: irisbane.Brief(o.Card)}
		}
	case a.Value != "":
		return b.placeLabel(p, a)
	case b.Card(p, a.Skill) != nil:
		return b.skillLabel(p, a)
	case a.Verb == irisbane.VerbFace:
		label.Cost = rhythmCost(b.FaceCost(p))
	}
	return label
}

func rhythmCost(cost int) text.Text { return text.When(cost > 0, sayCost.With(text.Int(cost))) }

func (b presenter) skillLabel(p *irisbane.Piece, a combat.Action) combat.Label {
	o := b.Offer(p, a.Skill, cond.Either(a.Verb == combat.Enter, skill.Entering, skill.OnUse))
	if o.Ability == nil {
		named := b.Card(p, a.Skill)
		return combat.Label{Name: named.Name, Detail: irisbane.Brief(named), Secret: p.Role == skill.Boss}
	}
	label := b.offerLabel(o)
	label.Cost, label.Secret = text.List(label.Cost, text.When(a.Verb == combat.Enter, labelEntry)), p.Role == skill.Boss
	return label
}

func (b presenter) offerLabel(o skill.Offer) combat.Label {
	return combat.Label{Name: o.Card.Name, Cost: skill.Describer{Game: effects.Game}.Payments(o.Price(b.Battle)), Detail: irisbane.Brief(o.Card), Secret: o.Hidden}
}

// placeLabel words an action whose value is a cell or a face.
func (b presenter) placeLabel(p *irisbane.Piece, a combat.Action) combat.Label {
	n := a.Value.Int()
	if a.Verb == irisbane.VerbFace {
		return combat.Label{Name: labelFace.With(text.Int(n)), Cost: text.List(rhythmCost(b.FaceCost(p)), b.eyesNote(p, n))}
	}
	label := combat.Label{Name: labelCell.With(text.Int(n))}
	if standing := b.FoeIn(n); standing != nil {
		label.Name = text.Words(label.Name, standing.Name)
	}
	if a.Verb == irisbane.VerbMove {
		label.Cost = rhythmCost(b.MoveCost(p, n))
	}
	return label
}

// eyesNote marks the face that would meet the eyes of what stands in the avenger's cell.
func (b presenter) eyesNote(p *irisbane.Piece, face int) text.Text {
	foe := b.FoeIn(p.Cell)
	return text.When(p.Role == irisbane.Avenger && foe != nil && foe.Face == face, labelEyesMeet)
}

func (b presenter) answerLabel(p *irisbane.Piece, a combat.Action) combat.Label {
	if o, _ := b.Offered(a); o.Ability != nil {
		label := b.offerLabel(o)
		if most, picked := a.Value.Most(""); picked {
			label.Name = text.Words(label.Name, text.Int(most))
		}
		return label
	}
	if q := b.Asked(p.ID); q != nil && q.Label != nil && slices.Contains(q.Choices, a.Value) && q.Label(a.Value) != nil {
		face := text.When(q.Kind == irisbane.AskFace, b.eyesNote(p, a.Value.Int()))
		return combat.Label{Name: q.Label(a.Value), Cost: face, Secret: b.isSecret(q)}
	}
	if target := b.Piece(a.Value.Piece()); target != nil {
		return combat.Label{Name: target.Name}
	}
	if named := b.Card(p, cmp.Or(a.Skill, a.Value.Skill())); named != nil {
		return combat.Label{Name: named.Name, Secret: p.Role == skill.Boss}
	}
	switch a.Value {
	case "":
		return combat.Label{Name: verbNames[combat.Answer]}
	case irisbane.UseBarrier:
		return combat.Label{Name: labelBarrier, Cost: text.List(text.Signed(-b.Barrier(p)), labelOneBurst)}
	case skill.Pass:
		return combat.Label{Name: labelPass}
	case skill.Enough:
		return combat.Label{Name: labelEnough}
	case irisbane.Take:
		return combat.Label{Name: labelTake}
	case irisbane.Keep:
		return combat.Label{Name: labelKeep, Cost: b.eyesNote(p, p.Face)}
	default:
		return combat.Label{Name: labelFace.With(text.Int(a.Value.Int())), Cost: b.eyesNote(p, a.Value.Int())}
	}
}

// isSecret is whether a question comes of a card that the players have yet to see.
func (b presenter) isSecret(q *skill.Question) bool {
	return slices.ContainsFunc(b.Piece(q.For).Cards, func(held skill.Held) bool { return held.Card == q.Card && held.Hidden })
}

var verbNames = map[combat.Verb]text.Text{
	combat.Enter:        text.New("エントリー", "Enter"),
	combat.Begin:        text.New("ラウンド1を始める", "Begin round 1"),
	combat.Attack:       text.New("攻撃", "Attack"),
	combat.UseSkill:     text.New("スキル", "Skill"),
	combat.EnemyAct:     text.New("エネミーアクション", "Enemy action"),
	combat.Answer:       text.New("答える", "Answer"),
	combat.EndTurn:      text.New("行動終了", "End turn"),
	combat.EndRound:     text.New("ラウンド終了", "End round"),
	irisbane.VerbMove:   text.New("移動", "Move"),
	irisbane.VerbFace:   text.New("目を変える", "Change face"),
	irisbane.VerbCenter: text.New("中心へ", "Enter the center"),
	irisbane.VerbBurst:  text.New("バースト", "Burst"),
	irisbane.VerbWish:   text.New("望む執行を述べる", "State your wish"),
	irisbane.VerbAgree:  text.New("同意する", "Agree"),
	irisbane.VerbPause:  text.New("一時停止（匿名）", "Pause (anonymous)"),
	combat.NewSession:   text.New("新セッション（バースト回復）", "New session (restores bursts)"),
	irisbane.VerbClose:  text.New("戦闘を閉じる", "Close the battle"),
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
	sayCost       = text.New("律動{1}", "{1} rhythm")
	labelEntry    = text.New("エントリー", "entry")
)
