package senretsu

import (
	"shinpan/combat"
	"shinpan/combat/skill"
	shared "shinpan/combat/skill/effects"
	"shinpan/internal/text"
)

// deepestLine is the rearmost line that f may enter (S1).
func (b *Battle) deepestLine(f *Fighter) int {
	rearmost := 0
	for _, ally := range b.Fighters {
		if ally != f && ally.Side == f.Side && ally.standing() {
			rearmost = max(rearmost, ally.Line)
		}
	}
	return min(rearmost+1, Lines)
}

func (b *Battle) unplaced() []*Fighter {
	return b.filter(func(f *Fighter) bool { return f.Line == 0 && !f.down() })
}

// vanished is S3.
func (b *Battle) vanished(line int) bool {
	var pcs, enemies bool
	for _, f := range b.Fighters {
		if f.Line == line && f.standing() {
			pcs, enemies = pcs || f.Side == combat.PCs, enemies || f.Side == combat.Enemies
		}
	}
	return !pcs || !enemies
}

func (b *Battle) roaming(f *Fighter) bool { return f.standing() && b.vanished(f.Line) }

// reach is the rearmost line that f can attack (S2, S3).
func (b *Battle) reach(f *Fighter) int {
	if b.roaming(f) {
		return Lines
	}
	return f.Line
}

// targets lists the opponents that f can attack.
func (b *Battle) targets(f *Fighter) []*Fighter {
	reach := b.reach(f)
	return b.filter(func(other *Fighter) bool { return other.Side != f.Side && other.standing() && other.Line <= reach })
}

func (b *Battle) checkEnter(f *Fighter, action combat.Action) *combat.Refusal {
	inGrace := b.Turn() == f.ID && b.Present.Kind == GraceTurn && !b.Present.Moved
	line := action.Value.Int()
	switch {
	case b.Phase == combat.Over:
		return combat.Refuse(combat.WrongPhase, msgOver)
	case f.down():
		return combat.Refuse(combat.IsDown, msgIsDown, f.name())
	case f.Line > 0 && !inGrace:
		return combat.Refuse(combat.UsedUp, msgAlreadyPlaced, f.name(), lineName(f.Line))
	case inGrace && b.asking():
		return b.refuseWhileAsking(f.ID)
	case action.Skill != "":
		return combat.Refuse(combat.BadSkill, msgNoEntrySkill)
	case action.Value == "":
		return combat.Incomplete
	case line < 1 || line > Lines || action.Value != combat.Number(line):
		return combat.Refuse(combat.BadValue, msgNoSuchLine)
	}
	if deepest := b.deepestLine(f); line > deepest {
		return combat.Refuse(combat.BadValue, msgTooDeep, lineName(deepest)).
			Offer(combat.Action{Verb: combat.Enter, Piece: f.ID, Value: combat.Number(deepest)})
	}
	return nil
}

func (b *Battle) enter(run *combat.Run, f *Fighter, line int) {
	if b.Turn() == f.ID {
		b.Present.Moved = true
	}
	was := f.Line
	f.Line = line
	run.Tell(msgEntered, f.name(), text.Int(line))
	if was == 0 {
		b.announceEntry(f)
	} else if was != line {
		shared.Moved(b, f, skill.Event{Actor: f.ID})
	}
}

func (b *Battle) announceEntry(f *Fighter) {
	skill.Announce(b, skill.Entering, skill.Event{Subject: f.ID})
}

// Move implements effects.Field.
func (b *Battle) Move(x *skill.Context, p skill.Piece, to int) {
	if f := p.(*Fighter); f.standing() && to > 0 && x.Fighting() {
		f.Line = to
		x.Run.Tell(msgMoves, f.name(), text.Int(to))
		shared.Moved(b, f, skill.Event{Actor: x.Scope.Owner, Cause: x.ID, Card: x.Scope.Card})
	}
}

var (
	msgEntered       = text.New("{1}は**戦列{2}**につきました。", "{1} takes **line {2}**.")
	msgMoves         = text.New("{1}は**戦列{2}**へ移動しました。", "{1} moves to **line {2}**.")
	msgAlreadyPlaced = text.New("{1}はすでに{2}にいます。戦列を選び直せるのは、逃走に成功したあとの猶予ターンに1回だけです。", "{1} is in {2} already. A line can be picked again only once, in the grace turn after an escape.")
	msgNoEntrySkill  = text.New("この戦闘では、配置と同時にスキルは使えません。スキルを付けずに `/entry` してください。", "In this game no skill goes with placement. Use `/entry` without one.")
	msgNoSuchLine    = text.New("戦列は 1〜6 の数で指定してください。", "Give a line from 1 to 6.")
	msgTooDeep       = text.New("いま入れるのは{1}までです。一人目は戦列1に、以降はいちばん後ろの味方のひとつ後ろまでに入れます。", "You can go no further back than {1} now. The first of a side takes line 1, and the rest go up to one behind their rearmost ally.")
)
