package irisbane

import (
	"cmp"

	"shinpan/combat"
	"shinpan/combat/irisbane/effects"
	"shinpan/combat/skill"
	shared "shinpan/combat/skill/effects"
	"shinpan/internal/text"
)

// MoveCost is the rhythm that it takes an avenger to get to a cell (I13).
func (b *Battle) MoveCost(p *Piece, to int) int {
	steps := 1
	if p.Cell != Center && ruleMove.In(b.Rules) == aroundRing {
		around := (to - p.Cell + ringSize) % ringSize
		steps = min(around, ringSize-around)
	}
	return b.price(p, effects.MoveCost, steps*ruleMoveCost.Int(b.Rules))
}

func (b *Battle) checkMove(p *Piece, a combat.Action) *combat.Refusal {
	elsewhere := combat.Action{Verb: VerbMove, Piece: p.ID}
	switch to := a.Value.Int(); {
	case a.Value == "":
		return combat.Incomplete
	case to == Center:
		return combat.Refuse(combat.BadValue, whyMoveToCenter).Offer(combat.Action{Verb: VerbCenter, Piece: p.ID})
	case to < 1 || to > ringSize:
		return combat.Refuse(combat.BadValue, whyMoveCell).Offer(elsewhere)
	case to == p.Cell:
		return combat.Refuse(combat.BadValue, whySameCell, text.Int(to)).Offer(elsewhere)
	default:
		return cmp.Or(b.checkFree(p, effects.Moving), checkRhythm(p, b.MoveCost(p, to)))
	}
}

func (b *Battle) move(run *combat.Run, p *Piece, a combat.Action) {
	to := a.Value.Int()
	run.Tell(msgMoves, p.Name, CellName(p.Cell), CellName(to), b.pay(p, effects.MoveCost, b.MoveCost(p, to)))
	b.put(run, p, to, skill.Event{Actor: p.ID})
}

func (b *Battle) put(run *combat.Run, p *Piece, cell int, event skill.Event) {
	from := p.Cell
	p.Cell = cell
	shared.Moved(b, run, p, from, event)
}

// Move implements effects.Board. Only avengers move.
func (b *Battle) Move(x *skill.Context, moved skill.Piece, to int) {
	p := moved.(*Piece)
	if p.Role != Avenger {
		return
	}
	x.Run.Tell(msgIsMoved, p.Name, CellName(p.Cell), CellName(to))
	b.put(x.Run, p, to, skill.Event{Actor: x.Scope.Owner, Cause: x.ID, Card: x.Scope.Card})
}

// CellName words a cell.
func CellName(cell int) text.Text {
	if cell == 0 {
		return sayCenter
	}
	return sayCell.With(text.Int(cell))
}

var (
	msgMoves        = text.New("**{1}**が移動：{2} → {3}{4}", "**{1}** moves: {2} → {3}{4}")
	msgIsMoved      = text.New("　{1}：{2} → {3}", "  {1}: {2} → {3}")
	whyMoveToCenter = text.New("中心へは移動できません。`/center` でエントリーします。", "The center is not moved to. Enter it with `/center`.")
	whyMoveCell     = text.New("移動できるのはセル1〜6です。", "You can move to cells 1 to 6.")
	whySameCell     = text.New("もうセル{1}にいます。別のセルを選んでください。", "You are in cell {1} already. Pick another.")
	sayCell         = text.New("セル{1}", "cell {1}")
	sayCenter       = text.New("中心", "center")
)
