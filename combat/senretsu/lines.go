package senretsu

import (
	"slices"

	"shinpan/combat"
	"shinpan/combat/senretsu/effects"
	"shinpan/combat/skill"
	shared "shinpan/combat/skill/effects"
	"shinpan/internal/text"
)

// Lines is how many lines a battlefield has.
const Lines = 6

// DeepestLine is the rearmost line that f may enter (S1).
func (b *Battle) DeepestLine(f *Fighter) int {
	rearmost := 0
	for _, ally := range b.Fighters {
		if ally != f && ally.Side == f.Side && ally.InPlay() {
			rearmost = max(rearmost, ally.Line)
		}
	}
	return min(rearmost+1, Lines)
}

// Unplaced lists those who have yet to pick a line.
func (b *Battle) Unplaced() []*Fighter {
	return b.filter(func(f *Fighter) bool { return f.Line == 0 && !f.Down() })
}

// Vanished is whether either side has nobody standing in a line (S3).
func (b *Battle) Vanished(line int) bool {
	var pcs, enemies bool
	for _, f := range b.Fighters {
		if f.Line == line && f.InPlay() {
			pcs, enemies = pcs || f.Side == combat.PCs, enemies || f.Side == combat.Enemies
		}
	}
	return !pcs || !enemies
}

// Roaming is whether f stands in a line with no opponent, and so reaches every line (S3).
func (b *Battle) Roaming(f *Fighter) bool { return f.InPlay() && b.Vanished(f.Line) }

// Reach is the rearmost line that f can attack (S2, S3).
func (b *Battle) Reach(f *Fighter) int {
	if b.Roaming(f) {
		return Lines
	}
	return min(f.Line+max(skill.Modified(b, f, effects.Reach, 0), 0), Lines)
}

// Targets lists the opponents that f can pick for an attack.
func (b *Battle) Targets(f *Fighter) []*Fighter {
	if taunter := b.taunter(f); taunter != nil {
		return []*Fighter{taunter.(*Fighter)}
	}
	return b.opponentsInReach(f)
}

func (b *Battle) taunter(f *Fighter) skill.Piece {
	return skill.Taunter(b, f, func(p skill.Piece) bool { return slices.Contains(b.opponentsInReach(f), p.(*Fighter)) })
}

func (b *Battle) opponentsInReach(f *Fighter) []*Fighter {
	reach := b.Reach(f)
	return b.filter(func(other *Fighter) bool {
		return other.Side != f.Side && other.InPlay() && other.Line <= reach && !skill.Concealed(b, other, f)
	})
}

func (b *Battle) checkEnter(f *Fighter, action combat.Action) *combat.Refusal {
	inGrace := b.Turn() == f.ID && b.Present.Kind == GraceTurn && !b.Present.Moved
	line := action.Value.Int()
	switch {
	case b.Phase == combat.Over:
		return combat.Refuse(combat.WrongPhase, whyOver)
	case f.Down():
		return combat.Refuse(combat.IsDown, whyIsDown, f.Name)
	case f.Line > 0 && !inGrace:
		return combat.Refuse(combat.UsedUp, whyAlreadyPlaced, f.Name, LineName(f.Line))
	case inGrace && b.Asking():
		return b.refuseWhileAsking(f.ID)
	case action.Skill != "":
		return combat.Refuse(combat.BadSkill, whyNoEntrySkill)
	case action.Value == "":
		return combat.Incomplete
	case line < 1 || line > Lines || action.Value != combat.Number(line):
		return combat.Refuse(combat.BadValue, whyNoSuchLine)
	}
	if refusal := b.barred(f, shared.Moving); refusal != nil && inGrace && line != f.Line {
		return refusal
	}
	if deepest := b.DeepestLine(f); line > deepest {
		return combat.Refuse(combat.BadValue, whyTooDeep, LineName(deepest)).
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
	run.Tell(msgEntered, f.Name, text.Int(line))
	if was == 0 {
		b.announceEntry(f)
	} else if was != line {
		shared.Moved(b, run, f, was, skill.Event{Actor: f.ID})
	}
}

func (b *Battle) announceEntry(f *Fighter) {
	skill.Announce(b, skill.Entering, skill.Event{Subject: f.ID})
}

// Move implements effects.Field.
func (b *Battle) Move(x *skill.Context, p skill.Piece, to int) {
	if f := p.(*Fighter); f.InPlay() && to > 0 && x.Fighting() {
		from := f.Line
		f.Line = to
		x.Run.Tell(msgMoves, f.Name, text.Int(to))
		shared.Moved(b, x.Run, f, from, skill.Event{Actor: x.Scope.Owner, Cause: x.ID, Card: x.Scope.Card})
	}
}

var (
	msgEntered       = text.New("{1}は**戦列{2}**につきました。", "{1} takes **line {2}**.")
	msgMoves         = text.New("{1}は**戦列{2}**へ移動しました。", "{1} moves to **line {2}**.")
	whyAlreadyPlaced = text.New("{1}はすでに{2}にいます。戦列を選び直せるのは、逃走に成功したあとの猶予ターンに1回だけです。", "{1} is in {2} already. A line can be picked again only once, in the grace turn after an escape.")
	whyNoEntrySkill  = text.New("この戦闘では、配置と同時にスキルは使えません。スキルを付けずに `/entry` してください。", "In this game no skill goes with placement. Use `/entry` without one.")
	whyNoSuchLine    = text.New("戦列は 1〜6 の数で指定してください。", "Give a line from 1 to 6.")
	whyTooDeep       = text.New("いま入れるのは{1}までです。一人目は戦列1に、以降はいちばん後ろの味方のひとつ後ろまでに入れます。", "You can go no further back than {1} now. The first of a side takes line 1, and the rest go up to one behind their rearmost ally.")
)
