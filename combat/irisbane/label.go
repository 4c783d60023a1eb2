package irisbane

import (
	"shinpan/combat"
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
		if s := p.skill(a.Skill); s != nil {
			label = combat.Label{Name: s.Name, Cost: text.List(verbNames[verbCenter], rhythmCost(b.centerCost(p)+s.Cost)), Detail: s.workings()}
		}
	case a.Value != "":
		return b.placeLabel(p, a)
	case p.skill(a.Skill) != nil:
		return b.skillLabel(p, p.skill(a.Skill))
	case a.Verb == verbFace:
		label.Cost = rhythmCost(b.faceCost(p))
	}
	return label
}

func rhythmCost(cost int) text.Text { return text.When(cost > 0, sayCost.With(text.Int(cost))) }

func (b *Battle) skillLabel(p *piece, s *skill) combat.Label {
	cost := text.List(rhythmCost(b.skillCost(p, s)), text.When(s.is(Burst), labelOneBurst), text.When(s.is(OnEntry), timingNames[OnEntry]))
	return combat.Label{Name: s.Name, Cost: cost, Detail: s.workings(), Secret: p.Role == boss}
}

// placeLabel words an action whose value is a cell or a face.
func (b *Battle) placeLabel(p *piece, a combat.Action) combat.Label {
	n := a.Value.Int()
	if a.Verb == verbFace {
		return combat.Label{Name: labelFace.With(text.Int(n)), Cost: text.List(rhythmCost(b.faceCost(p)), b.gazeNote(p, n))}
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

// gazeNote marks the face that would meet the eyes of what stands in the avenger's cell.
func (b *Battle) gazeNote(p *piece, face int) text.Text {
	foe := b.foeIn(p.Cell)
	return text.When(p.Role == avenger && foe != nil && foe.Face == face, labelEyesMeet)
}

func (b *Battle) answerLabel(p *piece, a combat.Action) combat.Label {
	if s := p.skill(a.Skill + a.Value.Skill()); s != nil {
		return b.skillLabel(p, s)
	}
	switch a.Value {
	case "":
		return combat.Label{Name: verbNames[combat.Answer]}
	case useBarrier:
		return combat.Label{Name: labelBarrier, Cost: text.List(text.Signed(-b.barrier(p)), labelOneBurst)}
	case take:
		return combat.Label{Name: labelTake}
	case keep:
		return combat.Label{Name: labelKeep, Cost: b.gazeNote(p, p.Face)}
	default:
		return combat.Label{Name: labelFace.With(text.Int(a.Value.Int())), Cost: b.gazeNote(p, a.Value.Int())}
	}
}

var verbNames = map[combat.Verb]text.Text{
	combat.Enter:    text.New("エントリー", "Enter"),
	combat.Begin:    text.New("ラウンド1を始める", "Begin round 1"),
	combat.Attack:   text.New("攻撃", "Attack"),
	combat.UseSkill: text.New("スキル", "Skill"),
	combat.EnemyAct: text.New("エネミーアクション", "Enemy action"),
	combat.Answer:   text.New("答える", "Answer"),
	combat.EndTurn:  text.New("行動終了", "End turn"),
	combat.EndRound: text.New("ラウンド終了", "End round"),
	verbMove:        text.New("移動", "Move"),
	verbFace:        text.New("目を変える", "Change face"),
	verbCenter:      text.New("中心へ", "Enter the center"),
	verbBurst:       text.New("バースト", "Burst"),
	verbWish:        text.New("望む執行を述べる", "State your wish"),
	verbAgree:       text.New("同意する", "Agree"),
	verbPause:       text.New("一時停止（匿名）", "Pause (anonymous)"),
	verbNewSession:  text.New("新セッション（バースト回復）", "New session (restores bursts)"),
	verbClose:       text.New("戦闘を閉じる", "Close the battle"),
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
)
