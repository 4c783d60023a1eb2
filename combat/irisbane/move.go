package irisbane

import (
	"shinpan/combat"
	"shinpan/combat/pack"
	"shinpan/internal/text"
)

// moveCost is I13.
func (b *Battle) moveCost(p *piece, to int) int {
	steps := 1
	if p.Cell != center && ruleMove.In(b.Rules) == aroundRing {
		around := (to - p.Cell + ringSize) % ringSize
		steps = min(around, ringSize-around)
	}
	return max(0, steps*ruleMoveCost.Int(b.Rules)+b.bonus(p, MoveCost))
}

func (b *Battle) checkMove(p *piece, a combat.Action) *combat.Refusal {
	elsewhere := combat.Action{Verb: verbMove, Piece: p.ID}
	switch to := a.Value.Int(); {
	case a.Value == "":
		return combat.Incomplete
	case to == center:
		return combat.Refuse(combat.BadValue, whyMoveToCenter).Offer(combat.Action{Verb: verbCenter, Piece: p.ID})
	case to < 1 || to > ringSize:
		return combat.Refuse(combat.BadValue, whyMoveCell).Offer(elsewhere)
	case to == p.Cell:
		return combat.Refuse(combat.BadValue, whySameCell, text.Int(to)).Offer(elsewhere)
	default:
		return checkRhythm(p, b.moveCost(p, to))
	}
}

func (b *Battle) move(run *combat.Run, p *piece, a combat.Action) {
	to := a.Value.Int()
	run.Tell(msgMoves, p.Name, cellName(p.Cell), cellName(to), pay(p, b.moveCost(p, to)))
	p.Cell = to
}

// Destination is where an effect moves an avenger: a cell, or a way around the ring.
type Destination string

// The ways around the ring. They do not move an avenger that is in the center.
const (
	Next   Destination = "next"
	Back   Destination = "back"
	Across Destination = "opposite"
)

var ringOffsets = map[Destination]int{Next: 1, Across: ringSize / 2, Back: ringSize - 1}

// Words implements pack.Enum.
func (Destination) Words() []string { return words("1", "2", "3", "4", "5", "6", Next, Back, Across) }

func (Destination) check(pack.Checker, setting) {}
func (Destination) intent() intent              { return neutral }

func (d Destination) describe() text.Text {
	if name, relative := destinationNames[d]; relative {
		return name
	}
	return sayMoveTo.With(text.Literal(d))
}

func (d Destination) apply(_ *Battle, run *combat.Run, _ cause, on []*piece) {
	for _, p := range on {
		to := combat.Choice(d).Int()
		if offset, relative := ringOffsets[d]; relative && p.Cell != center {
			to = (p.Cell-1+offset)%ringSize + 1
		}
		if p.Role == avenger && to > 0 && to != p.Cell {
			run.Tell(msgIsMoved, p.Name, cellName(p.Cell), cellName(to))
			p.Cell = to
		}
	}
}

var destinationNames = map[Destination]text.Text{
	Next:   text.New("次のセルへ移動", "move to the next cell"),
	Back:   text.New("前のセルへ移動", "move to the previous cell"),
	Across: text.New("向かいのセルへ移動", "move to the opposite cell"),
}

var (
	msgMoves        = text.New("**{1}**が移動：{2} → {3}{4}", "**{1}** moves: {2} → {3}{4}")
	msgIsMoved      = text.New("　{1}：{2} → {3}", "  {1}: {2} → {3}")
	sayMoveTo       = text.New("セル{1}へ移動", "move to cell {1}")
	whyMoveToCenter = text.New("中心へは移動できません。`/center` でエントリーします。", "The center is not moved to. Enter it with `/center`.")
	whyMoveCell     = text.New("移動できるのはセル1〜6です。", "You can move to cells 1 to 6.")
	whySameCell     = text.New("もうセル{1}にいます。別のセルを選んでください。", "You are in cell {1} already. Pick another.")
)
